import { expect, it } from "vitest";
import { createThreadView, keepWatching } from "../../src/index.ts";
import { envelope, failureOf, HANG, print, scriptedDelta } from "../support/scripts.ts";

const item = (id) => ({ type: "item", item: { id, kind: "agent_message", content: { text: id } } });
const snapshot = (...ids) =>
  print({ type: "ready", thread_id: "t" }, ...ids.map(item), { type: "live" });

/** Runs the first body on the first connection, the second on the second, and so on. */
const connections = (...bodies) =>
  scriptedDelta(`case $(($(wc -l < "$HERE/pids"))) in
    ${bodies.map((body, index) => `${index + 1}) ${body};;`).join("\n")}
  esac`);

it("reconnects after exits, bad lines and retryable errors, until a final one", async () => {
  const { delta, running } = connections(
    snapshot("a"),
    `echo oops; ${HANG}`,
    print(envelope("app_unavailable", true, { retry_after_ms: 25 })),
    "kill -KILL $$",
    print(envelope("not_visible", false)),
  );
  const waits = [];
  const follow = async () => {
    for await (const event of keepWatching(delta, "t", { minDelayMs: 1, maxDelayMs: 5 })) {
      if (event.type === "disconnected") waits.push(event.retryInMs);
    }
  };
  expect((await failureOf(follow())).code).toBe("not_visible");
  expect(waits).toEqual([1, 2, 25, 5]);
  expect(running()).toEqual([]);
});

it("keeps the view while disconnected, then drops what was removed meanwhile", async () => {
  const { delta, running } = connections(snapshot("a", "b"), `${snapshot("b")}; ${HANG}`);
  const view = createThreadView();
  const states = [];
  for await (const event of keepWatching(delta, "t", { minDelayMs: 1 })) {
    view.apply(event);
    if (event.type !== "live" && event.type !== "disconnected") continue;
    if (states.push([view.live, ...view.items().map(({ id }) => id)]) === 3) break;
  }
  expect(states).toEqual([
    [true, "a", "b"],
    [false, "a", "b"],
    [true, "b"],
  ]);
  expect(running()).toEqual([]);
});

it("ends at once when aborted while waiting to reconnect", async () => {
  const { delta, pids } = connections(print(envelope("failed", true, { retry_after_ms: 1e12 })));
  const controller = new AbortController();
  for await (const event of keepWatching(delta, "t", { signal: controller.signal })) {
    expect(event.type).toBe("disconnected");
    setImmediate(() => controller.abort());
  }
  expect(pids()).toHaveLength(1);
});
