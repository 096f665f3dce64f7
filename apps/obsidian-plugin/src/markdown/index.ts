import { createMarkdownReader } from "@delta-bridge/session/render";
import type { InThread } from "../services.ts";
import { createNodes } from "./nodes.ts";

/**
 * Draws untrusted Markdown into `el`, replacing its content. Obsidian's own renderer is not used,
 * because it would run other plugins' code blocks and load images. While text streams, only what
 * changed is redrawn.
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
