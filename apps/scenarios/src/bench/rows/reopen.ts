import { join } from "node:path";
import type { StoreKind } from "@delta-bridge/session";
import { defineBenchmark, ratio, worstOf } from "../benchmark.ts";
import { messageRecord } from "../material.ts";
import { outboxAt, takeAll } from "../outboxes.ts";
import { interleave } from "../sample.ts";

const lines = Array.from({ length: 500 }, (_, index) => messageRecord(index + 1));

/** Delivers this many records, and gives a way to time the opening of what they leave. */
async function afterDelivering(records: number, directory: string, store: StoreKind) {
  const open = () => outboxAt(join(directory, `${store}-${records}`), store, takeAll);
  const used = await open();
  while (used.nextSequence <= records) {
    await used.append({ lines, progress: { cursor: used.nextSequence } });
    await used.drained();
  }
  await used.close();

  return async () => {
    const start = performance.now();
    const outbox = await open();
    const ms = performance.now() - start;
    await outbox.close();
    return ms;
  };
}

async function compare(directory: string, store: StoreKind) {
  const { many, few } = await interleave(51, {
    many: await afterDelivering(1_000_000, directory, store),
    few: await afterDelivering(1000, directory, store),
  });
  return ratio(many, few);
}

export default defineBenchmark({
  targets: { reopen: 2 },
  measure: async (directory) => ({
    reopen: worstOf({
      file: await compare(directory, "file"),
      sqlite: await compare(directory, "sqlite"),
    }),
  }),
});
