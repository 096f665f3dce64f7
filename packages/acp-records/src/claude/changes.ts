import * as z from "zod/mini";
import type { FileChange, ToolCallEvent } from "../events.ts";
import { asChange, replacementsIn } from "../translate/replacements.ts";
import { textsIn } from "../translate/tools.ts";

const hunk = z.object({
  oldStart: z.int(),
  oldLines: z.int(),
  newStart: z.int(),
  newLines: z.int(),
  lines: z.array(z.string()),
});
const created = z.object({ type: z.literal("create"), filePath: z.string(), content: z.string() });
const patched = z.object({
  filePath: z.string(),
  structuredPatch: z.array(hunk),
  originalFile: z.nullish(z.string()),
});

/** What Claude Code says that a tool changed. */
export function reportedChanges(details: unknown): FileChange[] | undefined {
  const creation = created.safeParse(details).data;
  if (creation) return [{ path: creation.filePath, oldText: null, newText: creation.content }];
  const patch = patched.safeParse(details).data;
  if (!patch) return undefined;
  const { filePath: path, structuredPatch: hunks, originalFile: original } = patch;
  // Only front matter can say that a note was private.
  return [{ path, hunks, ...(original && /^\s*---/.test(original) && { original }) }];
}

/** What a call asked to change, for results without details. */
export function requestedChanges({ name, input }: ToolCallEvent, output: string): FileChange[] {
  const [path] = textsIn(input, ["file_path"]);
  if (path === undefined || !["Edit", "MultiEdit", "Write"].includes(name)) return [];
  return replacementsIn(input).map((asked) => {
    if (asked.oldText !== undefined) return asChange(path, asked);
    // What a write replaced is not known, so neither is the change.
    const isNew = output.startsWith("File created");
    return isNew ? { path, oldText: null, newText: asked.newText } : { path, hunks: [] };
  });
}
