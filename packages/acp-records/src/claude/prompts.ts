import { isBlank } from "../blocks.ts";
import type { UserMessageEvent } from "../events.ts";
import { imagesOf, textsOf, type UserLine } from "./lines.ts";
import type { TaskNotice } from "./tool-calls.ts";

const harnessTag =
  /^<((?:local-)?command-[a-z]+|bash-[a-z]+|ide_[a-z_]+|system-reminder|task-notification)>/;
const interruption = /^\[Request interrupted by user[^\]\n]*\]$/;

export const isInterruption = (line: UserLine): boolean =>
  textsOf(line.message.content).some((text) => interruption.test(text));

/** Claude Code writes much in the user's name. This keeps only what a person sent. */
export function promptOf(line: UserLine, id: string): UserMessageEvent[] {
  const { content } = line.message;
  const isFromHarness = line.isMeta || line.isSynthetic || line.isCompactSummary;
  const isFromPerson = (line.origin?.kind ?? "human") === "human";
  if (isFromHarness || !isFromPerson) return [];

  const text = textsOf(content)
    .filter((part) => !isHarnessText(part) && !interruption.test(part))
    .join("\n\n");
  const prompt: UserMessageEvent = { type: "user_message", id, text, ...imagesOf(content) };
  return isBlank(text) && !prompt.images ? [] : [prompt];
}

/** True for text that is nothing but Claude Code's own elements. */
function isHarnessText(text: string): boolean {
  let rest = text.trim();
  while (rest !== "") {
    const tag = harnessTag.exec(rest)?.[1];
    if (tag === undefined) return false;
    const end = rest.indexOf(`</${tag}>`);
    if (end === -1) return false;
    rest = rest.slice(end + `</${tag}>`.length).trimStart();
  }
  return true;
}

/** A transcript stores the end of a background task as a prompt. */
export function taskNoticeOf(line: UserLine): TaskNotice | undefined {
  const [text] = textsOf(line.message.content);
  if (!text?.startsWith("<task-notification>")) return undefined;
  const id = /<tool-use-id>([^<]*)/.exec(text)?.[1];
  const status = /<status>([^<]*)/.exec(text)?.[1];
  const report = /<result>(.*)<\/result>/s.exec(text) ?? /<summary>([^<]*)/.exec(text);
  return id === undefined ? undefined : { id, status, report: report?.[1] };
}
