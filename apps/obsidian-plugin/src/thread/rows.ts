import type { Changes, Child, Comment, Item, ThreadView } from "@delta-bridge/delta-cli";
import { authorOf, planOf, textOf, type Plan } from "@delta-bridge/session/render";
import { isSame } from "../ui/keyed.ts";
import { ItemIndex } from "./item-index.ts";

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

const DIVIDER = "divider";

/** A comment that goes further back than this many items gets a pointer from where it was made. */
const NEARBY = 5;

export const commentKey = ({ id }: Pick<Comment, "id">): string => `comment:${id}`;

export const childRow = (child: Child): Row => ({
  key: `child:${child.thread_id}`,
  type: "child",
  child,
});

type Thread = Pick<ThreadView, "comments" | "children" | "turn">;

/** The children, comments and divider after each item, by its index (-1 if there are no items). */
type Notes = Map<number, Row[]>;

/** What the places of the notes depend on, other than the items that they name. */
interface Placing extends Pick<Thread, "comments" | "children"> {
  /** The index of the item that the divider follows. */
  divider: number | undefined;
  /** The index of the last item, if a comment is placed by it for want of its own message. */
  last?: number;
}

/** Places children, then comments, then the divider. A reply stays with what it answers. */
function placeNotes(index: ItemIndex, { children, comments, divider }: Placing) {
  const notes: Notes = new Map();
  const strays: Child[] = [];
  const chains = new Map<string, number>();
  const last = index.items.length - 1;
  let dependsOnLast = false;
  const add = (at: number, row: Row) => notes.get(at)?.push(row) ?? notes.set(at, [row]);

  function targetOf({ target }: Comment, made: number): number | undefined {
    if (target?.kind === "transcript") return index.withId(target.item_id);
    return target?.kind === "file" ? index.lastEditOf(target.path, made) : undefined;
  }

  for (const child of children) {
    const at = index.startsOf(child).find((start) => !notes.has(start));
    if (at === undefined) strays.push(child);
    else add(at, childRow(child));
  }
  for (const comment of comments) {
    const message = index.withId(comment.delivered_with);
    const made = message ?? last;
    dependsOnLast ||= message === undefined;
    const at = chains.get(comment.chain) ?? targetOf(comment, made) ?? made;
    chains.set(comment.chain, at);
    add(at, { key: commentKey(comment), type: "comment", comment });
    if (made - at > NEARBY) add(made, { key: `to:${comment.id}`, type: "pointer", comment });
  }
  if (divider !== undefined) add(divider, { key: DIVIDER, type: "divider" });
  const placing: Placing = { children, comments, divider, ...(dependsOnLast && { last }) };
  return { notes, strays, placing };
}

function firstDifference(before: Notes, after: Notes): number {
  let first = Infinity;
  for (const at of [...before.keys(), ...after.keys()]) {
    const [old = [], rows = []] = [before.get(at), after.get(at)];
    const isKept = old.length === rows.length && old.every((row, n) => isSame(row, rows[n] ?? {}));
    if (!isKept) first = Math.min(first, at);
  }
  return first;
}

/**
 * A thread in reading order. An update redoes the rows from the first changed item on, so what
 * happens at the end costs the same however many items come before.
 */
export class ThreadRows {
  /** Changed in place. */
  readonly rows: Row[] = [];
  /** The children that no item accounts for. */
  strays: Child[] = [];
  readonly #index = new ItemIndex();
  /** After each item: how many rows there are, and who spoke last. */
  readonly #ends: { length: number; speaker: string | undefined }[] = [];
  #notes: Notes = new Map();
  #placing: Placing | undefined;
  #turnId: string | null = null;

  /** The current plan, which has no row. Nor have the earlier ones. */
  get plan(): Plan {
    return this.#index.plan;
  }

  /** Puts a divider after the item `seenId`. Returns how many rows at the start are as they were. */
  update(changes: Changes<Item>, thread: Thread, seenId?: string): number {
    const areNotesStale = this.#index.update(changes);
    const firstMoved = this.#updateNotes(thread, seenId, areNotesStale);
    const turns = thread.turn.turn_id === this.#turnId ? [] : [this.#turnId, thread.turn.turn_id];
    const streams = turns.flatMap((turnId) => this.#index.firstOpenIn(turnId) ?? []);
    const changed = Math.min(changes.from, firstMoved, ...streams);
    const from = Math.max(changed, 0);
    this.#turnId = thread.turn.turn_id;

    this.#ends.length = from;
    const kept = (this.rows.length = this.#ends.at(-1)?.length ?? 0);
    if (from === 0) this.rows.push(...(this.#notes.get(-1) ?? []));
    for (const item of this.#index.items.slice(from)) this.#add(item);
    return kept;
  }

  /** Whether there are rows from `start` on, and none of them shows anything finished. */
  isOnlyWritingFrom(start: number): boolean {
    const isOpen = (row: Row) => row.type === "author" || ("item" in row && row.item.open);
    return start > 0 && start < this.rows.length && this.rows.slice(start).every(isOpen);
  }

  /** The row of a comment or an item. An item that draws nothing has the row nearest to it. */
  keyOf(id: string): string | undefined {
    const at = this.#index.withId(id);
    if (at === undefined) return this.rows.find(({ key }) => key === commentKey({ id }))?.key;
    const start = this.#ends[at - 1]?.length ?? 0;
    const [first, second] = this.rows.slice(start, start + 2);
    return ((first?.type === "author" ? second : first) ?? this.rows.at(-1))?.key;
  }

  /** Places the notes again if any can have moved. Returns the first item whose notes differ. */
  #updateNotes({ comments, children }: Thread, seenId: string | undefined, isStale: boolean) {
    const last = this.#index.items.length - 1;
    const seen = this.#index.withId(seenId) ?? last;
    const now = { comments, children, divider: seen < last ? seen : undefined, last };
    if (!isStale && this.#placing && isSame(this.#placing, now)) return Infinity;
    const { notes, strays, placing } = placeNotes(this.#index, now);
    const first = firstDifference(this.#notes, notes);
    [this.#notes, this.strays, this.#placing] = [notes, strays, placing];
    return first;
  }

  #add(item: Item): void {
    const { rows } = this;
    const { id, kind, created_at: at } = item;
    const notes = this.#notes.get(this.#ends.length) ?? [];
    let speaker = this.#ends.at(-1)?.speaker;
    if (kind === "tool_call" || (/\S/.test(textOf(item)) && !planOf(item))) {
      const name = authorOf(item);
      const isAgent = (item.kind === "unreadable" ? item.original_kind : kind) !== "user_message";
      const by = `${isAgent}:${name}`;
      if (by !== speaker) rows.push({ key: `by:${id}`, type: "author", name, isAgent, at });
      speaker = by;
      // A subagent's row replaces the call that started it, unless that call failed.
      const givesWay =
        item.kind === "tool_call" && item.content.status !== "failed" && notes[0]?.type === "child";
      if (!givesWay) rows.push(this.#rowOf(item));
    }
    rows.push(...notes);
    if (notes.at(-1)?.type === "divider") speaker = undefined;
    this.#ends.push({ length: rows.length, speaker });
  }

  #rowOf(item: Item): Row {
    const { id, kind, open, turn_id } = item;
    return kind === "tool_call" || kind === "agent_thought"
      ? { key: `aside:${id}`, type: "aside", item }
      : {
          key: `message:${id}`,
          type: "message",
          item,
          isStreaming: open && turn_id === this.#turnId,
        };
  }
}
