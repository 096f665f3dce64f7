import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { envelope, failureOf, HANG, print, scriptedDelta } from "../support/scripts.ts";

const ready = { type: "ready", thread_id: "t", producer: null };
const live = { type: "live" };

async function snapshot(delta) {
  const frames = [];
  for await (const frame of delta.watch("t")) {
    if (frame.type === "live") break;
    frames.push(frame);
  }
  return frames;
}

it("skips new frames, allows new fields, and leaves no child after a break", async () => {
  const frames = print({ type: "typing", error: { code: "x" } }, { ...ready, extra: 1 }, live);
  const { delta, running } = scriptedDelta(`${frames}; ${HANG}`);
  expect(await snapshot(delta)).toEqual([ready]);
  expect(running()).toEqual([]);
});

it("carries a 16 MiB line whole, with characters cut between chunks", async () => {
  const text = "猫\u2028🙂a".repeat(1_600_000);
  const { delta, folder } = scriptedDelta(`cat "$HERE/frame"; ${print(live)}; ${HANG}`);
  writeFileSync(
    join(folder, "frame"),
    `${JSON.stringify({ type: "item.append", id: "a", text })}\n`,
  );
  const [frame] = await snapshot(delta);
  expect(frame.text === text).toBe(true);
});

it("gives a slow reader every frame that an exited child printed", async () => {
  const { delta, running } = scriptedDelta(`yes '{"type":"live"}' | head -n 5000`);
  let count = 0;
  const read = async () => {
    for await (const frame of delta.watch("t")) {
      if (count === 0) await expect.poll(running).toEqual([]);
      if (frame.type === "live") count++;
    }
  };
  expect((await failureOf(read())).message).toMatch(/ended by itself/);
  expect(count).toBe(5000);
});

it("ends quietly on abort, without the frames that were waiting", async () => {
  const { delta, running } = scriptedDelta(`${print(ready, live)}; ${HANG}`);
  const controller = new AbortController();
  const seen = [];
  for await (const frame of delta.watch("t", { signal: controller.signal })) {
    seen.push(frame);
    controller.abort();
  }
  expect(seen).toEqual([ready]);
  expect(running()).toEqual([]);
});

it.each([
  ["a final error", print(envelope("watch_reset", true)), "watch_reset"],
  ["a bad line", `echo oops; ${HANG}`, "bad_output"],
  ["a malformed frame", `${print({ type: "remove" })}; ${HANG}`, "bad_output"],
  ["a kill", "kill -KILL $$", "bad_output"],
])("throws a retryable error after %s", async (_, ending, code) => {
  const { delta, running } = scriptedDelta(`${print(ready)}; ${ending}`);
  expect(await failureOf(snapshot(delta))).toMatchObject({ code, retryable: true });
  expect(running()).toEqual([]);
});

it("times out when no first frame comes", async () => {
  const frames = scriptedDelta(HANG).delta.watch("t", { timeoutMs: 100 });
  expect((await failureOf(Array.fromAsync(frames))).code).toBe("timeout");
});

it("keeps items of every kind, setting aside only what it cannot read", async () => {
  const text = { type: "content", content: { type: "text", text: "ok" } };
  const diff = {
    type: "diff",
    changes: [{ operation: "modify", path: "/n.md" }],
    patch: { format: "git_patch", text: "-a\n+b" },
  };
  const items = [
    { id: "a", kind: "user_message", content: {} },
    { id: "b", kind: "tool_call", content: { content: [text, diff, { type: "hologram" }] } },
    { id: "c", kind: "model_changed", content: { model: "m" } },
  ];
  const frames = print(...items.map((item) => ({ type: "item", item })), live);
  const seen = await snapshot(scriptedDelta(`${frames}; ${HANG}`).delta);
  expect(seen.map(({ item }) => item)).toMatchObject([
    { kind: "user_message", content: { text: "" } },
    { content: { content: [text, diff, { type: "unknown", value: { type: "hologram" } }] } },
    { kind: "unknown", original_kind: "model_changed", content: { model: "m" } },
  ]);
});
