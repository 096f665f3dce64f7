import { createMarkdownReader } from "@delta-bridge/session/render";
import type { InThread } from "../services.ts";
import { createNodes } from "./nodes.ts";

/**
 * Draws someone else's Markdown into `el`, which it takes over. Obsidian's renderer would run other
 * plugins' code blocks and load images. As text streams, only what changed is drawn again.
 */
export function createMarkdown(
  el: HTMLElement,
  { services }: InThread,
): (markdown: string) => void {
  el.addClass("delta-bridge-markdown");
  const read = createMarkdownReader();
  const draw = createNodes(el, services.plugin.app);
  return (markdown) => draw(read(markdown));
}
