import type { Item, ToolCall } from "@delta-bridge/delta-cli";
import { inertMarkdown, markdownFence, markdownLabel } from "./inert-markdown.ts";
import { inertName } from "./inert.ts";
import { authorOf, detailsOf, statusOf, textOf, titleOf } from "./item.ts";
import { withoutOldPlans } from "./plan.ts";

const LANGUAGES = { command: "sh", output: "text", diff: "diff" };

/** Options of `threadMarkdown`. */
export interface MarkdownOptions {
  /** The item that was drawn just before these, whose author needs no second heading. */
  after?: Item | undefined;
}

export const quoted = (markdown: string): string =>
  markdown
    .split("\n")
    .map((line) => (line ? `> ${line}` : ">"))
    .join("\n");

const toolMarkdown = (call: ToolCall) =>
  [
    `**Tool:** ${markdownLabel(titleOf(call))} (${markdownLabel(statusOf(call))})`,
    ...detailsOf(call).map(({ kind, text }) => markdownFence(text, LANGUAGES[kind])),
  ].join("\n\n");

function itemMarkdown(item: Item): string {
  if (item.kind === "tool_call") return toolMarkdown(item.content);
  const body = inertMarkdown(textOf(item)).replace(/^\n+/, "").trimEnd();
  if (!body || item.kind !== "agent_thought") return body;
  return quoted(`_Thinking_\n\n${body}`);
}

/** Items, in the order given, as Markdown in which nothing runs or loads, in Obsidian either. */
export function threadMarkdown(items: readonly Item[], options: MarkdownOptions = {}): string {
  const blocks: string[] = [];
  let speaker = options.after && authorOf(options.after);
  for (const item of withoutOldPlans(items)) {
    const markdown = itemMarkdown(item);
    if (!markdown) continue;
    if (authorOf(item) !== speaker) blocks.push(`## ${markdownLabel(inertName(authorOf(item)))}`);
    speaker = authorOf(item);
    blocks.push(markdown);
  }
  return blocks.join("\n\n");
}
