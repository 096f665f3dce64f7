import type { AgentEvent, Subagent } from "./events.ts";
import type { FileRules } from "./file-rules.ts";

/** A run of past events, and the place where it ends. */
export interface HistoryEntry {
  /**
   * Opaque and lasting: given back as `after`, it yields exactly the entries that follow. A result
   * among them whose call came before may be preceded by that call again.
   */
  cursor: string;
  events: AgentEvent[];
  /**
   * Subagents that these events started. One that may have said more since `after` is given again,
   * in an entry with that same cursor and no events: it has a cursor of its own.
   */
  subagents?: SubagentHistory[];
}

/** A subagent from the past, with its own history. */
export interface SubagentHistory extends Subagent {
  history(options: HistoryOptions): AsyncIterable<HistoryEntry>;
}

/** A prompt that a person has typed, and that the agent has not been given yet. */
export interface HeldPrompt {
  /** False when nothing can be put before this prompt, as with a slash command. */
  takesContext: boolean;
  /** Aborts when the prompt stops waiting: the user pressed Stop, or the chat was closed. */
  signal: AbortSignal;
}

/** Whether a held prompt runs, and with what before it. */
export type PromptDecision =
  | {
      kind: "release";
      /** What teammates did, to go before the prompt. It holds no `<`, so it can close no tag. */
      context?: string;
      /** The chat is in someone else's thread: leave out the user's own memory and open files. */
      withoutPersonalContext?: boolean;
    }
  | { kind: "refuse"; message: string };

/** Answers without a promise when there is nothing to wait for. */
export type PromptGate = (prompt: HeldPrompt) => PromptDecision | Promise<PromptDecision>;

/** Where a fresh chat works, and what it is called. */
export interface FreshStart {
  directory: string;
  title: string;
}

/** Which part of a history to read. */
export interface HistoryOptions {
  /** The cursor of the last entry that is already recorded. */
  after?: string;
  signal?: AbortSignal;
}

/** One conversation with a coding agent: all that an adapter has to provide. */
export interface Agent {
  /** Shown in Delta as the author of the agent's output. */
  readonly name: string;
  /** The host's lasting id for this chat. With one, a shared chat resumes after a restart. */
  readonly chatId?: string | undefined;
  /** The conversation that the model would continue, where the host tells it from the chat. */
  readonly conversationId?: string | undefined;
  readonly title?: string | undefined;
  /** Where the agent works. Without a shared folder, only files inside it are named, or their edits sent. */
  readonly directory?: string | undefined;
  /** The host's own files and folders, whose content stays out of the thread and off the mount. */
  readonly privatePaths?: readonly string[] | undefined;
  /** Front matter properties that make a note private when they are true, as `private` does. */
  readonly privateProperties?: readonly string[] | undefined;
  /** Which of teammates' files the host would run or obey, so that they wait for the user. */
  readonly fileRules?: FileRules | undefined;
  /**
   * Promises that no two items of the chat share an id, across restarts too. An id that comes again
   * then replaces its item, however old. By default it does so only within its turn.
   */
  readonly hasUniqueIds?: boolean | undefined;

  /**
   * Reports events until the returned function is called. A turn in progress is replayed from its
   * start before this returns. A stored chat, which has only a history, leaves it out.
   */
  subscribe?(listener: (event: AgentEvent) => void): () => void;

  /**
   * All that came before what `subscribe` would report now, oldest first. The boundary is fixed by
   * this call, however late the entries are read.
   */
  history?(options: HistoryOptions): AsyncIterable<HistoryEntry>;

  /** Stops the turn in progress, if there is one, and the automatic follow-ups that it leads to. */
  stop?(): void;

  /**
   * Holds each typed prompt until `gate` decides, until the returned function is called. A released
   * prompt is the next `turn_start`. Automatic follow-ups do not pass the gate.
   */
  holdPrompts?(gate: PromptGate): () => void;

  /**
   * Replaces this chat with an empty one that works in `directory` and has none of the user's own
   * context. Rejects, leaving this chat as it was, if the host is busy or cannot do that.
   */
  startAfresh?(options: FreshStart): Promise<Agent>;
}
