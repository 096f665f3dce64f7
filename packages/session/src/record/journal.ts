import { encodeRecord, type Update } from "@delta-bridge/acp-records";
import type { Outbox } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { createQueue } from "../queue.ts";
import { advance, type Progress } from "./progress.ts";
import { TURN_FRESH_FOR_MS } from "./stale-turns.ts";

export interface WriteOptions {
  /** How far the history is exported, with these updates. */
  cursor?: string | undefined;
  /** Keeps them out of the turn that is open, if one is. */
  outsideTurn?: boolean;
}

export interface Journal {
  readonly progress: Progress;
  /**
   * Cleans, numbers and saves updates in one transaction, and resolves to how many there were.
   * `compose` runs once all earlier writes are numbered, so it sees their progress.
   */
  write(
    compose: (progress: Progress) => (Update | undefined)[],
    options?: WriteOptions,
  ): Promise<number>;
  /** Resolves once every write so far is in the outbox, to the progress at that point. */
  settled(): Promise<Progress>;
  isRecentTurn(sequence: number): boolean;
}

/** The only way into an outbox. */
export function createJournal(
  { cleaner, clock }: Context,
  outbox: Outbox,
  initial: Progress,
): Journal {
  const inOrder = createQueue();
  const turnStarts = new Map<number, number>();
  let progress = initial;

  function append(updates: Update[], { cursor, outsideTurn }: WriteOptions) {
    const lines: string[] = [];
    for (const update of updates) {
      if (update.sessionUpdate === "session_info_update" && update.title === progress.title)
        continue;
      const sequence = outbox.nextSequence + lines.length;
      const next = advance(progress, update, sequence);
      const turnSequence = outsideTurn ? undefined : next.turnSequence;
      if (turnSequence === sequence) turnStarts.set(sequence, clock.now());
      lines.push(encodeRecord({ sequence, turnSequence, update }));
      progress = next.progress;
    }
    if (cursor !== undefined) progress = { ...progress, cursor };
    else if (lines.length === 0) return Promise.resolve(0);
    return outbox.append({ lines, progress }).then(() => lines.length);
  }

  return {
    get progress() {
      return progress;
    },
    async write(compose, options = {}) {
      const { saved } = await inOrder(async () => {
        const cleaned: Update[] = [];
        for (const update of compose(progress)) {
          if (update) cleaned.push(await cleaner.clean(update));
        }
        // Wrapped, so that the next write does not wait for this one's sync but shares it.
        return { saved: append(cleaned, options) };
      });
      return saved;
    },
    settled: () => inOrder(() => progress),
    isRecentTurn: (sequence) =>
      clock.now() - (turnStarts.get(sequence) ?? -Infinity) <= TURN_FRESH_FOR_MS,
  };
}
