import { CommandError } from "../errors.ts";
import type { Comment } from "../thread/events.ts";
import type { ThreadState } from "../thread/state.ts";
import type { Item } from "../watch/item.ts";

/** A comment on the conversation, on lines of a file, or in answer to another comment. */
export type NewComment = { text: string } & (
  | {
      quote?: string;
      /** Default: the latest item that holds the quote. */
      itemId?: string;
    }
  | { path: string; firstLine: number; lastLine: number; lines: string | string[] }
  | { replyTo: string }
);

export const unknownId = (id: string): CommandError =>
  new CommandError("invalid_reference", `the thread has no such item or comment: ${id}`);

/** Where a comment goes. Only the first of a chain has a target. */
export function placeComment(
  id: string,
  comment: NewComment,
  { items, comments, state }: { items: Item[]; comments: Comment[]; state: ThreadState },
): Pick<Comment, "chain" | "after_id" | "target"> {
  if ("replyTo" in comment) {
    const answered = comments.find(({ id }) => id === comment.replyTo);
    if (!answered) throw unknownId(comment.replyTo);
    return { chain: answered.chain, after_id: answered.id, target: null };
  }

  const root = { chain: id, after_id: null };
  if ("path" in comment) {
    const { path, firstLine, lastLine, lines } = comment;
    const text = [lines].flat().join("\n");
    const regions = [{ first_line: firstLine, last_line: lastLine, status: "unchanged", text }];
    const worktree = state.worktrees[0]?.reference ?? null;
    return {
      ...root,
      target: { kind: "file", worktree, path, view: "file", selected: null, regions },
    };
  }

  const { quote = "", itemId } = comment;
  const holdsQuote = ({ content: { text } }: Item) =>
    quote !== "" && typeof text === "string" && text.includes(quote);
  const item = items.filter(itemId ? ({ id }) => id === itemId : holdsQuote).at(-1);
  if (itemId && !item) throw unknownId(itemId);
  return { ...root, target: { kind: "transcript", item_id: item?.id ?? null, quote } };
}
