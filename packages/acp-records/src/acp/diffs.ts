import { parsePatch } from "diff";
import type { FileChange, Hunk } from "../events.ts";
import type { AcpDiff } from "./updates.ts";

export const pathsIn = (diff: AcpDiff): string[] =>
  "path" in diff
    ? [diff.path]
    : diff.changes.flatMap(({ path, oldPath }) => (oldPath ? [oldPath, path] : [path]));

export const operationsIn = (diff: AcpDiff): unknown[] =>
  "path" in diff ? [diff._meta?.kind] : diff.changes.map(({ operation }) => operation);

/**
 * ACP v1 gives a file's text before and after, though most agents send only the part that changed.
 * v2 gives one patch for any number of files.
 */
export function changesIn(diff: AcpDiff, isWhole: boolean): FileChange[] {
  if ("path" in diff) {
    const { path, oldText = null, newText, _meta } = diff;
    if (_meta?.kind === "delete")
      return [{ path, oldText: oldText ?? "", newText: "", isDeleted: true }];
    if (_meta?.kind === "add" || oldText === null) return [{ path, oldText: null, newText }];
    return [{ path, oldText, newText, isExcerpt: !isWhole }];
  }
  const files = filesOf(diff.patch?.text ?? "");
  return diff.changes.map(({ operation, path, oldPath }) => {
    const hunks = hunksFor(path, files) ?? (oldPath ? hunksFor(oldPath, files) : undefined) ?? [];
    if (operation === "add") return { path, oldText: null, newText: added(hunks) };
    if (operation === "delete") return { path, hunks, isDeleted: true };
    return { path, hunks, ...(operation === "move" && oldPath && { oldPath }) };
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
function hunksFor(path: string, files: ReturnType<typeof filesOf>): Hunk[] | undefined {
  const slashed = (name: string) => `/${name.replaceAll("\\", "/")}`.replace(/^\/+/, "/");
  const fitting = files
    .flatMap(({ oldFileName, newFileName, hunks }) =>
      [newFileName, oldFileName].flatMap((name) =>
        name ? [{ name: slashed(name.replace(/^[ab]\//, "")), hunks }] : [],
      ),
    )
    .filter(({ name }) => slashed(path).endsWith(name));
  return fitting.sort((a, b) => b.name.length - a.name.length)[0]?.hunks;
}

function added(hunks: Hunk[]): string {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const text = lines
    .flatMap((line) => (line.startsWith("+") ? [`${line.slice(1)}\n`] : []))
    .join("");
  return lines.at(-1)?.startsWith("\\") ? text.slice(0, -1) : text;
}
