import type { Child, Comment, Item, ThreadView } from "@delta-bridge/delta-cli";
import { inertLine, inertText, itemText } from "@delta-bridge/session";
import { list, shortName } from "./words.ts";

/** One thing in the thread view, as plain text. */
export interface Entry {
  heading: string;
  /** What a comment points at. */
  quote?: string;
  body: string;
  /** Whether the body is hidden until it is asked for. */
  folded: boolean;
}

/** Undefined for an item that has nothing to show. */
export function itemEntry(item: Item): Entry | undefined {
  const text = itemText(item);
  if (!text) return undefined;
  // The marks and the indent are for a terminal. Here, elements set the parts apart.
  return {
    heading: text.heading.replace(/^▸ (.*) \[(.*)\]$/, "$1 · $2").replace(/:$/, ""),
    body: text.body.replace(/^ {2}/gm, ""),
    folded: item.kind === "tool_call" || item.kind === "agent_thought",
  };
}

export function commentEntry({ id, chain, author, target, text }: Comment): Entry {
  const name = shortName(author?.name);
  const entry = {
    heading: id === chain ? name : `${name} replied`,
    body: inertText(text),
    folded: false,
  };
  if (target?.kind === "transcript") return { ...entry, quote: inertText(target.quote ?? "") };
  if (target?.kind !== "file") return entry;
  const quote = inertText(target.regions.map((region) => region.text).join("\n"));
  return { ...entry, heading: `${name} on ${inertLine(target.path)}`, quote };
}

export const childName = ({ name, kind }: Child): string =>
  inertLine(name ?? "") || (kind === "subthread" ? "Subthread" : "Subagent");

/** Whose turn runs and who is here. */
export function activityOf(view: Pick<ThreadView, "turn" | "presence">): string {
  const { state, user } = view.turn;
  const turn = state === "running" ? `${shortName(user?.name)} is working` : "No turn is running";
  const names = [...new Set(view.presence.map(({ name }) => shortName(name)))];
  return names.length > 0 ? `${turn} · Here now: ${list(names)}` : turn;
}
