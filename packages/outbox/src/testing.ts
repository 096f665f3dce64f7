import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { emptyState, type OutboxStore, type StoredState } from "./store.ts";

/** What the suite needs of Vitest, Jest or their like. */
export interface TestRunner {
  describe: (title: string, define: () => void) => unknown;
  it: (title: string, run: () => Promise<void>) => unknown;
  expect: (actual: unknown) => {
    toEqual(expected: unknown): void;
    rejects: { toThrow(): Promise<void> };
  };
}

/** Opens another store on the same data. */
type Open = (options?: {
  readOnly: boolean;
}) => Promise<{ store: OutboxStore; state: StoredState }>;

const recordsOf = (first: number, ...lines: string[]) =>
  lines.map((line, n) => ({ sequence: first + n, line }));

const transaction = (first: number, lines: string[], rest: Partial<StoredState> = {}) => ({
  records: recordsOf(first, ...lines),
  acknowledged: rest.acknowledged ?? 0,
  progress: rest.progress,
});

const promises = ({ expect }: TestRunner): Record<string, (open: Open) => Promise<void>> => ({
  async "starts empty, whether it is opened to read or to write"(open) {
    for (const readOnly of [true, false]) {
      const { store, state } = await open({ readOnly });
      expect(state).toEqual(emptyState);
      expect(await store.read(100)).toEqual([]);
    }
  },

  async "keeps undelivered lines exactly, and the last progress given"(open) {
    const { store } = await open();
    const odd = ["", "007", "two\nlines\0", "猫\u2028\ud800", "long".repeat(100_000)];
    await store.commit(transaction(1, ["a", ...odd], { progress: "1" }));
    await store.commit(transaction(7, [], { progress: "2" }));
    await store.commit(transaction(7, [], { acknowledged: 1 }));
    await store.close();

    const reopened = await open();
    expect(reopened.state).toEqual({ nextSequence: 7, acknowledged: 1, progress: "2" });
    expect(await reopened.store.read(Infinity)).toEqual(recordsOf(2, ...odd));
  },

  async "goes on numbering after everything has been delivered"(open) {
    const { store } = await open();
    await store.commit(transaction(1, ["a", "b"]));
    await store.commit(transaction(3, [], { acknowledged: 2 }));
    expect(await store.read(100)).toEqual([]);
    await store.close();

    const reopened = await open();
    expect(reopened.state).toEqual({ nextSequence: 3, acknowledged: 2, progress: undefined });
    await reopened.store.commit(transaction(3, ["c"], { acknowledged: 2 }));
    expect(await reopened.store.read(100)).toEqual(recordsOf(3, "c"));
  },

  async "reads as many bytes as fit, and always one record"(open) {
    const { store } = await open();
    await store.commit(transaction(1, ["猫", "猫", "猫"]));
    expect(await store.read(1)).toEqual(recordsOf(1, "猫"));
    expect(await store.read(7)).toEqual(recordsOf(1, "猫"));
    expect(await store.read(8)).toEqual(recordsOf(1, "猫", "猫"));
  },

  async "reads on from any record, and forgets none by that"(open) {
    const { store } = await open();
    await store.commit(transaction(1, ["a", "b", "c", "d"]));
    await store.commit(transaction(5, [], { acknowledged: 1 }));
    expect(await store.read(2, 2)).toEqual(recordsOf(3, "c"));
    expect(await store.read(100, 4)).toEqual([]);
    expect(await store.read(100, 0)).toEqual(recordsOf(2, "b", "c", "d"));
  },

  async "saves a record that is offered twice once"(open) {
    const { store } = await open();
    await store.commit(transaction(1, ["a"]));
    await store.commit(transaction(1, ["a", "b"]));
    expect(await store.read(100)).toEqual(recordsOf(1, "a", "b"));
  },

  async "refuses the whole of a transaction that would leave a gap"(open) {
    const { store } = await open();
    await expect(store.commit(transaction(2, ["b"], { progress: "1" }))).rejects.toThrow();
    await expect(store.commit(transaction(1, ["a"], { acknowledged: 2 }))).rejects.toThrow();
    await store.close();
    expect((await open()).state).toEqual(emptyState);
  },

  async "shows each commit to a reader, who cannot write and does not disturb"(open) {
    const { store } = await open();
    await store.commit(transaction(1, ["a"], { progress: "1" }));
    const reader = await open({ readOnly: true });
    expect(reader.state).toEqual({ nextSequence: 2, acknowledged: 0, progress: "1" });
    expect(await reader.store.read(100)).toEqual(recordsOf(1, "a"));
    await expect(reader.store.commit(transaction(2, ["x"]))).rejects.toThrow();
    await store.commit(transaction(2, ["b"], { acknowledged: 1 }));
    expect(await store.read(100)).toEqual(recordsOf(2, "b"));
  },
});

/**
 * Defines a test for each promise that an `OutboxStore` makes, short of surviving a power cut.
 * Each test has a new folder: stores that are made for the same one must share their data.
 */
export function describeStoreContract(
  name: string,
  createStore: (directory: string) => OutboxStore,
  runner: TestRunner,
): void {
  const { describe, it } = runner;
  describe(`${name} store`, () => {
    for (const [title, check] of Object.entries(promises(runner))) {
      it(title, async () => {
        const directory = await mkdtemp(join(tmpdir(), "outbox-contract-"));
        const stores: OutboxStore[] = [];
        try {
          await check(async (options) => {
            const store = createStore(directory);
            stores.push(store);
            return { store, state: await store.open(options) };
          });
        } finally {
          for (const store of stores) await store.close();
          await rm(directory, { recursive: true });
        }
      });
    }
  });
}
