import * as z from "zod/mini";
import { isBlank } from "../blocks.ts";
import type { ToolKind } from "../events.ts";
import { displayPath } from "../paths.ts";
import { likenessOf } from "./common-tools.ts";

/** What a tool works on, which decides what of its calls may leave. */
export type Subject = "file" | "command" | "plan" | "question" | "subagent" | "skill" | "anything";

/** A tool that we know by name. */
export interface Tool {
  names: string[];
  kind: ToolKind;
  dealsIn: Subject;
  /** How the title starts. */
  label: string;
  /** Input fields that can complete the title, best first. */
  fields?: string[];
  /** The title while those fields stay on this computer. Default: the label. */
  alone?: string;
}

export const pathFields = [
  ...["file_path", "filePath", "notebook_path", "path"],
  ...["AbsolutePath", "TargetFile", "DirectoryPath", "File"],
];
export const commandFields = ["command", "CommandLine", "cmd"];
const queryFields = ["pattern", "query", "Pattern", "Query"];

const readers = ["Read", "NotebookRead", "view_file", "view_file_outline", "read_file"];
const editors = ["Edit", "MultiEdit", "NotebookEdit", "edit_file"];
const replacers = ["replace_file_content", "multi_replace_file_content"];
const writers = ["Write", "write", "write_to_file", "write_file"];

const file = { dealsIn: "file", fields: pathFields } as const;
const command = { kind: "execute", dealsIn: "command" } as const;
const search = { kind: "search", dealsIn: "anything", fields: queryFields } as const;
const fetch = { kind: "fetch", dealsIn: "anything" } as const;
const plan = { kind: "think", dealsIn: "plan" } as const;

// Claude Code's tools are in PascalCase, Antigravity's in snake_case.
const tools: Tool[] = [
  { ...file, names: readers, kind: "read", label: "Read" },
  { ...file, names: [...editors, ...replacers], kind: "edit", label: "Edit" },
  { ...file, names: writers, kind: "edit", label: "Write" },
  {
    names: ["LS", "list_dir", "list_directory"],
    kind: "read",
    dealsIn: "anything",
    label: "List",
    fields: pathFields,
    alone: "List a folder",
  },
  { ...search, names: ["Glob", "find_by_name"], label: "Find", alone: "Find files" },
  {
    ...search,
    names: ["Grep", "grep_search", "codebase_search"],
    label: "Search",
    alone: "Search files",
  },
  { ...search, names: ["ToolSearch"], label: "Find tools:" },
  {
    ...command,
    names: ["Bash", "PowerShell", "run_command", "exec_command"],
    label: "Run",
    fields: commandFields,
    alone: "Run a command",
  },
  { ...command, names: ["BashOutput", "TaskOutput", "command_status"], label: "Check a task" },
  { ...command, names: ["KillShell", "TaskStop"], label: "Stop a task" },
  {
    ...fetch,
    names: ["WebFetch", "read_url_content"],
    label: "Fetch",
    fields: ["url", "Url"],
    alone: "Fetch a page",
  },
  { ...fetch, names: ["WebSearch", "search_web"], label: "Search the web:", fields: queryFields },
  {
    names: ["Agent", "Task", "task"],
    kind: "think",
    dealsIn: "subagent",
    label: "Subagent:",
    fields: ["description"],
  },
  { ...plan, names: ["TodoWrite", "todowrite", "TaskUpdate"], label: "Update the to-do list" },
  { ...plan, names: ["TaskCreate"], label: "Add a to-do:", fields: ["subject"] },
  { ...plan, names: ["EnterPlanMode"], label: "Start planning" },
  { ...plan, names: ["ExitPlanMode"], label: "Propose a plan" },
  { names: ["AskUserQuestion"], kind: "other", dealsIn: "question", label: "Ask a question" },
  {
    names: ["Skill", "skill"],
    kind: "other",
    dealsIn: "skill",
    label: "Use a skill:",
    fields: ["skill", "name"],
  },
];

const toolsByName = new Map(tools.flatMap((tool) => tool.names.map((name) => [name, tool])));
const fieldsSchema = z.catch(z.record(z.string(), z.unknown()), {});

/** A name that many agents use counts only with the usual input, and no `kind` that says otherwise. */
export function toolNamed(name: string, input?: unknown, kind?: ToolKind): Tool | undefined {
  if (toolsByName.has(name)) return toolsByName.get(name);
  const like = toolsByName.get(likenessOf(name, fieldsSchema.parse(input)) ?? "");
  return kind === undefined || kind === like?.kind ? like : undefined;
}

/** The texts that an input holds in these fields, in their order. */
export function textsIn(input: unknown, fields: readonly string[]): string[] {
  const values = fieldsSchema.parse(input);
  return fields
    .map((field) => values[field])
    .filter((value): value is string => typeof value === "string" && !isBlank(value));
}

export const bareLabel = ({ label }: Tool): string => label.replace(/:$/, "");

/** The title keeps its full length: the cleaner has to see all of it before it is cut. */
export function describeTool(
  name: string,
  input: unknown,
  directory: string | undefined,
): { title: string; kind: ToolKind } {
  const tool = toolNamed(name, input);
  if (!tool) return { title: readableName(name), kind: "other" };
  const [text] = textsIn(input, tool.fields ?? []);
  if (text === undefined) return { title: bareLabel(tool), kind: tool.kind };
  const shown = tool.fields === pathFields ? displayPath(text, directory) : text;
  return { title: `${tool.label} ${shown}`, kind: tool.kind };
}

/** `mcp__linear__create_issue` reads "Create issue (linear)". */
function readableName(name: string): string {
  const [prefix, server, ...rest] = name.split("__");
  if (prefix === "mcp" && server && rest.length > 0)
    return `${sentence(rest.join(" "))} (${server})`;
  return sentence(name);
}

function sentence(name: string): string {
  const words = name.replaceAll(/[_-]+/g, " ").trim() || "tool";
  return words.charAt(0).toUpperCase() + words.slice(1);
}
