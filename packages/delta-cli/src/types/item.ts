import type { OpenSet } from "./common.ts";

/** A person or an agent. The name can fill in later. */
export interface User {
  user_id: string | null;
  name: string | null;
  actor_id?: string | null;
}

/** What every item has. */
interface ItemBase {
  id: string;
  /** The item before this one. It may arrive later. */
  after_id: string | null;
  turn_id: string | null;
  author: User | null;
  /** Epoch milliseconds. */
  created_at: number | null;
  /** Still being written. */
  open: boolean;
}

/** An item that is a message or a thought. */
export interface TextItem extends ItemBase {
  kind: "user_message" | "agent_message" | "agent_thought" | "cross_agent_message" | "land_result";
  content: { text: string };
}

/** An item that is a tool call. */
export interface ToolCallItem extends ItemBase {
  kind: "tool_call";
  content: ToolCall;
}

/** An item that tells of a subthread. */
interface SubthreadItem extends ItemBase {
  kind: "subthread_event";
  content: { text: string; event: OpenSet<"created" | "landed">; thread_id?: string | null };
}

/** An item of a kind that this package does not know. */
interface UnknownItem extends ItemBase {
  kind: "unknown";
  original_kind: string;
  content?: unknown;
}

/** Why an item or a comment was replaced by a placeholder. */
export type Unreadable = "malformed" | "too_large";

/** A placeholder, in the place of an item that could not be read. */
export interface UnreadableItem extends ItemBase {
  kind: "unreadable";
  original_kind: string | null;
  unreadable: Unreadable;
  /** Says in plain words that the item could not be read. It has none of the author's text. */
  content: { text: string };
}

/** One entry of a thread. */
export type Item = TextItem | ToolCallItem | SubthreadItem | UnknownItem | UnreadableItem;

/** Every update to one tool call, merged. Its field names are ACP's. */
export interface ToolCall {
  toolCallId?: string | null;
  name?: string | null;
  title?: string | null;
  kind?: OpenSet<"read" | "edit" | "search" | "execute" | "fetch" | "think" | "other"> | null;
  status?: OpenSet<"pending" | "in_progress" | "completed" | "failed" | "cancelled"> | null;
  content?: ToolContent[] | null;
  locations?: { path: string; line?: number | null }[] | null;
  rawInput?: unknown;
  rawOutput?: unknown;
}

/** One part of a tool call's result. */
export type ToolContent =
  | { type: "content"; content: ContentBlock }
  | {
      type: "diff";
      changes: { operation: OpenSet<"add" | "modify">; path: string }[];
      patch?: { format: string; text: string } | null;
    }
  | { type: "terminal"; terminalId: string }
  | { type: "unknown"; value: unknown };

/** Text or media in a tool call's result. */
type ContentBlock =
  | { type: "text"; text: string }
  | { type: "image" | "audio"; data: string; mimeType: string }
  | { type: "resource_link"; uri: string; name: string }
  | { type: "resource"; resource: { uri: string; text?: string | null } }
  | { type: "unknown"; value: unknown };
