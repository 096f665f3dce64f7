import type { Child, Comment, Item, ThreadView, ToolCallItem } from "@delta-bridge/delta-cli";
import { authorOf, textOf } from "@delta-bridge/session/render";

/** One step of the conversation. A key always stands for the same type. */
export type Row = { key: string } & (
  | { type: "author"; name: string; isAgent: boolean; at: number | null }
  | { type: "message"; item: Item; isStreaming: boolean }
  | { type: "aside"; item: Item }
  | { type: "comment"; comment: Comment }
  | { type: "pointer"; comment: Comment }
  | { type: "child"; child: Child }
  | { type: "divider" }
);

export const DIVIDER = "divider";

/** A comment that goes further back than this many items gets a pointer from where it was made. */
const NEARBY = 5;

export const commentKey = ({ id }: Comment): string => `comment:${id}`;

export const childRow = (child: Child): Row => ({
  key: `child:${child.thread_id}`,
  type: "child",
  child,
});

const touches = (item: Item | undefined, path: string) =>
  item?.kind === "tool_call" &&
  item.content.content?.some(
    (part) =>
      part.type === "diff" &&
      part.changes.some((change) => `/${change.path.replaceAll("\\", "/")}`.endsWith(`/${path}`)),
  );

/**
 * Delta does not link a subagent to its call, but names it after the call's description. A call
 * that came without its input has that in its title.
 */
function descriptionOf({ content: { rawInput, title } }: ToolCallItem): unknown {
  const isTask = rawInput && typeof rawInput === "object" && "prompt" in rawInput;
  if (isTask && "description" in rawInput) return rawInput.description;
  return /^Subagent: (.+)/.exec(title ?? "")?.[1];
}

const startedBy = (item: Item) => (child: Child) =>
  item.kind === "tool_call"
    ? child.name === descriptionOf(item)
    : item.kind === "subthread_event" && item.content.thread_id === child.thread_id;

/** The rows that follow each item, by its index. Replies stay with the comment that they answer. */
function placeComments(items: Item[], comments: readonly Comment[]): Map<number, Row[]> {
  const placed = new Map<number, Row[]>();
  if (comments.length === 0) return placed;
  const add = (index: number, row: Row) => placed.set(index, [...(placed.get(index) ?? []), row]);
  const indexes = new Map<string | null, number>(items.map(({ id }, index) => [id, index]));
  const chains = new Map<string, number>();

  function targetOf({ target }: Comment, made: number): number {
    if (target?.kind === "transcript") return indexes.get(target.item_id) ?? made;
    if (target?.kind !== "file") return made;
    for (let index = made; index >= 0; index--) {
      if (touches(items[index], target.path)) return index;
    }
    return made;
  }

  for (const comment of comments) {
    const made = indexes.get(comment.delivered_with) ?? items.length - 1;
    const index = chains.get(comment.chain) ?? targetOf(comment, made);
    chains.set(comment.chain, index);
    add(index, { key: commentKey(comment), type: "comment", comment });
    if (made - index > NEARBY) add(made, { key: `to:${comment.id}`, type: "pointer", comment });
  }
  return placed;
}

/**
 * The thread in reading order, with a divider after the item `seenId`. `strays` are the children
 * that no item accounts for.
 */
export function rowsOf(view: ThreadView, seenId?: string): { rows: Row[]; strays: Child[] } {
  const items = view.items();
  const comments = placeComments(items, view.comments);
  const rows = comments.get(-1) ?? [];
  const strays = [...view.children];
  let speaker: string | undefined;

  for (const [index, item] of items.entries()) {
    const { id, kind, created_at: at } = item;
    const isAside = kind === "tool_call" || kind === "agent_thought";
    if (kind === "tool_call" || /\S/.test(textOf(item))) {
      const name = authorOf(item);
      const isAgent = (item.kind === "unreadable" ? item.original_kind : kind) !== "user_message";
      const by = `${isAgent}:${name}`;
      if (by !== speaker) rows.push({ key: `by:${id}`, type: "author", name, isAgent, at });
      speaker = by;
      const isStreaming = item.open && item.turn_id === view.turn.turn_id;
      rows.push(
        isAside
          ? { key: `aside:${id}`, type: "aside", item }
          : { key: `message:${id}`, type: "message", item, isStreaming },
      );
    }
    const started = strays.findIndex(startedBy(item));
    if (started !== -1) {
      // The child's own conversation has all that its call has, except for a failure.
      if (item.kind === "tool_call" && item.content.status !== "failed") rows.pop();
      rows.push(...strays.splice(started, 1).map(childRow));
    }
    rows.push(...(comments.get(index) ?? []));
    if (id === seenId && index < items.length - 1) {
      rows.push({ key: DIVIDER, type: "divider" });
      speaker = undefined;
    }
  }
  return { rows, strays };
}
