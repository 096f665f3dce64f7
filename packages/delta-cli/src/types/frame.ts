import type { OpenSet } from "./common.ts";
import type { Item, Unreadable, User } from "./item.ts";
import type { ProducerState, ProducerTurn } from "./thread.ts";

/** Lines of a file that a comment points at. */
export interface Region {
  first_line: number | null;
  last_line: number | null;
  status: OpenSet<"added" | "deleted"> | null;
  text: string;
}

/** What a comment points at. */
export type CommentTarget =
  | { kind: "transcript"; item_id: string | null; quote: string | null }
  | {
      kind: "file";
      worktree: string | null;
      path: string;
      view?: unknown;
      selected?: unknown;
      regions: Region[];
    }
  | { kind: "unknown"; original_kind: string };

/** A comment that has been delivered with a message. */
export interface Comment {
  id: string;
  /** The id of the comment that began this exchange. Only that one has a `target`. */
  chain: string;
  /** The comment that this one answers. */
  after_id: string | null;
  /** The id of the message that carried it. */
  delivered_with: string | null;
  /** Null unless it was addressed to a subthread. */
  routed_to: unknown;
  author: User | null;
  co_authors: User[];
  agent: boolean;
  /** Epoch milliseconds. */
  created_at: number | null;
  text: string;
  target: CommentTarget | null;
  /** Set on a placeholder, whose `text` says in plain words that the comment could not be read. */
  unreadable?: Unreadable;
}

/** A subagent's thread or a subthread. */
export interface Child {
  thread_id: string;
  /** What to pass to commands as this child's thread. It cannot be derived from `thread_id`. */
  reference: string;
  kind: OpenSet<"subagent" | "subthread">;
  name: string | null;
  status: OpenSet<"queued" | "running" | "syncing" | "completed" | "stopped" | "failed">;
}

/** Whose turn is running in a thread, if anyone's. */
export interface Turn {
  state: OpenSet<"idle" | "running">;
  turn_id: string | null;
  user: User | null;
}

/** A worktree that is attached to a thread. */
export interface Worktree {
  reference: string;
  name: string;
}

/** One line of `thread watch`. */
export type Frame =
  | { type: "ready"; thread_id: string; producer: ProducerState | null }
  | { type: "item"; item: Item }
  | { type: "item.append"; id: string; text: string }
  | { type: "remove"; id: string }
  | { type: "live" }
  | ({ type: "turn" } & Turn)
  | ({ type: "producer.turn" } & ProducerTurn)
  | { type: "presence"; users: User[] }
  | { type: "worktrees"; worktrees: Worktree[] }
  | { type: "comment"; comment: Comment }
  | { type: "comment.remove"; id: string }
  | { type: "children"; children: Child[] }
  | { type: "child"; child: Child }
  | { type: "child.remove"; thread_id: string };
