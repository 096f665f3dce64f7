import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { systemDisk } from "../../src/index.ts";

export async function temporaryDirectory() {
  const directory = await mkdtemp(join(tmpdir(), "outbox-"));
  onTestFinished(() => rm(directory, { recursive: true }));
  return directory;
}

/** The real disk, with each call passed through `around(name, run, args)`. */
export const watchedDisk = (around) =>
  Object.fromEntries(
    Object.entries(systemDisk).map(([name, call]) => [
      name,
      (...args) => around(name, () => call(...args), args),
    ]),
  );

/** A clock on which a sleep lasts until the test ends it. */
export function manualClock() {
  const sleepers = new Set();
  return {
    sleepers,
    now: () => 0,
    sleep: (_ms, signal) =>
      new Promise((resolve, reject) => {
        sleepers.add(resolve);
        signal.addEventListener("abort", () => {
          sleepers.delete(resolve);
          reject(signal.reason);
        });
      }),
    wake() {
      for (const resolve of sleepers) resolve();
      sleepers.clear();
    },
  };
}

export const recordsOf = (first, ...lines) =>
  lines.map((line, n) => ({ sequence: first + n, line }));
