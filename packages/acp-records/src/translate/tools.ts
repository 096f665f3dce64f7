import * as z from "zod/mini";
import { isBlank } from "../blocks.ts";
import type { ToolKind } from "../events.ts";
import { displayPath } from "../paths.ts";

interface Tool {
  names: string[];
  kind: ToolKind;
  /** How the title starts. */
  label: string;
  /** Input fields that can complete the title, best first. */
  subject?: string[];
}

const pathFields = [
  ...["file_path", "notebook_path", "path"],
  ...["AbsolutePath", "TargetFile", "DirectoryPath", "File"],
];
const queryFields = ["pattern", "query", "Pattern", "Query"];
const readers = ["Read", "NotebookRead", "view_file", "view_file_outline", "read_file"];
const editors = ["replace_file_content", "multi_replace_file_content", "edit_file"];

// Claude Code's tools are in PascalCase, Antigravity's in snake_case.
const tools: Tool[] = [
  { names: readers, kind: "read", label: "Read", subject: pathFields },
  { names: ["LS", "list_dir", "list_directory"], kind: "read", label: "List", subject: pathFields },
  {
    names: ["Edit", "MultiEdit", "NotebookEdit", ...editors],
    kind: "edit",
    label: "Edit",
    subject: pathFields,
  },
  {
    names: ["Write", "write_to_file", "write_file"],
    kind: "edit",
    label: "Write",
    subject: pathFields,
  },
  { names: ["Glob", "find_by_name"], kind: "search", label: "Find", subject: queryFields },
  {
    names: ["Grep", "grep_search", "codebase_search"],
    kind: "search",
    label: "Search",
    subject: queryFields,
  },
  { names: ["ToolSearch"], kind: "search", label: "Find tools:", subject: queryFields },
  {
    names: ["Bash", "PowerShell", "run_command"],
    kind: "execute",
    label: "Run",
    subject: ["command", "CommandLine"],
  },
  { names: ["BashOutput", "TaskOutput", "command_status"], kind: "execute", label: "Check a task" },
  { names: ["KillShell", "TaskStop"], kind: "execute", label: "Stop a task" },
  {
    names: ["WebFetch", "read_url_content"],
    kind: "fetch",
    label: "Fetch",
    subject: ["url", "Url"],
  },
  {
    names: ["WebSearch", "search_web"],
    kind: "fetch",
    label: "Search the web:",
    subject: queryFields,
  },
  { names: ["Agent", "Task"], kind: "think", label: "Subagent:", subject: ["description"] },
  { names: ["TodoWrite", "TaskUpdate"], kind: "think", label: "Update the to-do list" },
  { names: ["TaskCreate"], kind: "think", label: "Add a to-do:", subject: ["subject"] },
  { names: ["EnterPlanMode"], kind: "think", label: "Start planning" },
  { names: ["ExitPlanMode"], kind: "think", label: "Propose a plan" },
  { names: ["AskUserQuestion"], kind: "other", label: "Ask a question" },
  { names: ["Skill"], kind: "other", label: "Use a skill:", subject: ["skill"] },
];

const toolsByName = new Map(tools.flatMap((tool) => tool.names.map((name) => [name, tool])));
const fieldsSchema = z.catch(z.record(z.string(), z.unknown()), {});

/** The title keeps its full length: the cleaner has to see all of it before it is cut. */
export function describeTool(
  name: string,
  input: unknown,
  directory: string | undefined,
): { title: string; kind: ToolKind } {
  const tool = toolsByName.get(name);
  if (!tool) return { title: readableName(name), kind: "other" };

  const fields = fieldsSchema.parse(input);
  for (const field of tool.subject ?? []) {
    const value = fields[field];
    if (typeof value !== "string" || isBlank(value)) continue;
    const subject = pathFields.includes(field) ? displayPath(value, directory) : value;
    return { title: `${tool.label} ${subject}`, kind: tool.kind };
  }
  return { title: tool.label.replace(/:$/, ""), kind: tool.kind };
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
