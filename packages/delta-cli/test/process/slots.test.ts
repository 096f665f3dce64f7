import { PassThrough } from "node:stream";
import { expect, it, onTestFinished, vi } from "vitest";
import { createDeltaCli } from "../../src/index.ts";
import { envelope, failureOf } from "../support/scripts.ts";

/** A Delta whose commands run until the test ends them. Each call has a client of its own. */
function setup() {
  const running = new Map();
  const calls = [];
  const ending = new AbortController();
  const { signal } = ending;

  function launch({ args }) {
    const name = args[3];
    if (name === "unlaunchable") throw new Error("No process");
    const output = new PassThrough({ encoding: "utf8" });
    const { promise: exit, resolve } = Promise.withResolvers();
    const end = (answer = {}) => {
      if (output.writableEnded) return;
      running.delete(name);
      output.end(`${JSON.stringify(answer)}\n`);
      resolve({ exitCode: 0, stderr: "" });
    };
    if (args[2] === "contract") end({ operation: "contract", min: 8, max: 8 });
    else running.set(name, end);
    return { output, exit, stop: () => end() };
  }

  function call(act) {
    const result = act(createDeltaCli({ path: process.execPath, launch }));
    calls.push(result.catch(() => undefined));
    return result;
  }
  const start = (name, options) => call((delta) => delta.stopThread(name, { signal, ...options }));
  onTestFinished(async () => {
    ending.abort();
    await Promise.all(calls);
  });
  return {
    call,
    signal,
    start,
    startMany(prefix, count, options) {
      for (let n = 0; n < count; n++) void start(`${prefix}${n}`, options);
    },
    end: (name, answer) => running.get(name)(answer),
    /** Waits until exactly these are running. */
    runs: (names) => expect.poll(() => [...running.keys()].sort().join(" ")).toBe(names),
  };
}

const EIGHT = "f0 f1 f2 f3 f4 f5 f6 f7";

it("runs eight commands at once across clients, each of which must find Delta first", async () => {
  const { startMany, end, runs } = setup();
  startMany("f", 10);
  await runs(EIGHT);
  end("f0");
  await runs("f1 f2 f3 f4 f5 f6 f7 f8");
});

it("gives background commands five slots at most, and only those that nobody else waits for", async () => {
  const { startMany, end, runs } = setup();
  startMany("b", 200, { isBackground: true });
  await runs("b0 b1 b2 b3 b4");
  startMany("f", 4);
  await runs("b0 b1 b2 b3 b4 f0 f1 f2");
  end("b0");
  await runs("b1 b2 b3 b4 f0 f1 f2 f3");
  end("f0");
  await runs("b1 b2 b3 b4 b5 f1 f2 f3");
});

it("neither counts nor delays watches, mounts and sign-ins", async () => {
  const { call, signal, startMany, runs } = setup();
  const startLongLived = (n) => {
    void call((delta) => Array.fromAsync(delta.watch(`w${n}`, { signal })));
    void call((delta) => delta.mountThread(`m${n}`, { owner: "o", signal }));
    void call((delta) => delta.authWait(`a${n}`, { signal }));
  };
  startLongLived(0);
  startMany("f", 8);
  startLongLived(1);
  await runs(`a0 a1 ${EIGHT} m0 m1 w0 w1`);
});

it("cancels a waiting command without starting it", async () => {
  const { start, startMany, end, runs } = setup();
  startMany("f", 8);
  const controller = new AbortController();
  const waiting = start("cancelled", { signal: controller.signal });
  void start("next");
  controller.abort("closing");
  expect(await failureOf(waiting)).toMatchObject({ code: "cancelled", cause: "closing" });
  await runs(EIGHT);
  end("f0");
  await runs("f1 f2 f3 f4 f5 f6 f7 next");
});

it("starts the timeout with the slot, and frees the slot when it expires", async () => {
  const { start, startMany, end, runs } = setup();
  startMany("f", 8);
  await runs(EIGHT);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const late = start("late", { timeoutMs: 3_600_000 });
  void start("next", { timeoutMs: Infinity });
  await vi.advanceTimersByTimeAsync(7_200_000);
  end("f0");
  await runs("f1 f2 f3 f4 f5 f6 f7 late");
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect((await failureOf(late)).code).toBe("timeout");
  await runs("f1 f2 f3 f4 f5 f6 f7 next");
});

it("frees the slot of a command that fails, is cancelled or cannot start", async () => {
  const { start, startMany, end, runs } = setup();
  await expect(start("unlaunchable")).rejects.toThrow("No process");
  await expect(start("invalid", { timeoutMs: 0 })).rejects.toThrow(RangeError);
  const controller = new AbortController();
  void start("cancelled", { signal: controller.signal });
  void start("failing");
  await runs("cancelled failing");
  controller.abort();
  end("failing", envelope("failed", true));
  startMany("f", 8);
  await runs(EIGHT);
});
