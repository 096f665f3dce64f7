import { asToolContent, imageBlock, textBlock } from "../blocks.ts";
import type { Block, ToolContent } from "../update.ts";
import { capDiff } from "./diff.ts";
import { capText, leftOut, type Budget } from "./text.ts";

const maxParts = 100;

export interface Budgets {
  text: Budget;
  images: Budget;
  patches: Budget;
}

export function capBlocks(blocks: Block[], budgets: Budgets): Block[] {
  const kept = blocks.slice(0, maxParts).map((block) => capBlock(block, budgets));
  return [...kept, ...overflowNote(blocks)];
}

export function capToolContent(parts: ToolContent[], budgets: Budgets): ToolContent[] {
  const kept = parts
    .slice(0, maxParts)
    .flatMap((part) =>
      part.type === "diff"
        ? capDiff(part, budgets.patches)
        : asToolContent(capBlock(part.content, budgets)),
    );
  return [...kept, ...overflowNote(parts).map(asToolContent)];
}

function capBlock(block: Block, budgets: Budgets): Block {
  if (block.type === "text") return textBlock(capText(block.text, budgets.text));
  if (block.data.length > budgets.images.left) return textBlock("[Image left out: too large]");
  budgets.images.left -= block.data.length;
  return imageBlock(block);
}

function overflowNote({ length }: unknown[]): Block[] {
  return length > maxParts ? [textBlock(leftOut(length - maxParts, "parts"))] : [];
}
