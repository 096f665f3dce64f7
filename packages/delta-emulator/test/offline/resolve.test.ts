import { expect, it } from "vitest";
import { local, running, said, setupShared } from "../support.ts";

/** Bo takes over while Ada, who is offline, goes on with her turn. */
async function setupConflict(settings) {
  const world = await setupShared(settings);
  const { emulator, ada, id } = world;
  await ada.append(id, [running(1), said(2, 1)]);
  ada.configure({ offline: true });
  emulator.teammate("bo").send(id, "Meanwhile");
  expect((await ada.status(id)).producer.turn.status).toBe("running");
  expect(await ada.append(id, [said(3, 1), said(4)], ...local)).toEqual(["recorded", "recorded"]);
  ada.configure({ offline: false });
  const texts = (thread) => emulator.items(thread).map(({ content }) => content.text);
  return { ...world, texts };
}

it("blocks appends until a discard, and a fork keeps what was recorded here", async () => {
  const { ada, id, texts } = await setupConflict();
  ada.configure({ uploadErrorRetryable: "reported" });
  expect(await ada.append(id, [said(5)], ...local)).toEqual(["reload_required"]);
  expect(await ada.status(id)).toMatchObject({
    upload: { state: "failed", error: { code: "reload_required", retryable: false } },
    producer: { next_sequence: 5 },
  });

  const fork = await ada.run("thread", "fork", id, "--name", "Mine");
  expect(fork).toMatchObject({ source_thread_id: id, name: "Mine" });
  expect(texts(fork.thread_id)).toEqual(["text 2", "text 3", "text 4"]);
  expect((await ada.status(fork.thread_id)).access.state).toBe("local_only");
  expect((await ada.run("thread", "discard", fork.thread_id, "--force")).error.code).toBe(
    "not_shared",
  );
  expect((await ada.run("thread", "discard", id)).error.message).toContain("--force");
  expect(await ada.append(id, [said(5)])).toEqual(["reload_required"]);

  await ada.run("thread", "discard", id, "--force");
  expect(await ada.status(id)).toMatchObject({
    upload: { state: "uploaded" },
    producer: { next_sequence: 3, turn: { status: "superseded" } },
  });
  expect(await ada.append(id, [said(5)])).toEqual(["sequence_gap"]);
  expect(await ada.append(id, [said(3)])).toEqual(["recorded"]);
  expect(texts(id)).toEqual(["text 2", "Meanwhile", "text 3"]);
});

it.each([
  ["forkAndRestore", 2],
  ["discardChanges", 1],
])("is resolved by %s in the app, and can keep the numbers used up", async (choice, threads) => {
  const { emulator, ada, id, texts } = await setupConflict({ discardedNumbers: "kept" });
  emulator.teammate("ada")[choice](id);
  expect(emulator.threads()).toHaveLength(threads);
  expect(await ada.append(id, [said(4), said(5)])).toEqual(["duplicate", "recorded"]);
  expect(texts(id)).toEqual(["text 2", "Meanwhile", "text 5"]);
});

it("can merge instead, fencing what belongs to a turn that was taken over", async () => {
  const { ada, id, texts } = await setupConflict({ offlineConflict: "merged" });
  expect(await ada.append(id, [said(5)], ...local)).toEqual(["recorded"]);
  expect(texts(id)).toEqual(["text 2", "Meanwhile", "text 4", "text 5"]);
});
