/** An image in a prompt or a tool's result. */
export interface Image {
  /** Base64, without a `data:` prefix. */
  data: string;
  mimeType: string;
}

/** One hunk of a unified diff. Each line begins with a space, `+`, `-` or `\`. */
export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  lines: string[];
}

/** A change to the file at an absolute path. `oldText` is null for a new file. */
export type FileChange = {
  path: string;
  /** Where the file was, if it has moved. */
  oldPath?: string;
  /** The file is gone. */
  isDeleted?: boolean;
  /** The texts or hunks are only a part of the file, at a place that is not known. */
  isExcerpt?: boolean;
} & (
  | { oldText: string | null; newText: string }
  | {
      /** Empty if what changed is not known. */
      hunks: Hunk[];
      /** The file's text before the change. It tells whether a note was private, and is never sent. */
      original?: string;
    }
);

/** Chooses a tool call's icon in Delta. */
export type ToolKind = "read" | "edit" | "search" | "execute" | "fetch" | "think" | "other";

/** Why a turn ended. */
export type StopReason = "end_turn" | "cancelled" | "refusal" | "error";

/** Opens a turn. */
export interface TurnStartEvent {
  type: "turn_start";
  /** Only a turn that a person has just asked for takes the thread. Default: `person`. */
  origin?: "person" | "follow_up" | "unattended";
  /** The conversation that this turn continues, if it continues one. */
  conversationId?: string | undefined;
}

/** Closes the turn, with whatever it left open. */
export interface TurnEndEvent {
  type: "turn_end";
  /** Default: `end_turn`. */
  stopReason?: StopReason;
  /** What went wrong, when the reason is `error`. */
  error?: string;
}

/** What a person typed. In a live turn it follows `turn_start`. */
export interface UserMessageEvent {
  type: "user_message";
  id: string;
  text: string;
  images?: Image[];
}

/** What the agent says or thinks. */
export interface AgentTextEvent {
  type: "agent_message" | "agent_thought";
  /** Unique in the conversation. Repeating it replaces the text. */
  id: string;
  /** The whole text so far, never a chunk. */
  text: string;
  /** True while the text is still streaming in, and for good if its turn died before it was whole. */
  partial?: boolean;
}

/** A tool has been called. It stays open until its result. */
export interface ToolCallEvent {
  type: "tool_call";
  id: string;
  name: string;
  input?: unknown;
  /** Sent only where the call's input is. Otherwise the title is built from the kind and the files. */
  title?: string;
  kind?: ToolKind;
  /** With the kind `read` or `edit`: all the files that it reads or edits. A private one withholds any call. */
  paths?: string[];
  /** The call was made before the chat was shared. A session sets this on a turn that it catches up with. */
  isBeforeShare?: boolean;
}

/** Closes a tool call. */
export interface ToolResultEvent {
  type: "tool_result";
  /** The id of the call. */
  id: string;
  output: string;
  failed?: boolean;
  images?: Image[];
  changes?: FileChange[];
  /** Made up to close a call that died. It holds nothing from the tool, so it is never withheld. */
  synthetic?: boolean;
}

/** One step of a plan. */
export interface PlanEntry {
  text: string;
  status: "pending" | "in_progress" | "completed";
}

/** The agent's to-do list. It replaces the whole list before it, and an empty one clears that. */
export interface PlanEvent {
  type: "plan";
  entries: PlanEntry[];
}

/**
 * A change to one step, for an agent that never gives its whole list. A session keeps the list, and
 * ignores a step whose text it was never given. A new step after a finished list begins another.
 */
export interface PlanStepEvent {
  type: "plan_step";
  stepId: string;
  text?: string | undefined;
  /** Default: as it was, or `pending`. */
  status?: PlanEntry["status"] | "deleted" | undefined;
}

/** Something that happened beside the conversation, such as the end of a background task. */
export interface NoticeEvent {
  type: "notice";
  severity: "info" | "warning" | "error";
  /** Always sent, so it must hold no command, no output and no file's name. */
  title: string;
  /** May quote a command. Sent only where commands and their output are. */
  description?: string;
}

/** The chat has a new title. */
export interface TitleEvent {
  type: "title";
  title: string;
}

/** The chat has gained an id, or one of its own turns has given the conversation a new one. */
export interface IdentityEvent {
  type: "identity";
  chatId?: string | undefined;
  conversationId?: string | undefined;
}

/** An agent that another has started, and that gets a thread of its own. */
export interface Subagent {
  /** Unique among the subagents of its parent, and the same live and in history. */
  id: string;
  /** What it was asked to do, in a few words. */
  name: string;
  /** Whether it works in its parent's checkouts, in copies of them, or in none. Default: `shared`. */
  files?: "shared" | "isolated" | "none";
}

/**
 * One event of a subagent, whose first event creates its thread. It has turns like any agent, and
 * its `user_message` is the prompt from its parent. A nested subagent's events are wrapped twice.
 */
export interface SubagentEvent extends Subagent {
  type: "subagent";
  event: AgentEvent;
}

/** An event that becomes an item in the thread. */
export type ContentEvent = UserMessageEvent | AgentTextEvent | ToolCallEvent | ToolResultEvent;

/** Anything that an agent reports. */
export type AgentEvent =
  | ContentEvent
  | PlanEvent
  | PlanStepEvent
  | NoticeEvent
  | TurnStartEvent
  | TurnEndEvent
  | TitleEvent
  | IdentityEvent
  | SubagentEvent;
