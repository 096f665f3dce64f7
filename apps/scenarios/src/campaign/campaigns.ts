import * as z from "zod";
import { KILLS_PER_THREAD, killRepeatedly } from "./kills/kill.ts";
import { simulate } from "./simulation/simulate.ts";

/** `count` is in kills or in seeds, and `perSeed` is how many of those one seed gives. */
export const campaigns = {
  kills: {
    play: killRepeatedly,
    count: 1000,
    perSeed: KILLS_PER_THREAD,
    // A process that is waiting to be killed leaves its core idle.
    jobsPerCore: 2,
  },
  simulation: {
    play: simulate,
    count: 20_000,
    perSeed: 1,
    jobsPerCore: 1,
  },
};

/** What a worker is asked to play. */
export const taskSchema = z.object({
  campaign: z.enum(["kills", "simulation"]),
  seed: z.int(),
  store: z.enum(["file", "sqlite"]).optional(),
});

/** What a worker answers. */
export const outcomeSchema = z.object({
  figures: z.record(z.string(), z.number()),
  failure: z.string().optional(),
});
