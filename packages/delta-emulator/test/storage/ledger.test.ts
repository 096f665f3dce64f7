import { expect, it } from "vitest";
import { Ledger } from "../../src/storage/ledger.ts";
import { temporaryFolder, writeFiles } from "../support.ts";

const increment = (count = 0) => ({ state: count + 1, events: [count] });

it("decides again when another writer commits first", () => {
  const ledger = new Ledger(temporaryFolder());
  const result = ledger.commit((count) => {
    if (count === undefined) new Ledger(ledger.directory).commit(increment);
    return increment(count);
  });
  expect(result).toMatchObject({ state: 2, version: 2 });
  expect([...ledger.events()]).toEqual([0, 1]);
});

it("finds every commit, and ignores the draft of a killed writer", () => {
  const ledger = new Ledger(temporaryFolder());
  writeFiles(ledger.directory, { "1-abc.draft/state.json": "{" });
  for (let count = 1; count <= 40; count++) {
    ledger.commit(increment);
    expect(ledger.read()).toBe(count);
  }
  for (let count = 1; count <= 40; count++) {
    expect(ledger.firstVersionWhere((state) => state >= count)).toBe(count);
  }
});
