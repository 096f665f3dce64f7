import { setImmediate as settled } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { OpenChat } from "../../src/chats/chat.ts";
import { CatchUp } from "../../src/chats/catch-up.ts";

function setup() {
  const rounds = [];
  const timers = new Set();
  const catchUp = new CatchUp({
    deliver(signal) {
      const { promise, resolve, reject } = Promise.withResolvers();
      signal.addEventListener("abort", () => reject(signal.reason));
      rounds.push({ signal, resolve });
      return promise;
    },
    later(callback, delayMs) {
      const timer = { callback, delayMs };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  });
  async function endRound(unsent, thread = null) {
    rounds.at(-1).resolve([{ id: "a", thread, unsent, problem: null }]);
    await settled();
  }
  return { catchUp, rounds, timers, endRound };
}

it("tries again ever more rarely, and only while something is left", async () => {
  const { catchUp, timers, endRound } = setup();
  catchUp.wake();
  for (const delayMs of [5000, 10_000, 20_000]) {
    await endRound(3);
    expect([...timers]).toMatchObject([{ delayMs }]);
    [...timers][0].callback();
  }
  await endRound(0);
  expect(timers.size).toBe(0);
});

it("lets go while a chat opens, and carries on afterwards", async () => {
  const { catchUp, rounds } = setup();
  catchUp.wake();
  await catchUp.giveWay(async (free) => {
    await free;
    catchUp.wake();
    expect(rounds.map(({ signal }) => signal.aborted)).toEqual([true]);
  });
  expect(rounds.map(({ signal }) => signal.aborted)).toEqual([true, false]);
});

it("starts nothing once it is closed", async () => {
  const { catchUp, rounds, timers, endRound } = setup();
  catchUp.wake();
  await endRound(3);
  await catchUp.close();
  catchUp.wake();
  expect([rounds.length, timers.size]).toEqual([1, 0]);
});

it.for([
  [{ stop: true }, 1],
  [{ organization: true }, 1],
  [{ invitations: ["a@x.org"] }, 1],
  [{}, 0],
])("wakes and goes on only while something is pending: %j", async ([wish, times]) => {
  const thread = { pending: { stop: false, organization: false, invitations: [], ...wish } };
  const session = {
    state: { kind: "unshared", thread },
    subscribe() {},
    close: async () => ({ unsent: 0 }),
  };
  const onUnfinished = vi.fn();
  await new OpenChat({}, { open: async () => session, onChange() {}, onUnfinished }).close();
  expect(onUnfinished).toHaveBeenCalledTimes(times);

  const { catchUp, timers, endRound } = setup();
  catchUp.wake();
  await endRound(0, thread);
  expect(timers.size).toBe(times);
});
