import type { Preflight, Repository } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { count } from "../output.ts";
import { column, few, list, size } from "../words.ts";

function describeRepository(repository: Repository): string[] {
  switch (repository.kind) {
    case "own":
      return [`The pushed history of ${repository.url} goes too. --no-remote keeps it out.`];
    case "address":
      return [`No history goes. Teammates join through ${repository.url}`];
    case "none":
      return ["No history goes. For teammates to join with the files, add --remote URL."];
  }
}

const inOneLine = (paths: string[]) => (paths.length > 0 ? [list(few(paths))] : []);

/** Summarizes which files are sent, kept out and held, and whether Git history is shared. */
export function describeFolder(found: Preflight | null): string[] {
  if (!found) return column("Files:", ["none"]);
  if (found.kind === "unavailable")
    return column("Files:", [`${found.problem.cause} ${found.problem.cure}`]);
  const flagged = (inHistory: boolean) =>
    found.flagged
      .filter(({ isTracked }) => isTracked === inHistory)
      .map(({ path, reason }) => `${path}: ${reason}`);
  return [
    ...column("Files:", [
      `${count(found.files.length, "file")}, ${size(found.bytes)}, from ${found.directory}`,
      ...inOneLine(found.deleting).map((paths) => `Deleted from the thread: ${paths}`),
    ]),
    ...column("Stays:", inOneLine(found.staying)),
    ...column("Held:", few(flagged(false))),
    ...column("Git:", [
      ...describeRepository(found.repository),
      ...few(flagged(true)).map((line) => `Looks private, in that history: ${line}`),
    ]),
    ...found.warnings.map(({ cause, cure }) => inertLine(`Warning: ${cause} ${cure}`)),
  ];
}

/** Every path, with what becomes of it. */
export function* everyPath(found: Preflight | null): Generator<string> {
  if (found?.kind !== "ready") return;
  const line = (fate: string, path: string) => `${fate.padStart(9)}  ${inertLine(path)}`;
  for (const { path, bytes } of found.files) yield line(size(bytes), path);
  for (const path of found.deleting) yield line("deleted", path);
  for (const { path, isTracked } of found.flagged) yield line(isTracked ? "flagged" : "held", path);
  for (const path of found.staying) yield line("stays", path);
  yield "";
}
