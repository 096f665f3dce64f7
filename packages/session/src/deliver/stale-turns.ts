import { recordSchema } from "@delta-bridge/acp-records";
import { createThreadView, type Producer } from "@delta-bridge/delta-cli";
import type { OutboxRecord } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { isOthersTurn } from "../receive/snapshot.ts";

/** Whether the first `turn` frame comes before `live`, after it or not at all is not known. */
const TURN_FRAME_PATIENCE_MS = 1000;
const RUNNING = /"running"/;

export function isTurnStart({ line, sequence }: OutboxRecord): boolean {
  // Not `includes`, which stops to compare at each of the many quotes in JSON.
  if (!RUNNING.test(line)) return false;
  return recordSchema.parse(JSON.parse(line)).turnSequence === sequence;
}

/** Asks Delta's server whose turn is running. */
export async function whoseTurn(
  { delta, clock }: Context,
  thread: string,
  producer: Producer,
  outer: AbortSignal,
): Promise<"ours" | "theirs" | "nobody's"> {
  const view = createThreadView();
  const answered = new AbortController();
  const signal = AbortSignal.any([outer, answered.signal]);
  const stop = () => answered.abort();
  try {
    for await (const frame of delta.watch(thread, { producer, signal })) {
      view.apply(frame);
      if (frame.type === "turn") break;
      if (frame.type === "live") clock.sleep(TURN_FRAME_PATIENCE_MS, signal).then(stop, stop);
    }
  } finally {
    stop();
  }
  outer.throwIfAborted();
  if (isOthersTurn(view)) return "theirs";
  return view.producerTurn?.status === "running" ? "ours" : "nobody's";
}
