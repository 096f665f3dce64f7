import type { Item, TextItem } from "@delta-bridge/delta-cli";
import type { Change } from "./changes.ts";

/** Prints a thread's changes to a stream, where nothing can be taken back. */
export interface Printer {
  print(change: Change): void;
  /** Prints what was held back, and ends the last line. */
  flush(): void;
}

const isMessage = (item: Item | undefined): item is TextItem =>
  item !== undefined && ["user_message", "agent_message", "agent_thought"].includes(item.kind);

/** A message with only the text that it has gained. Undefined for any other kind of change. */
export function growthOf(item: Item, before: Item | undefined): TextItem | undefined {
  if (!isMessage(item) || !isMessage(before)) return undefined;
  const { text } = item.content;
  if (!text.startsWith(before.content.text)) return undefined;
  return { ...item, content: { text: text.slice(before.content.text.length) } };
}
