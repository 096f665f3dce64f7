import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { MB, prose } from "./material.ts";
import { timed } from "./sample.ts";

export const RESULT = prose(5 * MB);
const RESULT_JSON = JSON.stringify({ type: "tool_result", content: RESULT });

/** The baseline of a stall. */
export const parseResult = () => timed(() => JSON.parse(RESULT_JSON));

export async function longestStall(work: () => Promise<unknown>) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  // It measures from one tick to the next, so it needs one on either side.
  await setTimeout(5);
  await work();
  await setTimeout(5);
  delays.disable();
  return delays.max / 1e6;
}
