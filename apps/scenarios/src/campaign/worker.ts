// Plays the seeds that `main.ts` sends, one at a time: a simulation needs the event loop to itself.
import { getEachMessage, sendMessage } from "execa";
import { campaigns, taskSchema } from "./campaigns.ts";
import { runSeed, type Figures } from "./run.ts";

for await (const message of getEachMessage()) {
  const { campaign, seed, store } = taskSchema.parse(message);
  const figures: Figures = {};
  const failure = await runSeed(campaigns[campaign].play, { seed, store, figures }).then(
    () => undefined,
    (error: unknown) => (error instanceof Error ? error.message : String(error)),
  );
  await sendMessage({ figures, failure });
}
