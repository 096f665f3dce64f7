import type { ThreadView } from "@delta-bridge/delta-cli";
import type { Session, SessionOptions } from "../api.ts";
import type { Problem } from "../problems.ts";
import type { SharedThread } from "../state.ts";

/** Options of `trackUnread`. */
export interface UnreadOptions extends Pick<SessionOptions, "delta" | "stateDirectory" | "clock"> {
  scope: string;
  /** The id of the last item that was read, if the app kept one before. Asked at a thread's first count. */
  lastSeen?: (threadId: string) => string | undefined;
  /** Called after a change of `threads`. */
  onChange: () => void;
}

/** Something that a teammate wrote, and that has not been read. */
export interface UnreadItem {
  /** The id of the item or the comment. */
  id: string;
  /** `agent` is the whole answer of a teammate's agent to one prompt. */
  kind: "message" | "comment" | "agent";
  /** The person who wrote it, or whose agent did. Remote text. */
  from: string;
  /** How it begins. Remote text. It is never saved, so it is empty until the thread has been looked into. */
  excerpt: string;
  /** False until `markAnnounced()`. What was there before the first count is never announced. */
  isAnnounced: boolean;
}

/** A thread that is shared, joined or followed, and what is new in it. */
export interface UnreadThread {
  id: string;
  /** What to ask Delta for it by. */
  reference: string;
  /** Remote text. */
  title: string | null;
  role: SharedThread["role"];
  chatId: string | null;
  /** Oldest first. Empty for a thread that can no longer be opened. */
  unread: readonly UnreadItem[];
  /** Why the last look into it failed, if it did. */
  problem: Problem | null;
}

/** What is new in the threads of one scope. It survives a restart. */
export interface UnreadTracker {
  readonly threads: UnreadThread[];
  /** Whether to watch and check threads unasked. At first it does not, and so starts no process. */
  setActive(isActive: boolean): void;
  /** Tells of an open session, whose thread is then watched and not checked. Returns how to undo that. */
  attach(session: Session): () => void;
  /** Reads again which threads there are, as after ending one outside an attached session. */
  refresh(): Promise<void>;
  /** Looks now into each thread that is not being watched, one at a time. Never rejects. */
  check(signal?: AbortSignal): Promise<void>;
  /** Counts a thread that is on show. Undefined until its marks have loaded. Cheap on every frame. */
  unreadIn(view: ThreadView): readonly UnreadItem[] | undefined;
  /** Without ids, all that has been counted in the thread. */
  markRead(threadId: string, ids?: string[]): void;
  markAnnounced(): void;
  /** Stops for good. Resolves once its processes are gone and all is saved. */
  close(): Promise<void>;
}
