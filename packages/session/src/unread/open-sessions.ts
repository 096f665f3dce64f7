import type { ThreadView } from "@delta-bridge/delta-cli";
import type { Session } from "../api.ts";
import { SessionError } from "../problems.ts";
import type { SessionState } from "../state.ts";

interface Hooks {
  /** Hears each change of a watched thread. */
  onView(view: ThreadView): void;
  /** Called when a thread may have come or gone, or is no longer watched. */
  onChange(): void;
}

interface Watch {
  threadId: string;
  view?: ThreadView;
  /** A watch that has failed reports nothing more, so its thread is checked like a closed chat's. */
  isBroken: boolean;
  stop(): void;
}

/** The parts of a state that affect the list of threads. Undefined for a chat without one. */
function standingOf(state: SessionState) {
  const thread = "thread" in state ? state.thread : null;
  return thread ? JSON.stringify([state.kind, thread.id, thread.title, thread.url]) : undefined;
}

/** The sessions that an app has open, and a watch on the thread of each that is live. */
export class OpenSessions {
  readonly #hooks: Hooks;
  readonly #sessions = new Map<Session, Watch | undefined>();
  #isWatching = false;

  constructor(hooks: Hooks) {
    this.#hooks = hooks;
  }

  get states(): SessionState[] {
    return [...this.#sessions.keys()].map(({ state }) => state);
  }

  get views(): ThreadView[] {
    return this.#working.flatMap(({ view }) => view ?? []);
  }

  isWatched(threadId: string): boolean {
    return this.#working.some((watch) => watch.threadId === threadId);
  }

  setWatching(isWatching: boolean): void {
    this.#isWatching = isWatching;
    for (const session of this.#sessions.keys()) this.#reconcile(session);
  }

  add(session: Session): () => void {
    let standing: string | undefined;
    const follow = (state: SessionState) => {
      if (standing === standingOf(state)) return;
      standing = standingOf(state);
      this.#reconcile(session);
      this.#hooks.onChange();
    };
    this.#sessions.set(session, undefined);
    const unsubscribe = session.subscribe(follow);
    follow(session.state);
    return () => {
      unsubscribe();
      this.#sessions.get(session)?.stop();
      if (this.#sessions.delete(session) && standing) this.#hooks.onChange();
    };
  }

  get #working(): Watch[] {
    return [...this.#sessions.values()].flatMap((watch) =>
      watch?.isBroken === false ? watch : [],
    );
  }

  #reconcile(session: Session): void {
    const { state } = session;
    const wanted = this.#isWatching && state.kind === "live" ? state.thread.id : undefined;
    const running = this.#sessions.get(session);
    if (running?.threadId === wanted) return;
    running?.stop();
    this.#sessions.set(session, wanted === undefined ? undefined : this.#watch(session, wanted));
  }

  #watch(session: Session, threadId: string): Watch | undefined {
    try {
      const watch: Watch = {
        threadId,
        isBroken: false,
        stop: session.watch((view, problem) => {
          Object.assign(watch, { view, isBroken: problem !== null });
          if (!problem) this.#hooks.onView(view);
        }),
      };
      return watch;
    } catch (error) {
      // A session that is closing refuses.
      if (error instanceof SessionError) return undefined;
      throw error;
    }
  }
}
