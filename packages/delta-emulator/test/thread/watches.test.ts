import { expect, it } from "vitest";
import { as, running, said, setupShared, start, stop } from "../support.ts";

it("shows a participant until their watch ends or is killed, and leaves their turn running", async () => {
  const { emulator, ada, bo, id, url } = await setupShared();
  await ada.append(id, [running(1)]);
  const watch = await bo.watch(url, ...as("bo"));
  const present = () =>
    watch
      .frames("presence")
      .at(-1)
      .users.map(({ name }) => name);
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    const participant = await ada.real.watch(id, ...as("ada"), "--participate", "Agent");
    await expect.poll(present).toEqual(["Ada"]);
    expect(emulator.threads()[0].participants).toEqual([{ user: "ada", agent: "Agent" }]);
    await stop(participant, signal);
    await expect.poll(present).toEqual([]);
  }
  expect(watch.frames("turn")).toMatchObject([{ state: "running" }]);
});

it.each([
  ["finished", "outlives it", (watch) => watch.exited],
  ["superseded", "is killed with it", (watch) => stop(watch, "SIGKILL")],
])("ends a dead owner's turn as %s when the watch %s", async (ownerDeathStatus, _, end) => {
  const { ada, id } = await setupShared({ ownerDeathStatus });
  const owner = start(process.execPath, ["-e", "process.stdin.resume()"]);
  const watch = await ada.real.watch(id, ...as("ada"), "--owner-pid", String(owner.child.pid));
  await ada.append(id, [running(1)]);
  await stop(owner, "SIGKILL");
  await end(watch);
  expect((await ada.status(id)).producer.turn).toEqual({ sequence: 1, status: ownerDeathStatus });
});

it("drops one watch in the middle of its snapshot", async () => {
  const { ada, id } = await setupShared();
  await ada.append(id, [said(1), said(2)]);
  ada.dropNextSnapshot();
  const dropped = ada.open("thread", "watch", id);
  await dropped.exited;
  expect(dropped.lines()).toMatchObject([
    { type: "ready" },
    { type: "item" },
    { error: { code: "watch_reset", retryable: true } },
  ]);
  expect((await ada.watch(id)).frames("item")).toHaveLength(2);
});
