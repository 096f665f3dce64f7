import { setImmediate as settled } from "node:timers/promises";
import { expect, it } from "vitest";
import { Courier } from "../../src/upkeep/courier.ts";

function setup() {
  const rounds = [];
  const timers = new Set();
  const courier = new Courier({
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
  async function endRound(unsent) {
    rounds.at(-1).resolve([{ id: "a", unsent, problem: null }]);
    await settled();
  }
  return { courier, rounds, timers, endRound };
}

it("tries again ever more rarely, and only while something is left", async () => {
  const { courier, timers, endRound } = setup();
  courier.wake();
  for (const delayMs of [5000, 10_000, 20_000]) {
    await endRound(3);
    expect([...timers]).toMatchObject([{ delayMs }]);
    [...timers][0].callback();
  }
  await endRound(0);
  expect(timers.size).toBe(0);
});

it("lets go while a chat opens, and carries on afterwards", async () => {
  const { courier, rounds } = setup();
  courier.wake();
  await courier.giveWay(async (free) => {
    await free;
    courier.wake();
    expect(rounds.map(({ signal }) => signal.aborted)).toEqual([true]);
  });
  expect(rounds.map(({ signal }) => signal.aborted)).toEqual([true, false]);
});

it("starts nothing once it is closed", async () => {
  const { courier, rounds, timers, endRound } = setup();
  courier.wake();
  await endRound(3);
  await courier.close();
  courier.wake();
  expect([rounds.length, timers.size]).toEqual([1, 0]);
});
