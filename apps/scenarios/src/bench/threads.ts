import { once } from "node:events";
import { Readable } from "node:stream";
import { createDeltaCli, type Launch } from "@delta-bridge/delta-cli";
import { MESSAGE } from "./material.ts";

// Long threads, as the frames that a watch prints.

export const idOf = (index: number) => `item_${Math.imul(index, 0x9e3779b1).toString(36)}`;

const BO = { user_id: "bo", name: "Bo" };

/** Neither its id nor its time says where it belongs. Every third is a tool call. */
export function itemFrame(index: number) {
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
  return { type: "item", item };
}

function commentFrame(index: number) {
  const target = { kind: "transcript", item_id: idOf(index - 10), quote: "Plant the tomatoes" };
  const comment = { id: `comment_${index}`, author: BO, text: "Why in May?", created_at: index };
  return { type: "comment", comment: { ...comment, target, delivered_with: idOf(index) } };
}

function childFrame(index: number) {
  const id = `child_${index}`;
  const child = { thread_id: id, reference: id, kind: "subagent", name: id, status: "completed" };
  return { type: "child", child };
}

/** The snapshot of a thread with a comment for every 100 items, and a child for every 500. */
export function* snapshotFrames(items: number): Generator<object> {
  yield { type: "ready", thread_id: "thread" };
  for (let index = 0; index < items; index++) {
    yield itemFrame(index);
    if (index % 100 === 50) yield commentFrame(index);
    if (index % 500 === 250) yield childFrame(index);
  }
  yield { type: "live" };
}

export const ITEMS_IN_TURN = 3;

/** A teammate's turn, whose first item has this index: a prompt, a tool call and a streamed reply. */
export function turnFrames(first: number): object[] {
  const turn_id = `turn_at_${first}`;
  const item = (offset: number, kind: string, content: object, fields = {}) => ({
    type: "item",
    item: { ...itemFrame(first + offset).item, turn_id, kind, content, ...fields },
  });
  const piece = { type: "item.append", id: idOf(first + 2), text: "More words. " };
  return [
    { type: "turn", state: "running", turn_id, user: BO },
    item(0, "user_message", { text: MESSAGE }, { author: BO }),
    item(1, "tool_call", { title: "Read Garden.md", status: "in_progress" }, { open: true }),
    item(1, "tool_call", { title: "Read Garden.md", status: "completed" }),
    item(2, "agent_message", { text: "" }, { open: true }),
    ...Array.from({ length: 10 }, () => piece),
    item(2, "agent_message", { text: piece.text.repeat(10) }),
    { type: "turn", state: "idle" },
  ];
}

/** A client whose watch prints a stream in memory, so that no process is in the figure. */
export function watching(open: () => Readable) {
  const contract = JSON.stringify({ operation: "contract", min: 8, max: 13 });
  const launch: Launch = ({ args }) => {
    const output = args.includes("watch") ? open() : Readable.from([contract]);
    const exit = once(output, "close").catch(() => undefined);
    return {
      output,
      exit: exit.then(() => ({ exitCode: 0, killedBy: undefined, stderr: "" })),
      stop: () => void output.destroy(),
    };
  };
  return createDeltaCli({ path: process.execPath, launch });
}
