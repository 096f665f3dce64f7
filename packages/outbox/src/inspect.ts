import type { OutboxRecord, OutboxStore } from "./store.ts";

const pageBytes = 1024 * 1024;

/** What a store held when it was opened. */
export interface StoreInspection {
  readonly nextSequence: number;
  readonly unsent: number;
  readonly progress: unknown;
  /** The unsent records, oldest first, read a page at a time. */
  records(): AsyncIterable<OutboxRecord>;
  close(): Promise<void>;
}

/**
 * Looks into a store without delivering, repairing or creating anything, so it cannot harm an
 * outbox that has the same files open. A store that does not exist reads as empty.
 */
export async function inspectStore(store: OutboxStore): Promise<StoreInspection> {
  const { nextSequence, acknowledged, progress } = await store.open({ readOnly: true });
  return {
    nextSequence,
    unsent: nextSequence - 1 - acknowledged,
    progress: progress === undefined ? undefined : (JSON.parse(progress) as unknown),
    async *records() {
      let after: number | undefined = acknowledged;
      while (after !== undefined && after < nextSequence - 1) {
        const page = await store.read(pageBytes, after);
        yield* page.filter(({ sequence }) => sequence < nextSequence);
        after = page.at(-1)?.sequence;
      }
    },
    close: () => store.close(),
  };
}
