import type { ThreadView } from "@delta-bridge/delta-cli";
import type { Session } from "../api.ts";
import { createContext, type Context } from "../context.ts";
import { explain, type Problem } from "../problems.ts";
import { createQueue } from "../queue.ts";
import { snapshotOf } from "../receive/snapshot.ts";
import { createTask } from "../task.ts";
import type { UnreadItem, UnreadOptions, UnreadThread, UnreadTracker } from "./api.ts";
import { knownThreads, type Known } from "./known.ts";
import { OpenSessions } from "./open-sessions.ts";
import { dueAtMs, type Look } from "./pace.ts";
import { openTally, type Tally } from "./tally.ts";

/** A snapshot that never completes must not hold up the other threads. */
const LOOK_TIMEOUT_MS = 60_000;

/** Another program, such as the CLI, may add a thread to the scope. */
const RELIST_MS = 15 * 60_000;

interface Entry {
  binding: Known;
  tally: Tally;
  look?: Look;
  problem: Problem | null;
}

const referenceOf = ({ reference, url, threadId }: Known) => reference ?? url ?? threadId;

/** Any other problem, such as being offline or signed out, is likely to be every thread's. */
const isOutOfReach = (problem: Problem | null) =>
  problem?.code === "not_visible" || problem?.code === "invalid_reference";

class Tracker implements UnreadTracker {
  readonly #options: UnreadOptions;
  readonly #context: Context;
  readonly #entries = new Map<string, Entry>();
  readonly #listing = createQueue();
  readonly #looking = createQueue();
  readonly #closed = new AbortController();
  readonly #rounds = createTask(
    (signal) => this.#keepChecking(signal),
    (error) => this.#context.log.error("unread", error),
  );
  readonly #open = new OpenSessions({
    onView: (view) => void this.unreadIn(view),
    onChange: () => void this.refresh(),
  });
  /** Aborting it ends the wait for the next round. */
  #nap = new AbortController();
  #isActive = false;

  constructor(options: UnreadOptions) {
    this.#options = options;
    const agent = { name: "Delta Bridge" };
    this.#context = createContext({ ...options, source: "delta-bridge", agent });
  }

  get threads(): UnreadThread[] {
    return [...this.#entries.values()].map(({ binding, tally, problem }) => ({
      id: binding.threadId,
      reference: referenceOf(binding),
      title: binding.title ?? null,
      role: binding.role,
      chatId: binding.chatId ?? null,
      unread: isOutOfReach(problem) ? [] : tally.unread,
      problem,
    }));
  }

  setActive(isActive: boolean): void {
    if (isActive === this.#isActive || this.#closed.signal.aborted) return;
    this.#isActive = isActive;
    this.#open.setWatching(isActive);
    void this.#rounds.stop().then(() => (this.#isActive ? this.#rounds.start() : undefined));
  }

  attach(session: Session): () => void {
    return this.#open.add(session);
  }

  refresh(): Promise<void> {
    return this.#relist().then(() => this.#nap.abort());
  }

  async check(signal?: AbortSignal): Promise<void> {
    await this.#round(
      () => true,
      AbortSignal.any([this.#closed.signal, ...(signal ? [signal] : [])]),
    );
  }

  unreadIn(view: ThreadView): readonly UnreadItem[] | undefined {
    const entry = this.#entries.get(view.threadId ?? "");
    if (entry && view.live) {
      entry.tally.count(view);
      this.#noteLook(entry, null);
    }
    return entry?.tally.unread;
  }

  markRead(threadId: string, ids?: string[]): void {
    this.#entries.get(threadId)?.tally.markRead(ids);
  }

  markAnnounced(): void {
    for (const { tally } of this.#entries.values()) tally.markAnnounced();
  }

  async close(): Promise<void> {
    this.setActive(false);
    this.#closed.abort();
    await Promise.all([this.#rounds.stop(), this.#looking(() => this.#relist())]);
    for (const { tally } of this.#entries.values()) await tally.saved();
    await this.#context.log.settled();
  }

  /** Reads which threads there are. Never rejects. */
  #relist(): Promise<void> {
    const nowMs = this.#context.clock.now();
    return this.#listing(async () => {
      if (this.#closed.signal.aborted) return;
      const known = await knownThreads(this.#context, () => this.#open.states);
      for (const id of this.#entries.keys()) {
        if (!known.some(({ threadId }) => threadId === id)) this.#entries.delete(id);
      }
      for (const binding of known) {
        const { threadId, account } = binding;
        const entry = this.#entries.get(threadId) ?? {
          binding,
          tally: await openTally(this.#context, { ...this.#options, threadId, account, nowMs }),
          problem: null,
        };
        this.#entries.set(threadId, Object.assign(entry, { binding }));
      }
      for (const view of this.#open.views) this.unreadIn(view);
      this.#options.onChange();
    }).catch((error: unknown) => this.#context.log.error("unread", error));
  }

  async #keepChecking(signal: AbortSignal): Promise<void> {
    const { clock } = this.#context;
    const dueOf = ({ look, tally }: Entry) => dueAtMs(look, tally.ledger.activeAtMs);
    while (!signal.aborted) {
      this.#nap = new AbortController();
      await this.#round((entry) => dueOf(entry) <= clock.now(), signal);
      const waits = [...this.#entries.values()].map((entry) => dueOf(entry) - clock.now());
      const waitMs = Math.min(RELIST_MS, ...waits);
      const woken = AbortSignal.any([signal, this.#nap.signal]);
      await clock.sleep(Math.max(0, waitMs), woken).catch(() => undefined);
    }
  }

  /** Looks into threads one at a time, and gives up at a failure that the others would meet too. */
  #round(isDue: (entry: Entry) => boolean, signal: AbortSignal): Promise<void> {
    return this.#looking(async () => {
      await this.#relist();
      let outage: Problem | null = null;
      for (const entry of [...this.#entries.values()]) {
        const isWatched = this.#open.isWatched(entry.binding.threadId);
        const isWanted = this.#entries.has(entry.binding.threadId) && (outage ?? isDue(entry));
        if (!isWanted) continue;
        const problem: Problem | null = isWatched
          ? null
          : (outage ?? (await this.#lookInto(entry, signal)));
        if (signal.aborted) return;
        this.#noteLook(entry, problem);
        if (!isOutOfReach(problem)) outage ??= problem;
      }
      // A thread that always fails must not keep those after it from ever being looked into.
      const failed = [...this.#entries].find(([, { problem }]) => outage && problem === outage);
      if (failed && this.#entries.delete(failed[0])) this.#entries.set(...failed);
    });
  }

  /** Costs one process, for as long as the thread's snapshot takes. */
  async #lookInto({ binding, tally }: Entry, stopped: AbortSignal): Promise<Problem | null> {
    const signal = AbortSignal.any([stopped, AbortSignal.timeout(LOOK_TIMEOUT_MS)]);
    try {
      signal.throwIfAborted();
      const view = await snapshotOf(this.#context.delta, referenceOf(binding), { signal });
      if (!this.#open.views.some(({ threadId }) => threadId === view.threadId)) tally.count(view);
      return null;
    } catch (error) {
      return explain(error);
    }
  }

  #noteLook(entry: Entry, problem: Problem | null): void {
    const failures = problem ? (entry.look?.failures ?? 0) + 1 : 0;
    const isChange = problem?.code !== entry.problem?.code;
    Object.assign(entry, { problem, look: { atMs: this.#context.clock.now(), failures } });
    if (isChange) this.#options.onChange();
  }
}

/**
 * Counts what teammates have written in a scope's threads since it was read. While active, it keeps
 * one watch for each attached session that is live, which that session's other readers share. It looks
 * into each other thread with one short process at a time: every 2 minutes, every 15 after a quiet
 * day, and up to 30 minutes apart while that fails.
 */
export const trackUnread = (options: UnreadOptions): UnreadTracker => new Tracker(options);
