import type { AgentEvent, FileChange, ToolCallEvent, ToolResultEvent } from "../events.ts";
import type { Masker } from "../mask/masker.ts";
import type { Sends } from "../privacy.ts";
import { describeTool } from "../translate/tools.ts";
import type { Call } from "./call.ts";
import { allLines, changedLines, countChanged, editsOf, withoutLines } from "./edits.ts";
import { NEUTRAL_ROOT, rewriteTexts } from "./neutral-paths.ts";
import type { Examined, Standing } from "./scope.ts";
import { commandTitle, fileTitle, plainTitle } from "./titles.ts";

// What of an event may leave the computer. Each part of a call is copied into what leaves only
// where a rule below allows it, so a field or a tool that nobody thought of stays behind.

/** All that the decision rests on. */
export interface Situation {
  sends: Sends;
  /** Set in a subagent's thread. */
  subagentName: string | undefined;
  /** For a tool's events: its call, and where its files stand. Missing if the call was not seen. */
  use: (Examined & { call: Call }) | undefined;
  /** Takes the user's absolute paths out of a text. */
  neutral: (text: string) => string;
  /** Hears what is kept back. */
  masker: Masker;
}

/** An event that may leave. A call can bring a text, such as a plan, to show before its result. */
export type Disclosed = AgentEvent & { shows?: string };

type Use = NonNullable<Situation["use"]>;

/** The part of an event that may leave, if any. Its paths are under `NEUTRAL_ROOT`. */
export function disclose(event: AgentEvent, situation: Situation): Disclosed | undefined {
  const { sends, subagentName, use, neutral, masker } = situation;
  const isQuiet = isQuietSubagent(situation);
  switch (event.type) {
    case "user_message":
      if (!isQuiet) return event;
      masker.note("subagent's text");
      return { type: "user_message", id: event.id, text: neutral(subagentName ?? "") };
    case "agent_message":
      if (!isQuiet) return event;
      masker.note("subagent's text");
      return undefined;
    case "title":
      return isQuiet ? undefined : { ...event, title: neutral(event.title) };
    case "agent_thought":
      if (sends.thoughts) return event;
      masker.note("thought");
      return undefined;
    case "tool_call":
      return use && discloseCall(event, use, situation);
    case "tool_result":
      return discloseResult(event, situation);
    case "plan": {
      if (isQuiet) masker.note("subagent's text");
      const entries = event.entries.map(({ text, status }) => ({ text: neutral(text), status }));
      return isQuiet ? undefined : { type: "plan", entries };
    }
    case "notice": {
      const { severity, title, description } = event;
      const notice = { type: "notice", severity, title: neutral(title) } as const;
      if (!description) return notice;
      if (sends.shellOutput && sends.toolOutput !== "none" && !isQuiet && use?.isPrivate === false)
        return { ...notice, description: neutral(description) };
      masker.note("command or search output");
      return notice;
    }
    case "turn_end":
      return { ...event, error: isQuiet ? "" : neutral(event.error ?? "") };
    default:
      return event;
  }
}

/** A subagent is told what its parent thinks, and so its words count as thoughts. */
const isQuietSubagent = ({ subagentName, sends }: Situation) =>
  subagentName !== undefined && !sends.thoughts;

/** Reading a folder lists its files, and a path that cannot be placed may be any file. */
const dealsIn = ({ call, files }: Use) =>
  [...files.values()].some(({ is }) => is === "folder" || is === "unplaced")
    ? "anything"
    : call.dealsIn;

function discloseCall(event: ToolCallEvent, use: Use, situation: Situation): Disclosed {
  const { sends, neutral, masker } = situation;
  const { call } = use;
  const { id, input } = event;
  const titled = (title: string) =>
    ({
      type: "tool_call",
      id,
      name: call.tool ? event.name : call.kind,
      kind: call.kind,
      title,
    }) as const;
  const described = (name = event.name) => neutral(describeTool(name, input, undefined).title);
  const whole = (name: string, title: string) => ({
    ...titled(title),
    name,
    input: rewriteTexts(input, neutral),
  });
  const byFiles = call.files.length > 0 ? fileTitle(call, use) : undefined;

  if (use.isPrivate) return titled(byFiles ?? plainTitle(call));
  switch (dealsIn(use)) {
    case "file":
      return titled(fileTitle(call, use));
    case "plan":
    case "question":
      if (isQuietSubagent(situation)) return titled(plainTitle(call));
      return { ...titled(described()), shows: neutral(call.plan) };
    case "skill":
      return titled(described());
    case "subagent":
      return sends.thoughts ? whole(event.name, described()) : titled(described());
    case "command":
    case "anything": {
      if (!sends.shellOutput || call.hidesFiles)
        return titled(byFiles ?? neutral(commandTitle(call, event)));
      // A title is made from the name, in a spelling in which no rule would know a secret.
      const name = masker.mask(event.name);
      const title = (call.dealsIn === "command" && byFiles) || neutral(event.title ?? "").trim();
      return whole(name, title || described(name));
    }
  }
}

function discloseResult(event: ToolResultEvent, situation: Situation): ToolResultEvent {
  const { sends, use, neutral, masker } = situation;
  const { id, failed = false, output, images = [] } = event;
  const saying = (text: string) => ({ type: "tool_result", id, failed, output: text }) as const;
  const withheld = (reason: string) => (masker.note(reason), saying(`[withheld: ${reason}]`));
  const sized = (kind: string, size = sizeOf(event)) => {
    if (size) masker.note(kind);
    return saying(size && `${size}, kept on the sender's computer`);
  };
  const whole = (text: string) => ({ ...saying(text), images });

  if (event.synthetic) return saying(output);
  if (!use) return withheld("result of an unknown call");
  if (use.isPrivate) return withheld("private path");

  const { call, files } = use;
  const { changes, keptLines } = discloseEdits(event, use, situation);
  const hasOutput = sends.toolOutput !== "none";
  const editSize = keptLines > 0 ? count(keptLines, "changed line") : "";
  switch (dealsIn(use)) {
    case "file":
      // A tool that has edited a file says so, and may quote the lines around the change.
      if (call.kind === "edit" && !failed) return { ...sized("file content", editSize), changes };
      if (![...files.values()].every((file) => isReadable(file, sends)))
        return sized("file content");
      return whole(failed ? neutral(output) : output);
    case "plan":
    case "question": {
      if (isQuietSubagent(situation)) return sized("subagent's text");
      const answers = call.dealsIn === "question" && !failed ? output : "";
      return saying([neutral(call.plan), answers].filter(Boolean).join("\n\n"));
    }
    case "skill":
      return saying("");
    case "subagent":
      return sends.thoughts && hasOutput ? whole(neutral(output)) : sized("subagent's text");
    case "command":
    case "anything": {
      const isSent = sends.shellOutput && hasOutput && !call.hidesFiles;
      const shown = isSent ? whole(neutral(output)) : undefined;
      return { ...(shown ?? sized("command or search output", editSize || undefined)), changes };
    }
  }
}

/** Whether any of a file's text may leave, and not only the lines that the agent changed. */
const isReadable = ({ is, path }: Standing, { toolOutput }: Sends) =>
  path !== undefined && (toolOutput === "all" || (toolOutput === "edits" && is === "synced"));

function discloseEdits(event: ToolResultEvent, { call, files }: Use, { sends, masker }: Situation) {
  const changes: FileChange[] = [];
  let keptLines = 0;
  for (const { change, isWhole } of editsOf(call, event, files)) {
    const file = files.get(change.path) ?? { is: "outside" };
    const from = files.get(change.oldPath ?? change.path)?.path;
    const neutral = { ...change, path: `${NEUTRAL_ROOT}/${file.path ?? ""}` };
    if (from === undefined) delete neutral.oldPath;
    else if (change.oldPath) neutral.oldPath = `${NEUTRAL_ROOT}/${from}`;

    // The lines of a file that was moved in from outside were not in scope.
    const mayShow = from !== undefined && sends.toolOutput !== "none";
    if (mayShow && isReadable(file, sends)) {
      changes.push(allLines(neutral, masker));
    } else if (mayShow && file.is === "local" && !isWhole) {
      changes.push(changedLines(neutral, masker));
    } else {
      keptLines += countChanged(change);
      if (file.path !== undefined) changes.push(withoutLines(neutral));
    }
  }
  return { changes, keptLines };
}

const count = (amount: number, noun: string) =>
  `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;

/** "12 lines and 1 image", or nothing for a result that is empty. */
function sizeOf({ output, images = [] }: ToolResultEvent): string {
  const text = output.trimEnd();
  const lines = text ? [count(text.split("\n").length, "line")] : [];
  return [...lines, ...(images.length > 0 ? [count(images.length, "image")] : [])].join(" and ");
}
