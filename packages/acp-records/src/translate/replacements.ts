import * as z from "zod/mini";
import type { FileChange } from "../events.ts";

/** A part of a file that a call asks to replace. Without `oldText`, it is all of the file. */
export interface Replacement {
  oldText?: string | undefined;
  newText: string;
}

const text = z.optional(z.string());
const replacementSchema = z.pipe(
  z.object({
    ...{ old_string: text, oldString: text, TargetContent: text },
    ...{ new_string: text, newString: text, ReplacementContent: text },
    ...{ content: text, CodeContent: text, new_source: text },
  }),
  z.transform((input): Replacement[] => {
    const oldText = input.old_string ?? input.oldString ?? input.TargetContent;
    const newPart = input.new_string ?? input.newString ?? input.ReplacementContent;
    const newText = newPart ?? input.content ?? input.CodeContent ?? input.new_source;
    return newText === undefined ? [] : [{ oldText, newText }];
  }),
);
const parts = z.optional(z.array(replacementSchema));
const manySchema = z.object({ edits: parts, ReplacementChunks: parts });

/** What the input of an editing tool asks for, under the names that the agents give its fields. */
export function replacementsIn(input: unknown): Replacement[] {
  const { edits, ReplacementChunks } = manySchema.safeParse(input).data ?? {};
  return (edits ?? ReplacementChunks)?.flat() ?? replacementSchema.safeParse(input).data ?? [];
}

/** A replacement drawn as a change. It knows no line numbers. */
export function asChange(path: string, { oldText = "", newText }: Replacement): FileChange {
  return { path, oldText, newText, isExcerpt: true };
}
