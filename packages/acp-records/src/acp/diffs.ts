import { parsePatch } from "diff";
import type { FileChange, Hunk } from "../events.ts";
import type { AcpDiff } from "./updates.ts";

export const pathsIn = (diff: AcpDiff): string[] =>
  "path" in diff
    ? [diff.path]
    : diff.changes.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]));

/** ACP v1 gives a file's text before and after, and v2 one patch for any number of files. */
export function changesIn(diff: AcpDiff): FileChange[] {
  if ("path" in diff) {
    return [{ path: diff.path, oldText: diff.oldText ?? null, newText: diff.newText }];
  }
  const files = filesOf(diff.patch?.text ?? "");
  return diff.changes.map(({ operation, path }) => {
    const hunks = hunksFor(path, files);
    return operation === "add" ? { path, oldText: null, newText: added(hunks) } : { path, hunks };
  });
}

function filesOf(patch: string) {
  try {
    return parsePatch(patch);
  } catch {
    // The thread still shows which files changed.
    return [];
  }
}

/** A patch may name a file from the checkout down, so the longest name that fits is the file's. */
function hunksFor(path: string, files: ReturnType<typeof filesOf>): Hunk[] {
  const slashed = (name: string) => `/${name.replaceAll("\\", "/")}`.replace(/^\/+/, "/");
  const fitting = files
    .flatMap(({ oldFileName, newFileName, hunks }) =>
      [newFileName, oldFileName].flatMap((name) =>
        name ? [{ name: slashed(name.replace(/^[ab]\//, "")), hunks }] : [],
      ),
    )
    .filter(({ name }) => slashed(path).endsWith(name));
  return fitting.sort((a, b) => b.name.length - a.name.length)[0]?.hunks ?? [];
}

function added(hunks: Hunk[]): string {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const text = lines
    .flatMap((line) => (line.startsWith("+") ? [`${line.slice(1)}\n`] : []))
    .join("");
  return lines.at(-1)?.startsWith("\\") ? text.slice(0, -1) : text;
}
