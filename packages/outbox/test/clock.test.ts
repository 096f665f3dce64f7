import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { systemClock } from "../src/index.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("sleeps for the time asked", async () => {
  const start = systemClock.now();
  const woken = systemClock.sleep(5000).then(() => systemClock.now());
  await vi.runAllTimersAsync();
  expect((await woken) - start).toBe(5000);
});

it("leaves no timer behind when aborted, before or during a sleep", async () => {
  const controller = new AbortController();
  const sleep = systemClock.sleep(5000, controller.signal);
  controller.abort(new Error("Stop"));
  await expect(sleep).rejects.toThrow("Stop");
  await expect(systemClock.sleep(5000, controller.signal)).rejects.toThrow("Stop");
  expect(vi.getTimerCount()).toBe(0);
});
