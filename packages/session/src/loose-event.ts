import type { AgentEvent, StopReason } from "@delta-bridge/acp-records";
import type { ToolResultEvent, TurnEndEvent } from "@delta-bridge/acp-records";

/** An `AgentEvent`, or one with a tool's output, a stop reason or an error as an SDK gives it. */
export type LooseEvent =
  | AgentEvent
  | (Omit<ToolResultEvent, "output"> & { output?: unknown })
  | (Pick<TurnEndEvent, "type"> & { stopReason?: string | null | undefined; error?: unknown });

const MAX_DEPTH = 32;
const STOP_WORDS: [RegExp, StopReason][] = [
  [/error|fail/i, "error"],
  [/cancel|abort|interrupt/i, "cancelled"],
  [/refus|content.?filter|safety/i, "refusal"],
];

/** Maps an SDK's own word for why a turn ended to ours. An unknown word means a normal end. */
export const stopReasonOf = (word: unknown): StopReason =>
  STOP_WORDS.find(([words]) => typeof word === "string" && words.test(word))?.[1] ?? "end_turn";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function fieldsOf(value: object): [label: string, value: unknown][] {
  if (Array.isArray(value) || value instanceof Set) return [...value].map((item) => ["-", item]);
  const entries: [unknown, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
  return entries.flatMap(([key, item]) => (item === undefined ? [] : [[`${String(key)}:`, item]]));
}

/**
 * Any value as text, laid out like YAML. JSON would escape line breaks and backslashes, which would
 * hide secrets, paths and private notes from the rules that look for them.
 */
export function asText(value: unknown, parents: unknown[] = []): string {
  if (value instanceof Error) return value.message;
  if (ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`;
  if (typeof value === "function") return "[Function left out]";
  if (!isObject(value)) return String(value);
  if (parents.includes(value) || parents.length >= MAX_DEPTH) return "[Deeper levels left out]";
  const inside = [...parents, value];
  if (typeof value.toJSON === "function") return asText(value.toJSON.call(value), inside);

  const lines = fieldsOf(value).map(([label, item]) => {
    const text = asText(item, inside).replaceAll("\n", "\n  ");
    const isBlock = text.includes("\n") || (isObject(item) && /^(?:- |\S+: )/.test(text));
    if (label === "-" || !isBlock) return `${label} ${text}`;
    return `${label}${isObject(item) ? "" : " |"}\n  ${text}`;
  });
  return lines.join("\n") || (Array.isArray(value) ? "[]" : "{}");
}

/** Converts a `LooseEvent` to an `AgentEvent`. It does not validate: `eventFault` does. */
export function tidied(given: LooseEvent): AgentEvent {
  const event: unknown = given;
  if (!isObject(event)) return given as AgentEvent;
  const changes: Record<string, unknown> = {};
  if (event.type === "tool_result") changes.output = asText(event.output ?? "");
  if (event.type === "subagent") changes.event = tidied(event.event as LooseEvent);
  if (event.type === "turn_end") {
    if ("stopReason" in event) changes.stopReason = stopReasonOf(event.stopReason);
    if ("error" in event) changes.error = asText(event.error ?? "");
  }
  return { ...given, ...changes } as AgentEvent;
}
