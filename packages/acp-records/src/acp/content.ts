import { unescape } from "node:querystring";
import * as z from "zod/mini";
import type { Image } from "../events.ts";

/** A list that keeps what it understands, since ACP gains kinds of content as it goes. */
export const listOf = <T extends z.ZodMiniType>(item: T) =>
  z.pipe(
    z.array(z.unknown()),
    z.transform((all) => all.flatMap((each): z.output<T>[] => known(item.safeParse(each).data))),
  );

const known = <T>(value: T | undefined) => (value === undefined ? [] : [value]);

const annotations = z.nullish(z.object({ audience: z.nullish(z.array(z.string())) }));

export const blockSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string(), annotations }),
  z.object({ type: z.literal("image"), data: z.string(), mimeType: z.string() }),
  z.object({ type: z.literal("audio") }),
  z.object({ type: z.literal("resource_link"), uri: z.string() }),
  z.object({ type: z.literal("resource"), resource: z.object({ uri: z.string() }) }),
]);

export type ContentBlock = z.infer<typeof blockSchema>;

/** The last part of the address alone: its folders, query and content were never typed. */
function mention(uri: string): string {
  const path = URL.parse(uri)?.pathname ?? uri;
  const name = uri.startsWith("data:") ? undefined : path.split(/[\\/]/).findLast(Boolean);
  return `[${unescape(name ?? "attachment")}]`;
}

export function textOf(block: ContentBlock): string {
  switch (block.type) {
    case "text":
      return block.annotations?.audience?.includes("user") === false ? "" : block.text;
    case "resource_link":
      return mention(block.uri);
    case "resource":
      return mention(block.resource.uri);
    case "audio":
      return "[Audio left out]";
    case "image":
      return "";
  }
}

export function imagesIn(blocks: ContentBlock[]): { images?: Image[] } {
  const images = blocks.flatMap((block) =>
    block.type === "image" ? [{ data: block.data, mimeType: block.mimeType }] : [],
  );
  return images.length > 0 ? { images } : {};
}

/**
 * Obsidian's ACP clients paste notes into the text for an agent that takes no resources. A note may
 * quote the closing tag, so all up to the last one goes.
 */
function withoutPastedNotes(text: string): string {
  const start = text.search(/^<obsidian_\w+[ >]/m);
  const last = [...text.matchAll(/<\/obsidian_\w+>\s*/g)].at(-1);
  if (start === -1 || !last || last.index < start) return text;
  return text.slice(0, start) + text.slice(last.index + last[0].length);
}

/** What the user typed, with each attachment by its name. */
export function readPrompt(prompt: unknown): { text: string; images?: Image[] } {
  const blocks = listOf(blockSchema).safeParse(prompt).data ?? [];
  const text = blocks
    .map((block) => withoutPastedNotes(textOf(block)))
    .filter(Boolean)
    .reduce(
      (all, next) => (/\S/.test(all.slice(-1)) && /^\S/.test(next) ? `${all} ${next}` : all + next),
      "",
    );
  return { text, ...imagesIn(blocks) };
}
