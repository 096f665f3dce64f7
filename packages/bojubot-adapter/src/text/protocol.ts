import type { AgentEvent, AgentTextEvent } from "@delta-bridge/acp-records";

const PREFIXES = [
  "@@BOJU ",
  "@@BOJU_ACTION ",
  "@@BOJU_QUERY ",
  "@@CORTEX_ACTION ",
  "@@CORTEX_QUERY ",
];

export const isAgentText = (event: AgentEvent): event is AgentTextEvent =>
  event.type === "agent_message" || event.type === "agent_thought";

/** Removes the lines by which the agent commands BojuBot, and the start of one that is cut off. */
export function withoutProtocol(text: string): string {
  if (!text.includes("@")) return text;
  const lines = text.split("\n");
  const last = lines.at(-1)?.trimStart() ?? "";
  if (last !== "" && PREFIXES.some((prefix) => prefix.startsWith(last))) lines.pop();
  const kept = lines.filter(
    (line) => !PREFIXES.some((prefix) => line.trimStart().startsWith(prefix)),
  );
  const rest = kept.join("\n");
  return rest === text ? text : rest.replace(/^[\r\n]+/, "").trimEnd();
}

/** The event as others may see it, or nothing if it held only protocol lines. */
export function visible(event: AgentEvent): AgentEvent[] {
  if (event.type === "subagent") {
    return visible(event.event).map((inner) => ({ ...event, event: inner }));
  }
  if (!isAgentText(event)) return [event];
  const text = withoutProtocol(event.text);
  return text.trim() === "" ? [] : [{ ...event, text }];
}
