import type { Image } from "./events.ts";
import type { Block, ToolContent } from "./update.ts";

const imageTypes = new Set(["image/png", "image/jpeg", "image/gif", "image/webp"]);

export const isBlank = (text: string): boolean => !/\S/.test(text);

export const textBlock = (text: string): Block => ({ type: "text", text });

export const asToolContent = (content: Block): ToolContent => ({ type: "content", content });

/** Delta refuses a record whose image it cannot decode, so a doubtful one becomes a note. */
export function imageBlock({ data, mimeType }: Image): Block {
  if (!imageTypes.has(mimeType)) return textBlock("[Image left out: not PNG, JPEG, GIF or WebP]");
  const isCanonical = data !== "" && Buffer.from(data, "base64").toString("base64") === data;
  if (!isCanonical) return textBlock("[Image left out: its data is unreadable]");
  return { type: "image", data, mimeType };
}
