import { expect, it } from "vitest";
import { as, idle, message, record, running, said, setupShared, start } from "../support.ts";

it("starts with a snapshot of merged items, in order", async () => {
  const { ada, bo, id, url } = await setupShared({ splitLines: true });
  const call = { sessionUpdate: "tool_call_update", toolCallId: "c" };
  const records = [
    record(1, message("Grüße", "u", "user_message")),
    record(2, { ...call, title: "Read", rawInput: {}, status: "in_progress" }),
    record(3, { ...call, rawInput: null, status: "completed" }),
    said(4, 2),
    said(5),
  ];
  await ada.append(id, records, "--producer-name", "Agent");

  const watch = await bo.watch(url);
  expect(
    watch
      .lines()
      .map(({ type }) => type)
      .join(" "),
  ).toBe("ready item item item live turn presence worktrees children");
  const [user, tool, agent] = watch.frames("item").map(({ item }) => item);
  expect(user).toMatchObject({
    after_id: null,
    author: { name: "Ada" },
    content: { text: "Grüße" },
  });
  expect(tool).toMatchObject({ after_id: user.id, kind: "tool_call", open: false });
  expect(tool.content).toEqual({ toolCallId: "c", title: "Read", status: "completed" });
  expect(agent).toMatchObject({
    after_id: tool.id,
    author: { name: "Agent" },
    content: { text: "text 5" },
  });
});

it.each([
  ["item.append", { type: "item.append", text: " there" }],
  ["item", { type: "item", item: { open: true, content: { text: "Hi there" } } }],
])("streams a growing message as %s", async (resendFrame, growth) => {
  const { ada, bo, id, url } = await setupShared({ resendFrame });
  const watch = await bo.watch(url);
  const snapshot = watch.lines().length;
  await ada.append(id, [
    running(1),
    record(2, message("Hi", "m"), 1),
    record(3, message("Hi there", "m"), 1),
    idle(4, 1),
  ]);
  await expect
    .poll(() => watch.lines().slice(snapshot))
    .toMatchObject([
      { type: "turn", state: "running", user: { name: "Ada" } },
      { type: "item", item: { open: true, content: { text: "Hi" } } },
      growth,
      { type: "item", item: { open: false, content: { text: "Hi there" } } },
      { type: "turn", state: "idle" },
    ]);
});

it("hides a producer's own items and tells it of a takeover", async () => {
  const { ada, bo, id, url } = await setupShared();
  await ada.append(id, [running(1), said(2, 1)]);
  const watch = await ada.watch(id, ...as("ada"), "--participate", "Agent");
  expect(watch.lines()[0].producer.turn).toEqual({ sequence: 1, status: "running" });
  await bo.append(url, [running(1), record(2, message("Mine now"), 1)]);
  await watch.until({ type: "item" });
  expect(watch.frames("producer.turn")).toMatchObject([{ sequence: 1, status: "superseded" }]);
  expect(watch.frames("item")).toMatchObject([
    { item: { after_id: null, content: { text: "Mine now" } } },
  ]);
});

it.each([
  ["not_visible", ({ ada, id }) => ada.run("thread", "unshare", id)],
  ["session_ended", ({ bo }) => bo.configure({ signedOut: true })],
  ["watch_reset", ({ bo }) => bo.interruptWatches()],
])("ends with one line for %s", async (code, disturb) => {
  const world = await setupShared({ errorFormat: "pretty", visitorsAfterUnshare: "leave" });
  const watch = await world.bo.watch(world.url);
  await disturb(world);
  await watch.exited;
  expect(watch.lines().at(-1).error).toMatchObject({ code, retryable: code !== "not_visible" });
});

it("exits when its owner or its reader is gone", async () => {
  const { ada, id } = await setupShared();
  const owner = start(process.execPath, ["-e", "process.stdin.resume()"]);
  const owned = await ada.real.watch(id, "--owner-pid", String(owner.child.pid));
  const unread = await ada.real.watch(id);
  owner.child.kill("SIGKILL");
  unread.child.stdout.destroy();
  expect(await Promise.all([owned.exited, unread.exited])).toMatchObject([
    { code: 0 },
    { code: 0 },
  ]);
});
