import type { Item } from "@delta-bridge/delta-cli";
import { threadMarkdown } from "@delta-bridge/session/render";
import { growthOf, type Printer } from "./printer.ts";

const isRunning = (item: Item) =>
  item.kind === "tool_call" &&
  ["pending", "in_progress"].includes(item.content.status ?? "pending");

/** Prints each item once it is finished, since half a block of Markdown may read as another. */
export function createMarkdownPrinter(write: (text: string) => void): Printer {
  const held = new Map<string, Item>();
  const shown = new Map<string, Item>();
  let last: Item | undefined;
  /** A plan waits for the end of its turn, so that it is not printed at each tick. */
  let plan: Item | undefined;
  let isInTurn = false;

  function show(item: Item) {
    const before = shown.get(item.id);
    held.delete(item.id);
    shown.set(item.id, item);
    if (before && threadMarkdown([before]) === threadMarkdown([item])) return;
    const markdown = threadMarkdown([growthOf(item, before) ?? item], { after: last });
    if (!markdown) return;
    write(`${last ? "\n" : ""}${markdown}\n`);
    last = item;
  }

  function showPlan() {
    if (plan) show(plan);
    plan = undefined;
  }

  function flush() {
    held.forEach(show);
    showPlan();
  }

  return {
    print(change) {
      if (change.type === "turn") {
        flush();
        isInTurn = change.state === "running";
      }
      if (change.type === "plan") {
        plan = change.item;
        if (!isInTurn) showPlan();
      }
      if (change.type === "remove") held.delete(change.id);
      if (change.type !== "item") return;
      const { item } = change;
      // Delta may leave a message open, but one that has been followed by another item is over.
      if (!held.has(item.id) && !shown.has(item.id)) {
        for (const earlier of held.values()) if (!isRunning(earlier)) show(earlier);
      }
      if (item.kind === "tool_call" ? isRunning(item) : item.open) held.set(item.id, item);
      else show(item);
    },
    flush,
  };
}
