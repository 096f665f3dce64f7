import type { Item, ToolCall, Turn } from "@delta-bridge/delta-cli";
import { inertLine, inertName, inertText } from "./inert.ts";
import { authorOf, detailsOf, nameOf, statusOf, textOf, titleOf, type ToolDetail } from "./item.ts";
import { planOf, planProgress, stepLine, withoutOldPlans, type Plan } from "./plan.ts";

const LINES_SHOWN = { command: 10, output: 10, diff: 60 };
const LINE_LENGTH_SHOWN = 500;

/** An item for a terminal. Both parts are inert. */
export interface ItemText {
  /** One line: who speaks, or which tool runs and how it is doing. */
  heading: string;
  /** Every line is indented, so none can pose as a heading. It grows as a message streams. */
  body: string;
}

const indent = (text: string) => inertText(text).replace(/^(?=.)/gm, "  ");

function abridge({ kind, text }: ToolDetail): string {
  const lines = inertText(kind === "command" ? `$ ${text}` : text).split("\n");
  const shown = lines
    .slice(0, LINES_SHOWN[kind])
    .map((line) =>
      line.length > LINE_LENGTH_SHOWN
        ? `${line.slice(0, LINE_LENGTH_SHOWN).toWellFormed()}…`
        : line,
    );
  const left = lines.length - shown.length;
  if (left > 0) shown.push(`… ${left} more ${left === 1 ? "line" : "lines"}`);
  return shown.join("\n");
}

const toolText = (call: ToolCall): ItemText => ({
  heading: `▸ ${inertLine(titleOf(call))} [${inertLine(statusOf(call))}]`,
  // A plan or a to-do list is there to be read.
  body: indent(
    detailsOf(call)
      .map(call.kind === "think" ? ({ text }) => text : abridge)
      .join("\n"),
  ),
});

/** A plan for a terminal. After `before`, only the steps that changed, if the steps are the same. */
export function planText(plan: Plan, before: Plan = []): ItemText {
  const isSameList = before.length > 0 && before.every(({ text }, at) => text === plan[at]?.text);
  const shown = plan.filter(({ status }, at) => !isSameList || status !== before[at]?.status);
  return { heading: `Plan (${planProgress(plan)})`, body: indent(shown.map(stepLine).join("\n")) };
}

/** Undefined for an item that has nothing to show. Long tool output is abridged, visibly. */
export function itemText(item: Item): ItemText | undefined {
  if (item.kind === "tool_call") return toolText(item.content);
  const plan = planOf(item);
  if (plan) return planText(plan);
  const body = indent(inertText(textOf(item)).trimEnd());
  if (!body) return undefined;
  const aside = item.kind === "agent_thought" ? " (thinking)" : "";
  return { heading: `${inertName(authorOf(item))}${aside}:`, body };
}

/** Items, in the order given, as text that a terminal can only show. */
export const threadText = (items: readonly Item[]): string =>
  withoutOldPlans(items)
    .flatMap((item) => itemText(item) ?? [])
    .map(({ heading, body }) => (body ? `${heading}\n${body}` : heading))
    .join("\n\n");

/** Who has the thread, as one inert line. */
export const turnText = ({ state, user }: Turn): string =>
  state === "running" ? `${inertName(nameOf(user))} started a turn` : "The turn ended";
