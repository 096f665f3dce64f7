import { describe, expect, it } from "vitest";
import { fileStore } from "../src/index.ts";
import { sqliteStore } from "../src/sqlite.ts";
import { describeStoreContract } from "../src/testing.ts";

describeStoreContract("file", (directory) => fileStore({ directory }), { describe, it, expect });
describeStoreContract("sqlite", (directory) => sqliteStore({ directory }), {
  describe,
  it,
  expect,
});

it("fails a store that forgets progress", async () => {
  const tests = new Map();
  const forgetful = (directory) => {
    const store = fileStore({ directory });
    return { ...store, commit: (all) => store.commit({ ...all, progress: undefined }) };
  };
  const runner = { describe: (_, define) => define(), it: (title, run) => tests.set(title, run) };
  describeStoreContract("forgetful", forgetful, { ...runner, expect });
  const run = tests.get("keeps undelivered lines exactly, and the last progress given");
  await expect(run()).rejects.toThrow("to deeply equal");
});
