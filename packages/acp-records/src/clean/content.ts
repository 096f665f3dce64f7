import { asToolContent, imageBlock, textBlock } from "../blocks.ts";
import type { Masker } from "../mask/masker.ts";
import type { Block, ToolContent } from "../update.ts";
import { cleanDiff } from "./diff.ts";
import { cleanText, leftOut, type Budget } from "./text.ts";

const maxParts = 100;

export interface Budgets {
  text: Budget;
  images: Budget;
  patches: Budget;
}

export function cleanBlocks(blocks: Block[], budgets: Budgets, masker: Masker): Block[] {
  const kept = blocks.slice(0, maxParts).map((block) => cleanBlock(block, budgets, masker));
  return [...kept, ...overflowNote(blocks, masker)];
}

export function cleanToolContent(
  parts: ToolContent[],
  budgets: Budgets,
  masker: Masker,
): ToolContent[] {
  const kept = parts
    .slice(0, maxParts)
    .flatMap((part) =>
      part.type === "diff"
        ? cleanDiff(part, budgets.patches, masker)
        : asToolContent(cleanBlock(part.content, budgets, masker)),
    );
  return [...kept, ...overflowNote(parts, masker).map(asToolContent)];
}

function cleanBlock(block: Block, budgets: Budgets, masker: Masker): Block {
  if (block.type === "text") return textBlock(cleanText(block.text, budgets.text, masker));
  if (block.data.length > budgets.images.left) {
    masker.note("image too large");
    return textBlock("[Image left out: too large]");
  }
  budgets.images.left -= block.data.length;
  return imageBlock(block);
}

function overflowNote({ length }: unknown[], masker: Masker): Block[] {
  return length > maxParts ? [textBlock(leftOut(length - maxParts, "parts", masker))] : [];
}
