import { inertText } from "@delta-bridge/session/render";
import type { InThread } from "../services.ts";
import { Keyed } from "../ui/keyed.ts";

interface Block {
  key: string;
  kind: "text" | "code" | "heading";
  text: string;
}

/** A heading is a paragraph of its own, with or without blank lines around it. */
const paragraphsOf = (text: string) => text.replace(/^#{1,6} .*/gm, "\n\n$&\n\n").split(/\n\n+/);

function blocksOf(markdown: string): Block[] {
  return markdown
    .split(/^```.*\n?/m)
    .flatMap((part, index): Omit<Block, "key">[] =>
      index % 2 === 1
        ? [{ kind: "code", text: part }]
        : paragraphsOf(part).map((text) => {
            const heading = /^#{1,6} (.*)/.exec(text)?.[1];
            return heading ? { kind: "heading", text: heading } : { kind: "text", text };
          }),
    )
    .map(({ kind, text }, index) => ({ key: `${index}`, kind, text: text.replace(/^\n/, "") }))
    .filter(({ text }) => text.trim());
}

function drawBlock(el: HTMLElement, { kind, text }: Block): void {
  if (el.dataset.kind !== kind) el.dataset.kind = kind;
  const parts = kind === "code" ? [text] : text.split(/(`[^`\n]+`|\*\*[^*\n]+\*\*)/);
  el.setText(
    createFragment((fragment) => {
      for (const [index, part] of parts.entries()) {
        if (index % 2 === 0) fragment.append(part);
        else if (part.startsWith("`")) fragment.createEl("code", { text: part.slice(1, -1) });
        else fragment.createEl("strong", { text: part.slice(2, -2) });
      }
    }),
  );
}

/**
 * An agent's Markdown, of which only code, bold and headings are set apart. Obsidian's renderer would
 * run other plugins' code blocks and load images. As text streams, only its last block is redrawn.
 */
export function createMarkdown(el: HTMLElement, _about: InThread): (markdown: string) => void {
  const blocks = new Keyed<Block>(el, (blockEl) => ({
    update: (block) => drawBlock(blockEl, block),
  }));
  return (markdown) => blocks.draw(blocksOf(inertText(markdown)));
}
