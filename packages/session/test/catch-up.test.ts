import { setImmediate as settled } from "node:timers/promises";
import { expect, it } from "vitest";
import { scheduleDelivery } from "../src/catch-up.ts";

function setup() {
  const rounds = [];
  const timers = new Set();
  function deliver(signal) {
    const { promise, resolve, reject } = Promise.withResolvers();
    signal.addEventListener("abort", () => reject(signal.reason));
    rounds.push({ signal, resolve, reject });
    return promise;
  }
  function sleep(delayMs, signal) {
    const { promise, resolve, reject } = Promise.withResolvers();
    const timer = { callback: resolve, delayMs };
    timers.add(timer);
    signal.addEventListener("abort", () => (timers.delete(timer), reject(signal.reason)));
    return promise;
  }
  const catchUp = scheduleDelivery(deliver, { sleep });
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
    await settled();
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
])("goes on only while something is pending: %j", async ([wish, times]) => {
  const thread = { pending: { stop: false, organization: false, invitations: [], ...wish } };
  const { catchUp, timers, endRound } = setup();
  catchUp.wake();
  await endRound(0, thread);
  expect(timers.size).toBe(times);
});

it("says why the threads could not be listed, and tries again", async () => {
  const { catchUp, rounds, timers } = setup();
  catchUp.wake();
  rounds[0].reject(Object.assign(new Error("EACCES"), { code: "EACCES" }));
  await settled();
  expect(catchUp.problemOf("a")).toMatchObject({ code: "EACCES" });
  expect(timers.size).toBe(1);
});
