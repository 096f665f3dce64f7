import { isDeepStrictEqual } from "node:util";
import type { Item } from "@delta-bridge/delta-cli";
import { growthOf, type Printer } from "./printer.ts";

const sameButForContent = (one: Item, other: Item | undefined) =>
  isDeepStrictEqual({ ...one, content: null }, { ...other, content: null });

/** Prints one JSON value for each change. A message that only grew is sent as its new text. */
export function createJsonPrinter(print: (value: unknown) => void): Printer {
  const shown = new Map<string, Item>();
  return {
    print(change) {
      if (change.type === "remove") shown.delete(change.id);
      if (change.type !== "item") {
        print(change.type === "plan" ? { type: "plan", entries: change.entries } : change);
        return;
      }
      const { item } = change;
      const before = shown.get(item.id);
      shown.set(item.id, item);
      const growth = sameButForContent(item, before) && growthOf(item, before);
      print(growth ? { type: "item.append", id: item.id, text: growth.content.text } : change);
    },
    flush: () => undefined,
  };
}
