import type { Item, ToolCall, ToolContent, User } from "@delta-bridge/delta-cli";
import * as z from "zod/mini";
import { checklistOf, planOf } from "./plan.ts";

// What the text and the Markdown drawings agree on. Nothing returned here is inert yet.

/** One thing that a tool call took in or produced. */
export interface ToolDetail {
  kind: "command" | "output" | "diff";
  text: string;
}

const STATUS_WORDS = new Map([
  ["in_progress", "running"],
  ["completed", "done"],
]);

const shellInput = z.object({ command: z.string() });

const notice = z.object({ title: z.string(), description: z.nullish(z.string()) });

export const nameOf = (user: User | null): string => user?.name?.trim() || "Someone";

/** Who an item is from. Remote text. */
export const authorOf = ({ author, kind }: Item): string =>
  author?.name?.trim() || (kind === "user_message" || kind === "unreadable" ? "Someone" : "Agent");

/** A tool call in one line. Remote text. */
export const titleOf = (call: ToolCall): string => call.title || call.name || "Tool call";

/** ACP takes a call without a status to be pending. */
export const statusOf = ({ status }: ToolCall): string =>
  STATUS_WORDS.get(status ?? "") ?? status ?? "pending";

/** A notice as the text of a message. */
export const noticeText = ({ title, description }: z.infer<typeof notice>): string =>
  description ? `(${title})\n\n${description}` : `(${title})`;

function planOrNoticeText(item: Extract<Item, { kind: "unknown" }>): string {
  const plan = planOf(item);
  if (plan) return checklistOf(plan);
  const said = item.original_kind === "notice" ? notice.safeParse(item.content).data : undefined;
  return said ? noticeText(said) : "";
}

/**
 * What an item says to a reader. Empty for a tool call, and for kinds that we do not know. For an
 * item that could not be read, it says that.
 */
export function textOf(item: Item): string {
  if (item.kind === "tool_call") return "";
  if (item.kind === "unknown") return planOrNoticeText(item);
  const { text } = item.content;
  // The block at the end of a subthread event is meant for models.
  return item.kind === "subthread_event" ? (text.split("<subthread-event")[0] ?? "") : text;
}

function describeBlock(block: Extract<ToolContent, { type: "content" }>["content"]): string {
  switch (block.type) {
    case "text":
      return block.text;
    case "image":
    case "audio":
      return `(${block.type}: ${block.mimeType})`;
    case "resource_link":
      return `${block.name}: ${block.uri}`;
    case "resource":
      return block.resource.text ?? block.resource.uri;
    case "unknown":
      return "(content that only Delta can show)";
  }
}

function describePart(part: ToolContent): ToolDetail {
  if (part.type === "diff") {
    const paths = part.changes.map(({ operation, path }) => `${operation} ${path}`);
    return { kind: "diff", text: part.patch?.text ?? paths.join("\n") };
  }
  const block = part.type === "content" ? part.content : { type: "unknown" as const, value: part };
  return { kind: "output", text: describeBlock(block) };
}

function describeRaw(output: unknown): string {
  try {
    return typeof output === "string" ? output : JSON.stringify(output);
  } catch {
    return "(output that is nested too deeply to show)";
  }
}

/** A tool call's command, output and diffs. Remote text. */
export function detailsOf(call: ToolCall): ToolDetail[] {
  const details = (call.content ?? []).map(describePart);
  if (details.length === 0 && call.rawOutput != null) {
    details.push({ kind: "output", text: describeRaw(call.rawOutput) });
  }
  const command = shellInput.safeParse(call.rawInput).data?.command;
  if (command && !titleOf(call).includes(command)) {
    details.unshift({ kind: "command", text: command });
  }
  return details.map((each) => ({ ...each, text: each.text.trimEnd() })).filter(({ text }) => text);
}
