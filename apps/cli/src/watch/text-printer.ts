import type { Item } from "@delta-bridge/delta-cli";
import {
  inertLine,
  itemText,
  planText,
  turnText,
  type ItemText,
  type Plan,
} from "@delta-bridge/session/render";
import type { Style } from "../output.ts";
import type { Printer } from "./printer.ts";

/** Prints each word once: a streaming message grows in place, and a tool call reports its status. */
export function createTextPrinter(write: (text: string, style?: Style) => void): Printer {
  const shown = new Map<string, ItemText>();
  /** The item at whose end the cursor stands. */
  let current: string | undefined;
  let separator = "";
  let plan: Plan = [];

  function startBlock([heading, body]: [string, string?], id?: string) {
    write(separator);
    write(heading, "bold");
    write(`${body ? `\n${body}` : ""}${id === undefined ? "\n" : ""}`);
    separator = id === undefined ? "\n" : "\n\n";
    current = id;
  }

  function printItem(item: Item) {
    const now = itemText(item);
    if (!now) return;
    const before = shown.get(item.id);
    shown.set(item.id, now);
    const isMessage = item.kind !== "tool_call";
    const openId = isMessage ? item.id : undefined;

    if (!before) {
      startBlock([now.heading, now.body], openId);
      return;
    }
    if (!now.body.startsWith(before.body)) {
      startBlock([`${now.heading} (revised)`, now.body], openId);
      return;
    }
    const added = now.body.slice(before.body.length);
    const rest = added.replace(/^\n+/, "").replace(/^ {0,2}(?=.)/, "  ");
    if (current === item.id) write(added);
    else if (isMessage && added) startBlock([`${now.heading} (continued)`, rest], openId);
    else if (!isMessage && (added || now.heading !== before.heading))
      startBlock([now.heading, rest]);
  }

  return {
    print(change) {
      if (change.type === "item") printItem(change.item);
      if (change.type === "plan") {
        const { heading, body } = planText(change.entries, plan);
        startBlock([heading, body]);
        plan = change.entries;
      }
      if (change.type === "subthread") {
        const { name, reference } = change.child;
        startBlock([`── Subthread: ${inertLine(name ?? "")}`, `  ${inertLine(reference)}`]);
      }
      if (change.type === "turn") startBlock([`── ${turnText(change)}`]);
      if (change.type === "remove") {
        const heading = shown.get(change.id)?.heading;
        if (heading) startBlock([`${heading} (removed)`]);
        shown.delete(change.id);
      }
    },
    flush() {
      if (current === undefined) return;
      write("\n");
      separator = "\n";
      current = undefined;
    },
  };
}
