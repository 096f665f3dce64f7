import type { ToolCallEvent, ToolKind } from "../events.ts";
import { bareLabel, textsIn } from "../translate/tools.ts";
import { programOf, type Call } from "./call.ts";
import type { Examined, Standing } from "./scope.ts";

const maxFilesNamed = 3;

const byKind: Record<ToolKind, string> = {
  read: "Read files",
  edit: "Edit files",
  search: "Search files",
  execute: "Run a command",
  fetch: "Fetch a page",
  think: "Think",
  other: "Use a tool",
};

/** A title that holds nothing of the call but its kind, or which of the known tools it is. */
export const plainTitle = ({ tool, kind }: Call): string =>
  tool?.kind === kind && tool.dealsIn !== "file" ? (tool.alone ?? bareLabel(tool)) : byKind[kind];

const nameOf = ({ is, path }: Standing) =>
  path ?? (is === "outside" ? "a file outside the folder" : "a file");

/** "Edit Notes/Garden.md". A file is named only if it is in scope. */
export function fileTitle(call: Call, { isPrivate, files }: Examined): string {
  const byUse = call.kind === "read" ? "Read" : call.replaces === "whole" ? "Write" : "Edit";
  const verb = call.tool?.dealsIn === "file" ? call.tool.label : (call.verb ?? byUse);
  if (isPrivate) return `${verb} a private file`;
  const names = [...new Set([...files.values()].map(nameOf))];
  if (verb === "Move" && names.length === 2) return `Move ${names.join(" to ")}`;
  const more = names.length > maxFilesNamed ? ` and ${names.length - maxFilesNamed} more` : "";
  return `${verb} ${names.slice(0, maxFilesNamed).join(", ")}${more}`;
}

/** "Run git: Show what changed": the program and the agent's description, and no argument. */
export function commandTitle(call: Call, { input }: ToolCallEvent): string {
  if (!call.runsCommand) return plainTitle(call);
  const run = `Run ${programOf(input) ?? "a command"}`;
  return [run, ...textsIn(input, ["description"])].join(": ");
}
