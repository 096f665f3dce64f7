import type { Block } from "../append/record.ts";
import type { Oddity } from "../thread/events.ts";
import type { Visibility } from "../thread/state.ts";
import type { NewComment } from "./comments.ts";

/** The fields of an ACP tool call. Using a `toolCallId` again updates that call. */
export interface NewToolCall {
  toolCallId?: string;
  title?: string;
  name?: string;
  kind?: string;
  /** Default: `completed`, or `in_progress` if the call is `open`. */
  status?: string;
  rawInput?: unknown;
  rawOutput?: unknown;
  content?: Block[];
  open?: boolean;
}

/**
 * A person using the Delta app. Each call throws the error that the CLI would report, as for
 * missing access.
 */
export interface Teammate {
  /** Starts a turn with a message, taking over whoever is working. Returns the item's ID. */
  send(thread: string, text: string): string;
  /** Their agent's text in that turn. An open one can grow by `edit`. Returns the item's ID. */
  reply(thread: string, text: string, options?: { open?: boolean }): string;
  /** Their agent's tool call in that turn. Returns the item's ID. */
  toolCall(thread: string, call: NewToolCall): string;
  /** Ends their turn, if they still have it. */
  finish(thread: string): void;
  /** Ends the running turn, whoever has it. */
  stop(thread: string): void;
  /** Delivers a comment with a message that has no text and takes no turn. Returns its ID. */
  comment(thread: string, comment: NewComment): string;
  /**
   * Adds a malformed or oversized item or comment, to test readers. It starts no turn. Returns its
   * ID.
   */
  addOddity(thread: string, oddity: Oddity): string;
  /** Replaces the text of a message or a comment. */
  edit(thread: string, id: string, text: string): void;
  /** Removes an item or a comment. */
  remove(thread: string, id: string): void;
  /** Attaches a Git checkout and syncs it once; call again to sync again. Returns its reference. */
  attachWorktree(thread: string, checkoutDirectory: string): string;
  detachWorktree(thread: string, reference: string): void;
  /** Starts a subthread, and returns its reference. */
  createChild(thread: string, name: string): string;
  /** Takes a child off the thread's list. */
  removeChild(thread: string, reference: string): void;
  /**
   * Saves this computer's rejected records in a new thread, then drops them from this one. Returns
   * the new thread's ID.
   */
  forkAndRestore(thread: string): string;
  /** Drops this computer's rejected records, and goes back to the server's copy. */
  discardChanges(thread: string): void;
  /** Changes who can open an uploaded thread. Only the owner can, and no watch is told. */
  setAudience(thread: string, visibility: Visibility): void;
  /** Shuts a user out until they are invited again. Only the owner can. */
  revoke(thread: string, user: string): void;
}
