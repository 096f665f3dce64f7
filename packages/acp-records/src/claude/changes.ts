import * as z from "zod/mini";
import type { FileChange, ToolCallEvent } from "../events.ts";

const hunk = z.object({
  oldStart: z.int(),
  oldLines: z.int(),
  newStart: z.int(),
  newLines: z.int(),
  lines: z.array(z.string()),
});
const created = z.object({ type: z.literal("create"), filePath: z.string(), content: z.string() });
const patched = z.object({ filePath: z.string(), structuredPatch: z.array(hunk) });

const edit = z.object({ old_string: z.string(), new_string: z.string() });
const editInput = z.extend(edit, { file_path: z.string() });
const multiEditInput = z.object({ file_path: z.string(), edits: z.array(edit) });
const writeInput = z.object({ file_path: z.string(), content: z.string() });

/** What Claude Code says that a tool changed. */
export function reportedChanges(details: unknown): FileChange[] | undefined {
  const creation = created.safeParse(details).data;
  if (creation) return [{ path: creation.filePath, oldText: null, newText: creation.content }];
  const patch = patched.safeParse(details).data;
  return patch && [{ path: patch.filePath, hunks: patch.structuredPatch }];
}

/** What a call asked to change, for results without details. It knows no line numbers. */
export function requestedChanges({ name, input }: ToolCallEvent, output: string): FileChange[] {
  if (name === "Edit") {
    const call = editInput.safeParse(input).data;
    return call ? [excerpt(call.file_path, call)] : [];
  }
  if (name === "MultiEdit") {
    const call = multiEditInput.safeParse(input).data;
    return call?.edits.map((each) => excerpt(call.file_path, each)) ?? [];
  }
  if (name === "Write") {
    const call = writeInput.safeParse(input).data;
    if (!call) return [];
    const path = call.file_path;
    // What it replaced is not known, so neither is the change.
    if (!output.startsWith("File created")) return [{ path, hunks: [] }];
    return [{ path, oldText: null, newText: call.content }];
  }
  return [];
}

function excerpt(path: string, { old_string, new_string }: z.infer<typeof edit>): FileChange {
  // An excerpt's end is not the file's, so the patch must not report a missing final newline.
  const asLines = (text: string) => (text === "" || text.endsWith("\n") ? text : `${text}\n`);
  return { path, oldText: asLines(old_string), newText: asLines(new_string) };
}
