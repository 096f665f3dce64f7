import type { ToolCallEvent, ToolKind } from "../events.ts";
import { absolutePath } from "../paths.ts";
import { replacementsIn, type Replacement } from "../translate/replacements.ts";
import { commandFields, pathFields, textsIn, toolNamed } from "../translate/tools.ts";
import type { Subject, Tool } from "../translate/tools.ts";
import { commandPaths, namedBy } from "./named-paths.ts";
import { planOf } from "./plans.ts";

/** What a tool call is about. None of it has been cleared to leave. */
export interface Call {
  /** Missing for a tool that we do not know. */
  tool: Tool | undefined;
  kind: ToolKind;
  /** `file` only if `files` are all that it touches. */
  dealsIn: Subject;
  /** The files that it says it reads or edits. */
  files: string[];
  /** Whatever else in it may be a path. */
  mentions: string[];
  /** Where its command runs, if it says. */
  workdir: string | undefined;
  /** It uses files, and says nothing from which to tell whether they are private. */
  hidesFiles: boolean;
  /** Whether it runs a command. A call of the kind `execute` may only fetch an earlier one's output. */
  runsCommand: boolean;
  /** Whether a bare word in it may be the name of a note. */
  namesNotes: boolean;
  /** Set if it only deletes or only moves. */
  verb: "Delete" | "Move" | undefined;
  /** How much of a file it replaces, if it says. */
  replaces: "part" | "whole" | undefined;
  replacements: Replacement[];
  /** A plan, a to-do list or a question, as text. */
  plan: string;
}

function reachOf(tool: Tool | undefined, title: string, replacements: Replacement[]) {
  // Gemini CLI names no tool, and reports a whole new text as it does a small edit.
  if (tool ? tool.label === "Write" : title.startsWith("Writing to ")) return "whole";
  if (replacements.some(({ oldText }) => oldText === undefined)) return "whole";
  return tool?.label === "Edit" || replacements.length > 0 ? "part" : undefined;
}

/** Each path as it stands, and as a command in `workdir` reads it. */
export const alsoFrom = (workdir: string | undefined, paths: string[]): string[] => [
  ...new Set([...paths, ...paths.map((path) => absolutePath(path, workdir))]),
];

/** Reads a call as far as it can be read for sure. */
export function readCall(event: ToolCallEvent): Call {
  const { name, input, title = "", paths = [] } = event;
  const tool = toolNamed(name, input, event.kind);
  const kind = event.kind ?? tool?.kind ?? "other";
  const named = namedBy(input, kind);
  const usesFiles = tool?.dealsIn === "file" || kind === "read" || kind === "edit";
  const stated = tool?.dealsIn === "file" ? textsIn(input, pathFields) : [];
  const patched = kind === "edit" && stated.length + paths.length === 0 ? named.patched : [];
  const files = usesFiles ? [...new Set([...stated, ...paths, ...patched])] : [];
  const namesNone = files.length + paths.length + named.paths.length === 0;
  const mayFind = (kind === "search" || kind === "execute") && input === undefined;

  let dealsIn = tool?.dealsIn ?? (usesFiles ? "file" : kind === "execute" ? "command" : "anything");
  const isSure = files.length > 0 && !named.hasCommand && !name.startsWith("mcp__");
  if (dealsIn === "file" && !isSure) dealsIn = "anything";

  const replacements = kind === "edit" ? replacementsIn(input) : [];
  const isTalk = ["plan", "question", "skill", "subagent"].includes(dealsIn);
  const inTitle = dealsIn === "file" ? [] : commandPaths(title);
  const [workdir] = textsIn(input, ["workdir", "cwd", "Cwd"]);
  return {
    tool,
    kind,
    dealsIn,
    files,
    mentions: isTalk ? [] : [...paths, ...alsoFrom(workdir, named.paths), ...inTitle],
    workdir,
    hidesFiles: namesNone && (kind === "read" || kind === "edit" || mayFind),
    runsCommand: named.hasCommand,
    namesNotes: kind === "other" || programOf(input) === "obsidian",
    verb: name === "delete" ? "Delete" : name === "move" ? "Move" : undefined,
    replaces: reachOf(tool, title, replacements),
    replacements,
    plan: dealsIn === "plan" || dealsIn === "question" ? planOf(name, input) : "",
  };
}

// Only what cannot hide another word is skipped: a change of folder, and variables with plain values.
const plainWord = String.raw`(?:[\w.,:/@%+~-]|"[^"$\x60\\]*"|'[^']*')*`;
const preamble = new RegExp(String.raw`^(?:cd +${plainWord} *(?:&&|;)\s*|\w+=${plainWord} +)*`);
// A script elsewhere is a file, whose name may be private.
const program =
  /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin\/)?(\w[\w.+-]{0,39})(?:[\s;|&<>]|$)/;

/** The name of the program that a command starts with, if that is plain to see. */
export function programOf(input: unknown): string | undefined {
  const command = typeof input === "string" ? input : textsIn(input, commandFields)[0];
  return program.exec(command?.slice(0, 4096).trim().replace(preamble, "") ?? "")?.[1];
}
