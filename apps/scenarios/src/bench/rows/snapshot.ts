import assert from "node:assert/strict";
import { createDeltaCli, type Launch } from "@delta-bridge/delta-cli";
import { readThread } from "@delta-bridge/session";
import { createRandom } from "../../campaign/random.ts";
import { defineBenchmark, ratio, worstOf } from "../benchmark.ts";
import { MESSAGE } from "../material.ts";
import { interleave, timed } from "../sample.ts";

const ITEMS = 100_000;
const PIPE_CHUNK = /[^]{1,65536}/g;

const idOf = (index: number) => `item_${Math.imul(index, 0x9e3779b1).toString(36)}`;

/** Neither its id nor its time says where it belongs. Every third is a tool call. */
function itemLine(index: number) {
  const output = { type: "content", content: { type: "text", text: MESSAGE } };
  const call = { toolCallId: `call_${index}`, title: "Read Garden.md", status: "completed" };
  const item = {
    id: idOf(index),
    after_id: index === 0 ? null : idOf(index - 1),
    turn_id: `turn_${Math.floor(index / 10)}`,
    author: { user_id: null, name: "Claude Code", actor_id: "actor" },
    created_at: null,
    open: false,
    ...(index % 3 === 0
      ? { kind: "tool_call", content: { ...call, kind: "read", content: [output] } }
      : { kind: "agent_message", content: { text: MESSAGE } }),
  };
  return JSON.stringify({ type: "item", item });
}

/** A client whose watch prints these lines from memory, so that no process is in the figure. */
function watching(lines: string[]) {
  const chunks = `${lines.join("\n")}\n`.match(PIPE_CHUNK) ?? [];
  const contract = JSON.stringify({ operation: "contract", min: 8, max: 13 });
  const launch: Launch = ({ args }) => ({
    output: ReadableStream.from(args.includes("watch") ? chunks : [contract]),
    exit: Promise.resolve({ exitCode: 0, killedBy: undefined, stderr: "" }),
    stop: () => undefined,
  });
  return createDeltaCli({ path: process.execPath, launch });
}

async function compare(order: number[]) {
  const lines = ['{"type":"ready","thread_id":"t"}', ...order.map(itemLine), '{"type":"live"}'];
  const delta = watching(lines);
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
