import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { StoreKind } from "@delta-bridge/session";
import { createRandom, type Random } from "./random.ts";

/** One seeded run, in a folder of its own. */
export interface Run {
  random: Random;
  store: StoreKind;
  directory: string;
  /** Notes a step, for the report of a failure. */
  note: (step: string) => void;
  /** Adds to the campaign's figures. */
  count: (what: string, amount?: number) => void;
}

export type Figures = Record<string, number>;

export interface RunOptions {
  seed: number;
  /** Default: `file` for an odd seed, and `sqlite` for an even one. */
  store?: StoreKind | undefined;
  figures?: Figures;
}

const HANG_MS = 120_000;

/** Nothing here cuts the power, so a real disk would only be slower. */
const scratch = existsSync("/dev/shm") ? "/dev/shm" : tmpdir();

/** Plays one run. A failure names its seed and the steps that led to it. */
export async function runSeed(play: (run: Run) => Promise<void>, options: RunOptions) {
  const { seed, store = seed % 2 ? "file" : "sqlite", figures = {} } = options;
  const directory = await mkdtemp(join(scratch, "delta-bridge-campaign-"));
  const steps: string[] = [];
  const ended = new AbortController();
  try {
    const played = play({
      random: createRandom(seed),
      store,
      directory,
      note: (step) => void steps.push(step),
      count: (what, amount = 1) => void (figures[what] = (figures[what] ?? 0) + amount),
    });
    const hang = setTimeout(HANG_MS, "It hangs", { signal: ended.signal });
    await Promise.race([played, hang.then((message) => assert.fail(message))]);
  } catch (cause) {
    const summary = `Failed with --seed ${seed} --store ${store}: ${String(cause)}`;
    throw new Error([summary, ...steps].join("\n  "), { cause });
  } finally {
    ended.abort();
    rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
  }
}
