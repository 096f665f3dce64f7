import type { AgentEvent } from "./events.ts";

/** A run of past events, and the place where it ends. */
export interface HistoryEntry {
  /** Opaque and lasting: given back as `after`, it yields exactly the entries that follow. */
  cursor: string;
  events: AgentEvent[];
}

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
  /** Where the agent works. Paths inside it are shown relative to it. */
  readonly directory?: string | undefined;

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
}
