import { open } from "node:fs/promises";
import { join } from "node:path";
import type { StoreKind } from "@delta-bridge/session";
import { defineBenchmark, ratio, worstOf } from "../benchmark.ts";
import { messageRecord } from "../material.ts";
import { outboxAt, takeNone } from "../outboxes.ts";
import { interleave, timed } from "../sample.ts";

const SYNCS = 100;

/** Both sides sync once for each group of `width` lines. */
async function compare(directory: string, store: StoreKind, width: number) {
  const lines = Array.from({ length: width }, (_, index) => messageRecord(index + 1));
  const outbox = await outboxAt(join(directory, `${store}-${width}`), store, takeNone);
  await using file = await open(join(directory, `bare-${store}-${width}`), "a");
  const repeat = (work: () => Promise<unknown>) =>
    timed(async () => {
      for (let done = 0; done < SYNCS; done++) await work();
    });
  const append = (line: string) =>
    outbox.append({ lines: [line], progress: { turn: outbox.nextSequence } });

  const { ours, bare } = await interleave(15, {
    ours: () => repeat(() => Promise.all(lines.map(append))),
    bare: () =>
      repeat(async () => {
        await file.write(`${lines.join("\n")}\n`);
        await file.datasync();
      }),
  });
  await outbox.close();
  return ratio(ours / SYNCS, bare / SYNCS);
}

const row = async (directory: string, store: StoreKind) =>
  worstOf({
    singly: await compare(directory, store, 1),
    "32 at a time": await compare(directory, store, 32),
  });

export default defineBenchmark({
  targets: { "enqueue-file": 1.5, "enqueue-sqlite": 1.5 },
  measure: async (directory) => ({
    "enqueue-file": await row(directory, "file"),
    "enqueue-sqlite": await row(directory, "sqlite"),
  }),
});
