import { encodeRecord, type Cleaner, type Update } from "@delta-bridge/acp-records";
import type { Outbox } from "@delta-bridge/outbox";
import { createQueue } from "../queue.ts";
import { advance, type Progress } from "./progress.ts";

export interface Journal {
  readonly progress: Progress;
  /**
   * Cleans, numbers and saves updates in one transaction, and resolves to how many there were.
   * `compose` runs once all earlier writes are numbered, so it sees their progress.
   */
  write(compose: (progress: Progress) => (Update | undefined)[], cursor?: string): Promise<number>;
  /** Resolves once every write so far is in the outbox. */
  settled(): Promise<void>;
}

/** The only way into an outbox. */
export function createJournal(outbox: Outbox, cleaner: Cleaner, initial: Progress): Journal {
  const inOrder = createQueue();
  let progress = initial;

  function append(updates: Update[], cursor: string | undefined) {
    const lines: string[] = [];
    for (const update of updates) {
      if (update.sessionUpdate === "session_info_update" && update.title === progress.title)
        continue;
      const sequence = outbox.nextSequence + lines.length;
      const next = advance(progress, update, sequence);
      lines.push(encodeRecord({ sequence, turnSequence: next.turnSequence, update }));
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
    async write(compose, cursor) {
      const { saved } = await inOrder(async () => {
        const cleaned: Update[] = [];
        for (const update of compose(progress)) {
          if (update) cleaned.push(await cleaner.clean(update));
        }
        // Wrapped, so that the next write does not wait for this one's sync but shares it.
        return { saved: append(cleaned, cursor) };
      });
      return saved;
    },
    settled: () => inOrder(() => undefined),
  };
}
