import type { Update } from "@delta-bridge/acp-records";
import type { PreviewEntry } from "../api.ts";
import { inertLine, inertText } from "./inert.ts";
import { stepLine } from "./plan.ts";
import type { ItemText } from "./text.ts";

type Message = Extract<Update, { messageId: string }>;
type ToolUpdate = Extract<Update, { toolCallId: string }>;

const SPEAKERS = { user_message: "Prompt", agent_message: "Reply", agent_thought: "Thought" };

const blockText = (block: Message["content"][number]) =>
  block.type === "text" ? block.text : `(an image: ${block.mimeType})`;

function toolParts({ title, status, rawInput, content = [] }: ToolUpdate): [string, ...string[]] {
  const output = content.map((part) =>
    part.type === "content" ? blockText(part.content) : (part.patch?.text ?? part.changes[0].path),
  );
  const input = rawInput === undefined ? [] : [JSON.stringify(rawInput)];
  return [
    title === undefined ? `Tool result (${status})` : `Tool call: ${title}`,
    ...input,
    ...output,
  ];
}

function partsOf(update: Update): [heading: string, ...body: string[]] {
  switch (update.sessionUpdate) {
    case "tool_call_update":
      return toolParts(update);
    case "session_info_update":
      return ["Title", update.title];
    case "plan_update":
      return [
        "Plan",
        ...update.plan.entries.map(({ content, status }) => stepLine({ text: content, status })),
      ];
    case "notice":
      return ["Notice", update.title, update.description ?? ""];
    case "state_update":
      return update.state === "running"
        ? ["A turn starts"]
        : ["The turn ends", update.error?.message ?? ""];
    default:
      return [SPEAKERS[update.sessionUpdate], ...update.content.map(blockText)];
  }
}

/** All that a record of a preview says, unabridged and inert. */
export function previewText({ update, subagents }: PreviewEntry): ItemText {
  const [heading, ...body] = partsOf(update);
  return {
    heading: inertLine([...subagents.map((name) => `Subagent "${name}"`), heading].join(" › ")),
    body: inertText(body.join("\n")).trimEnd(),
  };
}
