import { describe, expect, it, onTestFinished } from "vitest";
import { recordsOf, temporaryDirectory } from "./setup.ts";

/** What every store promises. */
export function describeStoreContract(name, createStore) {
  async function open(directory) {
    const store = createStore(directory);
    const state = await store.open();
    onTestFinished(() => store.close());
    return { store, state };
  }

  describe(`${name} store`, () => {
    it("starts empty", async () => {
      const { store, state } = await open(await temporaryDirectory());
      expect(state).toEqual({ nextSequence: 1, acknowledged: 0, progress: undefined });
      expect(await store.read(100)).toEqual([]);
    });

    it("keeps undelivered lines exactly, and the last progress given", async () => {
      const directory = await temporaryDirectory();
      const { store } = await open(directory);
      const odd = ["", "two\nlines\0", "猫\u2028\ud800"];
      await store.commit({ records: recordsOf(1, "a", ...odd), acknowledged: 0, progress: "1" });
      await store.commit({ records: [], acknowledged: 0, progress: "2" });
      await store.commit({ records: [], acknowledged: 1 });
      await store.close();

      const reopened = await open(directory);
      expect(reopened.state).toEqual({ nextSequence: 5, acknowledged: 1, progress: "2" });
      expect(await reopened.store.read(100)).toEqual(recordsOf(2, ...odd));
    });

    it("reads as many bytes as fit, and always one record", async () => {
      const { store } = await open(await temporaryDirectory());
      await store.commit({ records: recordsOf(1, "猫", "猫", "猫"), acknowledged: 0 });
      expect(await store.read(1)).toHaveLength(1);
      expect(await store.read(7)).toHaveLength(1);
      expect(await store.read(8)).toHaveLength(2);
    });

    it("saves a record that is offered twice once", async () => {
      const { store } = await open(await temporaryDirectory());
      await store.commit({ records: recordsOf(1, "a"), acknowledged: 0 });
      await store.commit({ records: recordsOf(1, "a", "b"), acknowledged: 0 });
      expect(await store.read(100)).toEqual(recordsOf(1, "a", "b"));
    });
  });
}
