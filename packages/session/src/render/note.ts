import type { Comment, ThreadView } from "@delta-bridge/delta-cli";
import * as z from "zod/mini";
import { inertMarkdown, markdownLabel, markdownWikilink } from "./inert-markdown.ts";
import { inertExcerpt, inertName } from "./inert.ts";
import { nameOf } from "./item.ts";
import { quoted, threadMarkdown } from "./markdown.ts";

/** Options of `threadNote`. */
export interface NoteOptions {
  title: string;
  /** The files that the thread changed. Those in the vault, named by their path there, are linked. */
  files: { path: string; isInVault: boolean }[];
}

const subjectSchema = z.union([z.object({ quote: z.string() }), z.object({ path: z.string() })]);

function commentMarkdown({ author, target, text }: Comment): string {
  const [subject] = Object.values<string>(subjectSchema.safeParse(target).data ?? {});
  const about = subject ? ` on “${markdownLabel(inertExcerpt(subject, 200))}”` : "";
  const name = markdownLabel(inertName(nameOf(author)));
  return `**${name}**${about}:\n\n${quoted(inertMarkdown(text).trimEnd())}`;
}

/** A whole thread as the body of a note. Nothing in it runs or loads, and links to notes work. */
export function threadNote(
  view: Pick<ThreadView, "items" | "comments">,
  { title, files }: NoteOptions,
): string {
  const fileList = files
    .map(({ path, isInVault }) => `- ${(isInVault ? markdownWikilink : markdownLabel)(path)}`)
    .join("\n");
  const comments = view.comments.map(commentMarkdown).join("\n\n");
  return [
    `# ${markdownLabel(title)}`,
    threadMarkdown(view.items()),
    comments && `## Comments\n\n${comments}`,
    fileList && `## Files changed\n\n${fileList}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
