import { isBlank } from "../blocks.ts";
import type { UserMessageEvent } from "../events.ts";
import type { TaskNotice } from "./background.ts";
import { elementOf, saysInterrupted, typedWords } from "./harness-text.ts";
import { imagesOf, textsOf, type Block, type Origin } from "./lines.ts";
import type { QueuedLine, UserLine } from "./lines.ts";

/** A slash command, or a shell command that was typed after `!`. */
export interface Command {
  /** Claude Code carries out a `local` one, such as `/model`, without the model. */
  kind: "prompt" | "local" | "shell";
  typed: string;
}

export const isInterruption = (line: UserLine): boolean =>
  textsOf(line.message.content).some(saysInterrupted);

export const hasResults = (line: UserLine): boolean =>
  line.message.content.some(({ type }) => type === "tool_result");

const isHuman = (origin: Origin): boolean => (origin?.kind ?? "human") === "human";

function isFromPerson(line: UserLine): boolean {
  const isFromHarness = line.isMeta || line.isSynthetic || line.isCompactSummary;
  return !isFromHarness && line.sourceToolUseID === undefined && isHuman(line.origin);
}

/** What a person sent in this line, if anything. */
export function promptOf(line: UserLine, id: string): UserMessageEvent[] {
  if (!isFromPerson(line)) return [];
  const { content } = line.message;
  const command = commandOf(line);
  if (!command) return messageOf(content, id);
  if (command.kind === "local") return [];
  return [{ type: "user_message", id, text: command.typed, ...imagesOf(content) }];
}

/** What a person typed while the agent worked. Notices join a turn in the same way. */
export function interjectionOf({ attachment }: QueuedLine, id: string): UserMessageEvent[] {
  const { prompt, commandMode = "prompt", isMeta, origin } = attachment;
  return commandMode === "prompt" && !isMeta && isHuman(origin) ? messageOf(prompt, id) : [];
}

/** The typed words and the images among these blocks. */
export function messageOf(content: Block[], id: string): UserMessageEvent[] {
  const text = textsOf(content)
    .map(typedWords)
    .filter((part) => part !== "")
    .join("\n\n");
  const message: UserMessageEvent = { type: "user_message", id, text, ...imagesOf(content) };
  return isBlank(text) && !message.images ? [] : [message];
}

/** A transcript stores a command as elements. What it expands to is in a line of its own. */
export function commandOf(line: UserLine): Command | undefined {
  if (!isFromPerson(line)) return undefined;
  const text = textsOf(line.message.content)
    .map((part) => part.trim())
    .find((part) => /^<(?:command-message|command-name|bash-input)>/.test(part));
  if (text === undefined) return undefined;

  if (text.startsWith("<bash-input>")) {
    const command = elementOf(text.split("<bash-stdout>", 1).join(), "bash-input");
    return command === undefined ? undefined : { kind: "shell", typed: `! ${command.trim()}` };
  }
  const name = /<command-name>\/?([^<]+)<\/command-name>/.exec(text)?.[1];
  // Older versions store a skill that the model has called in the same way.
  if (name === undefined || /^<command-message>The "[^"]*" skill is /.test(text)) return undefined;
  const typed = `/${name} ${elementOf(text, "command-args") ?? ""}`.trim();
  return { kind: text.startsWith("<command-name>") ? "local" : "prompt", typed };
}

/** A transcript stores the end of a background task as a prompt. */
export function taskNoticeOf(content: Block[]): TaskNotice | undefined {
  const [text] = textsOf(content);
  if (!text?.startsWith("<task-notification>")) return undefined;
  const id = /<tool-use-id>([^<]*)/.exec(text)?.[1];
  const status = /<status>([^<]*)/.exec(text)?.[1];
  const report = /<result>(.*)<\/result>/s.exec(text) ?? /<summary>([^<]*)/.exec(text);
  return id === undefined ? undefined : { id, status, report: report?.[1] };
}
