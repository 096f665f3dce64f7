import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { systemDisk } from "../../src/index.ts";

/** For tests that open a store thousands of times, and would spend their time on syncs. */
export const inMemory = existsSync("/dev/shm") ? "/dev/shm" : tmpdir();

export async function temporaryDirectory(parent = tmpdir()) {
  const directory = await mkdtemp(join(parent, "outbox-"));
  onTestFinished(() => rm(directory, { recursive: true }));
  return directory;
}

/** Does an append as its two steps, so that either can fail or be seen. */
export const inTwoSteps = (disk) => ({
  ...disk,
  async writeAndSync(path, position, bytes) {
    await disk.write(path, position, bytes);
    await disk.sync(path);
  },
});

/** A disk with each call passed through `around(name, run, args)`. */
export const watchedDisk = (around, disk = systemDisk) =>
  inTwoSteps(
    Object.fromEntries(
      Object.entries(disk).map(([name, call]) => [
        name,
        (...args) => around(name, () => call(...args), args),
      ]),
    ),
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

export const systemError = (code) => Object.assign(new Error(`${code}: the disk failed`), { code });

/** Resolves once the condition holds of the outbox. */
export const until = (outbox, condition) =>
  new Promise((resolve) => {
    const check = () => condition() && (unsubscribe(), resolve());
    const unsubscribe = outbox.subscribe(check);
    check();
  });
