import { afterEach, expect, it, vi } from "vitest";
import { wasKilled } from "../../src/process/launch.ts";
import { envelope, failureOf, HANG, print, printText, scriptedDelta } from "../support/scripts.ts";

const ready = { reference: "r", directory: "/repo" };
const uploading = `trap 'sleep 0.1; echo done >> "$HERE/uploads"; exit' TERM
  ${print(ready)}; while :; do sleep 0.02; done`;

afterEach(() => vi.useRealTimers());

it(
  "resolves at the ready line, and stop waits for the last upload",
  { tags: "signals" },
  async () => {
    const { delta, lines, running } = scriptedDelta(uploading);
    const mount = await delta.mountWorktree("r", "/repo");
    expect(mount.ready).toEqual(ready);
    expect(running()).toHaveLength(1);
    await Promise.all([mount.stop(), mount.stop()]);
    expect(lines("uploads")).toEqual(["done"]);
    expect(await mount.ended).toBeUndefined();
    expect(await mount.wasKilled).toBe(false);
    expect(running()).toEqual([]);
  },
);

it.each([
  ["win32", "SIGTERM", true],
  ["win32", undefined, false],
  ["darwin", "SIGTERM", false],
  ["darwin", "SIGKILL", true],
  ["linux", undefined, false],
])("on %s, takes an end by %s for a kill: %s", (platform, killedBy, expected) => {
  expect(wasKilled({ killedBy }, platform)).toBe(expected);
});

it(
  "signals the child before stop returns, as a closing window needs",
  { tags: "signals" },
  async () => {
    const { delta, read } = scriptedDelta(uploading);
    const mount = await delta.mountWorktree("r", "/repo");
    const stopped = mount.stop();
    // This loop never yields, so nothing that stop() put off for later can run.
    const giveUpAt = Date.now() + 30_000;
    while (read("uploads") === "" && Date.now() < giveUpAt);
    expect(read("uploads")).not.toBe("");
    await stopped;
  },
);

it("drops its time limit once it is ready", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const { delta } = scriptedDelta(uploading);
  const mount = await delta.mountWorktree("r", "/repo");
  expect(vi.getTimerCount()).toBe(0);
  await mount.stop();
});

it("stops when its signal aborts", { tags: "signals" }, async () => {
  const controller = new AbortController();
  const { delta, lines } = scriptedDelta(uploading);
  const mount = await delta.mountWorktree("r", "/repo", { signal: controller.signal });
  controller.abort();
  expect(await mount.ended).toBeUndefined();
  expect(lines("uploads")).toEqual(["done"]);
});

it.each([
  ["an error", `${print(envelope("session_ended", true))}; exit 1`, "session_ended"],
  ["a quiet exit", "true", "bad_output"],
  ["a kill", "kill -KILL $$", "bad_output"],
])("reports %s after the ready line through ended", async (_, ending, code) => {
  const mount = await scriptedDelta(`${print(ready)}; ${ending}`).delta.mountWorktree("r", "/repo");
  expect(await mount.ended).toMatchObject({ code, retryable: true });
});

const refusal = printText(JSON.stringify(envelope("checkout_in_use", false), null, 2));

it.each([
  ["a pretty-printed error", `${refusal}; exit 1`, {}, "checkout_in_use"],
  ["a malformed ready line", `${print({ directory: 1 })}; ${HANG}`, {}, "bad_output"],
  ["an early exit", "true", {}, "bad_output"],
  ["a long silence", HANG, { timeoutMs: 100 }, "timeout"],
  ["a cancellation", HANG, { signal: AbortSignal.abort() }, "cancelled"],
])("rejects on %s and leaves no child", async (_, body, options, code) => {
  const { delta, running } = scriptedDelta(body);
  expect((await failureOf(delta.mountWorktree("r", "/repo", options))).code).toBe(code);
  expect(running()).toEqual([]);
});
