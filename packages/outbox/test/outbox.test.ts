import { describe, expect, it, onTestFinished } from "vitest";
import { fileStore, openOutbox } from "../src/index.ts";
import { manualClock, recordsOf, temporaryDirectory, watchedDisk } from "./support/setup.ts";

const error = new Error("Disconnected");
const acceptAll = (records) => ({ acknowledged: records.length });
const failing = (failure) => () => ({
  acknowledged: 0,
  failure: { error, retryable: true, ...failure },
});

/** `answers` are given to the first sends in turn. Later sends succeed. */
async function setup({ directory, disk, answers = [], ...options } = {}) {
  directory ??= await temporaryDirectory();
  const clock = manualClock();
  const batches = [];
  const send = async (records, signal) => {
    batches.push(records);
    return (answers.shift() ?? acceptAll)(records, signal);
  };
  const store = fileStore({ directory, disk });
  const outbox = await openOutbox({ store, send, clock, ...options });
  onTestFinished(() => outbox.close().catch(() => undefined));
  const sent = () => batches.map((batch) => batch.map(({ sequence }) => sequence));
  const until = (kind) => expect.poll(() => outbox.delivery.kind).toBe(kind);
  return { outbox, directory, clock, batches, sent, until };
}

describe("appending", () => {
  it("numbers at once, and lets appends in flight share a sync and a send", async () => {
    let syncs = 0;
    const disk = watchedDisk((name, run) => {
      if (name === "sync") syncs++;
      return run();
    });
    const { outbox, batches, clock } = await setup({ disk, answers: [failing()] });
    syncs = 0;
    const lines = Array.from({ length: 100 }, (_, n) => `line ${n}`);
    const saved = lines.map((line) => outbox.append({ lines: [line] }));
    expect(outbox).toMatchObject({ nextSequence: 101, unsent: 100 });
    await Promise.all(saved);
    await expect.poll(() => clock.sleepers.size).toBe(1);
    expect(syncs).toBe(1);
    expect(batches).toEqual([recordsOf(1, ...lines)]);
  });

  it("neither resolves nor sends before the sync has ended", async () => {
    const log = [];
    const disk = watchedDisk(async (name, run) => {
      const result = await run();
      if (name === "sync") log.push("synced");
      return result;
    });
    const { outbox } = await setup({ disk, answers: [() => (log.push("sent"), acceptAll([1]))] });
    log.length = 0;
    await outbox.append({ lines: ["a"] }).then(() => log.push("resolved"));
    await outbox.drained();
    expect(log.slice(0, 3)).toEqual(["synced", "resolved", "sent"]);
  });

  it("keeps progress as it was when appended, and sends nothing for it", async () => {
    const { outbox, directory, batches } = await setup();
    const progress = { cursor: 1 };
    void outbox.append({ lines: [], progress });
    progress.cursor = 2;
    await outbox.drained();
    expect(batches).toEqual([]);
    expect((await setup({ directory })).outbox.progress).toEqual({ cursor: 1 });
  });

  it("uses no number when progress is not JSON", async () => {
    const { outbox } = await setup();
    await expect(outbox.append({ lines: ["a"], progress: 1n })).rejects.toThrow(TypeError);
    expect(outbox.nextSequence).toBe(1);
  });

  it("lets a send append, and puts all that queued meanwhile in the next batch", async () => {
    const appendMore = async (records) => {
      await outbox.append({ lines: ["b"] });
      await outbox.append({ lines: ["c"] });
      return acceptAll(records);
    };
    const { outbox, sent } = await setup({ answers: [appendMore] });
    await outbox.append({ lines: ["a"] });
    await outbox.drained();
    expect(sent()).toEqual([[1], [2, 3]]);
  });
});

describe("delivering", () => {
  it("sends again only what has no receipt, unchanged", async () => {
    const partly = () => ({ acknowledged: 1, failure: { error, retryable: true } });
    const answers = [() => ({ acknowledged: 1 }), partly];
    const { outbox, batches, clock, until } = await setup({ answers });
    await outbox.append({ lines: ["a", "b", "c"] });
    await until("waiting");
    expect(outbox.unsent).toBe(1);
    clock.wake();
    await outbox.drained();
    expect(batches.slice(1)).toEqual([recordsOf(2, "b", "c"), recordsOf(3, "c")]);
  });

  it.each([
    [0, [500, 1000, 2000, 2500, 90_000]],
    [1, [1000, 2000, 4000, 5000, 90_000]],
  ])("backs off with jitter %d, unless told how long to wait", async (jitter, expected) => {
    const answers = [...Array(4).fill(failing()), failing({ retryAfterMs: 90_000 })];
    const { outbox, clock } = await setup({ answers, maxRetryMs: 5000, random: () => jitter });
    const waits = [];
    outbox.subscribe(() => {
      if (outbox.delivery.kind !== "waiting") return;
      waits.push(outbox.delivery.untilMs);
      clock.wake();
    });
    await outbox.append({ lines: ["a"] });
    await outbox.drained();
    expect(waits).toEqual(expected);
  });

  it("waits when nothing is taken, through new appends, until a retry", async () => {
    const { outbox, clock, sent, until } = await setup({ answers: [() => ({ acknowledged: 0 })] });
    await outbox.append({ lines: ["a"] });
    await until("waiting");
    await outbox.append({ lines: ["b"] });
    expect(outbox.delivery.kind).toBe("waiting");
    outbox.retry();
    await outbox.drained();
    expect(sent()).toEqual([[1], [1, 2]]);
    expect(clock.sleepers.size).toBe(0);
  });

  it("halves batches after each timeout, down to one record, until it has caught up", async () => {
    const answers = Array(4).fill(failing({ timedOut: true }));
    const { outbox, batches } = await setup({ answers, maxBatchBytes: 8 });
    outbox.subscribe(() => outbox.delivery.kind === "waiting" && outbox.retry());
    for (let round = 0; round < 2; round++) {
      await outbox.append({ lines: [..."abcde"] });
      await outbox.drained();
    }
    expect(batches.map(({ length }) => length)).toEqual([4, 2, 1, 1, 1, 1, 1, 1, 1, 4, 1]);
  });

  it.each([
    ["a final failure", failing({ retryable: false }), "Disconnected"],
    ["a throw", () => Promise.reject(error), "Disconnected"],
    ["too many receipts", () => ({ acknowledged: 2 }), "acknowledged must be from 0 to 1; got 2"],
  ])("pauses on %s, and keeps everything for a retry", async (_, answer, message) => {
    const { outbox, clock, sent } = await setup({ answers: [answer] });
    await outbox.append({ lines: ["a"] });
    await expect(outbox.drained()).rejects.toThrow(message);
    await outbox.append({ lines: ["b"] });
    expect(outbox).toMatchObject({ unsent: 2, delivery: { kind: "paused" } });
    expect(clock.sleepers.size).toBe(0);
    outbox.retry();
    await outbox.drained();
    expect(sent()).toEqual([[1], [1, 2]]);
  });

  it("tells each listener of each change, even if another throws", async () => {
    const { outbox } = await setup();
    const seen = [];
    outbox.subscribe(() => {
      throw error;
    });
    const unsubscribe = outbox.subscribe(() => seen.push([outbox.delivery.kind, outbox.unsent]));
    await Promise.all([outbox.append({ lines: ["a"] }), outbox.append({ lines: ["b"] })]);
    await outbox.drained();
    unsubscribe();
    await outbox.append({ lines: ["c"] });
    expect(seen.join(" ")).toBe("sending,1 sending,2 sending,0 idle,0");
  });

  it("stops waiting to be drained when the signal aborts", async () => {
    const { outbox } = await setup({ answers: [failing()] });
    await outbox.append({ lines: ["a"] });
    const controller = new AbortController();
    const drained = outbox.drained({ signal: controller.signal });
    controller.abort(new Error("Enough"));
    await expect(drained).rejects.toThrow("Enough");
  });

  it("names an option that makes no sense", async () => {
    await expect(setup({ maxBatchBytes: 0 })).rejects.toThrow(
      "maxBatchBytes must be above 0; got 0",
    );
  });
});

describe("closing", () => {
  it("aborts a send, keeps its receipts, and leaves the rest for the next open", async () => {
    const hang = (_, signal) =>
      new Promise((resolve) =>
        signal.addEventListener("abort", () => resolve({ acknowledged: 1 })),
      );
    const { outbox, directory, batches } = await setup({ answers: [hang] });
    await outbox.append({ lines: ["a", "b"] });
    await expect.poll(() => batches.length).toBe(1);
    void outbox.append({ lines: ["c"], progress: 3 });
    await Promise.all([outbox.close(), outbox.close()]);
    await expect(outbox.append({ lines: ["d"] })).rejects.toMatchObject({ code: "closed" });

    const next = await setup({ directory });
    await next.outbox.drained();
    expect(next.batches).toEqual([recordsOf(2, "b", "c")]);
    expect(next.outbox).toMatchObject({ nextSequence: 4, progress: 3 });
  });

  it("ends a wait, and fails whoever waits to be drained", async () => {
    const { outbox, clock, until } = await setup({ answers: [failing()] });
    await outbox.append({ lines: ["a"] });
    await until("waiting");
    const outcome = outbox.drained().catch(({ code }) => code);
    await outbox.close();
    expect(await outcome).toBe("closed");
    expect(clock.sleepers.size).toBe(0);
  });
});
