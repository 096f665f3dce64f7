import { existsSync } from "node:fs";
import {
  type Agent,
  explain,
  hasPending,
  type Problem,
  type Session,
  type SessionState,
} from "@delta-bridge/session";
import { connectedOf, threadOf } from "./state.ts";
import { folderGone, threadTitle, WAIT_FOR_LOCK } from "./text.ts";

export type CloseOptions = Parameters<Session["close"]>[0];

export interface ChatOptions {
  open(agent: Agent): Promise<Session>;
  onChange(): void;
  /** Called once a chat's session is open. What it returns is called when the chat closes. */
  onSession?(session: Session): () => void;
  /** Called when a turn starts in a chat whose folder is gone. BojuBot itself says only "ENOENT". */
  onMissingFolder?(problem: Problem): void;
  /**
   * Called when a chat closes with unsent records, or with requests that Delta has not confirmed.
   */
  onUnfinished?(): void;
  /** Called after each change of a chat's state, with the state that it had before. */
  onState?(chat: OpenChat, before: SessionState | undefined): void;
}

/**
 * Replaces the cure for `locked`: an open session waits for the lock, so there is nothing to retry.
 */
const withOwnCure = (state: SessionState): SessionState =>
  state.kind === "unavailable" && state.problem.code === "locked"
    ? { ...state, problem: { ...state.problem, cure: WAIT_FOR_LOCK } }
    : state;

/** One BojuBot chat or followed thread, with its session, for as long as it is open. */
export class OpenChat {
  readonly agent: Agent;
  readonly session: Promise<Session>;
  /** Undefined while the session is opening. */
  state: SessionState | undefined;
  readonly #options: ChatOptions;
  #busy = false;
  #onIdle: (() => void) | undefined;
  #releaseSession: (() => void) | undefined;
  readonly #unsubscribe: (() => void) | undefined;

  constructor(agent: Agent, options: ChatOptions) {
    const show = (state: SessionState) => {
      const before = this.state;
      this.state = state;
      options.onState?.(this, before);
      options.onChange();
    };
    this.#options = options;
    this.agent = agent;
    this.session = options.open(agent);
    this.session.then(
      (session) => {
        this.#releaseSession = options.onSession?.(session);
        session.subscribe((state) => show(withOwnCure(state)));
        show(withOwnCure(session.state));
      },
      (error: unknown) => show({ kind: "unavailable", problem: explain(error) }),
    );
    this.#unsubscribe = agent.subscribe?.(({ type }) => {
      if (type === "turn_start") {
        this.#busy = true;
        const problem = this.missingFolder;
        if (problem) options.onMissingFolder?.(problem);
      }
      if (type === "turn_end") {
        this.#busy = false;
        this.#onIdle?.();
        this.#onIdle = undefined;
      }
    });
  }

  /** The thread's title, or else the chat's own. */
  get title(): string {
    return threadTitle(threadOf(this.state)?.title ?? this.agent.title);
  }

  /** The problem to show if the chat's working folder was deleted, moved or renamed. */
  get missingFolder(): Problem | undefined {
    const { directory } = this.agent;
    return directory === undefined || existsSync(directory) ? undefined : folderGone(directory);
  }

  get busy(): boolean {
    return this.#busy;
  }

  /** Whether closing would have something to deliver. */
  get hasWorkLeft(): boolean {
    const connected = connectedOf(this.state);
    const isSending = connected !== undefined && (this.#busy || connected.unsent > 0);
    return isSending || hasPending(threadOf(this.state));
  }

  /** Calls back now, or when the running turn ends. A later call replaces one that is waiting. */
  whenIdle(callback: () => void): void {
    if (this.#busy) this.#onIdle = callback;
    else callback();
  }

  /** Never rejects: what could not be delivered stays on this device for next time. */
  async close(options?: CloseOptions): Promise<void> {
    this.#unsubscribe?.();
    try {
      // If the session failed to open, the chat's state already shows that.
      const session = await this.session.catch(() => undefined);
      this.#releaseSession?.();
      const closed = await session?.close(options);
      if (closed?.unsent || hasPending(threadOf(session?.state))) this.#options.onUnfinished?.();
    } catch (error) {
      console.error("Delta Bridge could not close a chat's session.", error);
    }
  }
}
