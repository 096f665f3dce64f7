import assert from "node:assert/strict";
import { Readable } from "node:stream";
import { readThread } from "@delta-bridge/session";
import { createRandom } from "../../campaign/random.ts";
import { defineBenchmark, ratio, worstOf } from "../benchmark.ts";
import { interleave, timed } from "../sample.ts";
import { idOf, itemFrame, watching } from "../threads.ts";

const ITEMS = 100_000;
const PIPE_CHUNK = /[^]{1,65536}/g;

async function compare(order: number[]) {
  const frames = [{ type: "ready", thread_id: "t" }, ...order.map(itemFrame), { type: "live" }];
  const lines = frames.map((frame) => JSON.stringify(frame));
  const chunks = `${lines.join("\n")}\n`.match(PIPE_CHUNK) ?? [];
  const delta = watching(() => Readable.from(chunks));
  async function build() {
    const items = (await readThread("t", { delta })).items();
    assert(items.length === ITEMS && items.at(-1)?.id === idOf(ITEMS - 1));
  }
  const { ours, bare } = await interleave(7, {
    ours: () => timed(build),
    bare: () => timed(() => lines.map((line) => JSON.parse(line) as unknown)),
  });
  return ratio(ours, bare);
}

export default defineBenchmark({
  targets: { snapshot: 4 },
  async measure() {
    const random = createRandom(1);
    const inOrder = Array.from({ length: ITEMS }, (_, index) => index);
    const lots = inOrder.map((index) => ({ index, lot: random.between(0, 2 ** 30) }));
    const shuffled = lots.sort((a, b) => a.lot - b.lot).map(({ index }) => index);
    const ways = {
      reversed: await compare(inOrder.toReversed()),
      shuffled: await compare(shuffled),
    };
    return { snapshot: worstOf(ways) };
  },
});
