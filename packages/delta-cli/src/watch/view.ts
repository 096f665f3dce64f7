import type { Child, Comment, Turn, Worktree } from "../types/frame.ts";
import type { Item, User } from "../types/item.ts";
import type { ProducerTurn } from "../types/thread.ts";
import type { Changes } from "./changes.ts";
import type { WatchEvent } from "./keep-watching.ts";
import { createOrderedEntries } from "./ordered-entries.ts";

/** A thread as its frames have described it so far. */
export interface ThreadView {
  /** Takes what `watch` or `keepWatching` yields. A `ready` frame begins a fresh snapshot. */
  apply(frame: WatchEvent): void;
  /** In reading order. A changed item is a new object; the others keep their identity. */
  items(): Item[];
  /**
   * The items from the first one that has changed since `last`, which is this call's earlier answer.
   * Without one, or with one from another snapshot, it gives them all.
   */
  changesSince(last?: Changes<Item>): Changes<Item>;
  /** The canonical id, whichever link or reference was watched. */
  readonly threadId: string | undefined;
  /** The snapshot is complete and the connection is up. */
  readonly live: boolean;
  readonly turn: Turn;
  /** The watching producer's own turn. Only the status `superseded` proves a takeover. */
  readonly producerTurn: ProducerTurn | null;
  readonly presence: readonly User[];
  readonly worktrees: readonly Worktree[];
  /** Each reply follows the comment that it answers. The same array until a comment changes. */
  readonly comments: readonly Comment[];
  /** The same array until a child changes. */
  readonly children: readonly Child[];
}

/** An empty view, to apply frames to. */
export function createThreadView(): ThreadView {
  let items = createOrderedEntries<Item>();
  let comments = createOrderedEntries<Comment>();
  let children = new Map<string, Child>();
  let commentList: Comment[] | undefined;
  let childList: Child[] | undefined;

  const view = {
    ...blankState(),
    apply,
    items: () => items.list(),
    changesSince: (last?: Changes<Item>) => items.changesSince(last),
    get comments() {
      return (commentList ??= comments.list());
    },
    get children() {
      return (childList ??= [...children.values()]);
    },
  };

  function apply(frame: WatchEvent): void {
    switch (frame.type) {
      case "ready":
        items = createOrderedEntries();
        comments = createOrderedEntries();
        children = new Map();
        commentList = childList = undefined;
        Object.assign(view, blankState());
        view.threadId = frame.thread_id;
        view.producerTurn = frame.producer?.turn ?? null;
        break;
      case "live":
      case "disconnected":
        view.live = frame.type === "live";
        break;
      case "item":
        items.set(frame.item);
        break;
      case "item.append": {
        const item = items.get(frame.id);
        if (item) items.set(withSuffix(item, frame.text));
        break;
      }
      case "remove":
        items.remove(frame.id);
        break;
      case "turn":
        view.turn = { state: frame.state, turn_id: frame.turn_id, user: frame.user };
        break;
      case "producer.turn":
        view.producerTurn = { sequence: frame.sequence, status: frame.status };
        break;
      case "presence":
        view.presence = frame.users;
        break;
      case "worktrees":
        view.worktrees = frame.worktrees;
        break;
      case "comment":
        comments.set(frame.comment);
        commentList = undefined;
        break;
      case "comment.remove":
        comments.remove(frame.id);
        commentList = undefined;
        break;
      case "children":
        children = new Map(frame.children.map((child) => [child.thread_id, child]));
        childList = undefined;
        break;
      case "child":
        children.set(frame.child.thread_id, frame.child);
        childList = undefined;
        break;
      case "child.remove":
        children.delete(frame.thread_id);
        childList = undefined;
        break;
    }
  }

  return view;
}

function blankState(): Omit<
  ThreadView,
  "apply" | "items" | "changesSince" | "comments" | "children"
> {
  return {
    threadId: undefined,
    live: false,
    turn: { state: "idle", turn_id: null, user: null },
    producerTurn: null,
    presence: [],
    worktrees: [],
  };
}

function withSuffix(item: Item, suffix: string): Item {
  if (item.kind === "tool_call" || item.kind === "unknown" || item.kind === "unreadable")
    return item;
  const text = item.content.text + suffix;
  if (item.kind === "subthread_event") return { ...item, content: { ...item.content, text } };
  return { ...item, content: { text } };
}
