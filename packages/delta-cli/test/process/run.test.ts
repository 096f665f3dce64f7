import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createDeltaCli } from "../../src/index.ts";
import {
  envelope,
  failureOf,
  HANG,
  PID,
  print,
  printText,
  scriptedDelta,
} from "../support/scripts.ts";

describe("an error that Delta reports", () => {
  const reported = envelope("a_new_code", true, { reason: "remote", retry_after_ms: 250 });
  const pretty = printText(JSON.stringify(reported, null, 2));

  it.each([
    ["on stdout", `${print(reported)}; echo "delta: no" >&2; exit 1`],
    ["pretty-printed", `${pretty}; exit 2`],
    ["after a warning", `echo "warning: beta"; ${pretty}; exit 1`],
    ["on stderr", `echo "delta: no" >&2; ${pretty} >&2; exit 2`],
    ["on both", `${print(envelope("other", false))} >&2; ${print(reported)}; exit 1`],
    ["by a process that stays", `${print(reported)}; ${HANG}`],
  ])("keeps its facts when printed %s", async (_, body) => {
    const { delta, running } = scriptedDelta(body);
    expect(await failureOf(delta.listThreads())).toMatchObject({
      message: "Delta says a_new_code",
      code: "a_new_code",
      retryable: true,
      retryAfterMs: 250,
      reason: "remote",
    });
    expect(running()).toEqual([]);
  });

  it("is not retryable unless Delta says so", async () => {
    const { delta } = scriptedDelta(`${print(envelope("failed", undefined))}; exit 1`);
    expect((await failureOf(delta.listThreads())).retryable).toBe(false);
  });
});

it.each([
  ["garbage", "echo '<html>'", "bad_output", true, /other than JSON: <html>/],
  ["silence", "true", "bad_output", true, /printed nothing/],
  ["a wrong shape", print([{ id: 7 }]), "bad_output", true, /unexpected shape.*id/],
  ["a crash", "echo panicked >&2; exit 101", "bad_output", true, /101: panicked/],
  ["an unknown command", "echo 'no such' >&2; exit 2", "invalid_invocation", false, /no such/],
])("explains %s", async (_, body, code, retryable, message) => {
  const error = await failureOf(scriptedDelta(body).delta.listThreads());
  expect(error).toMatchObject({ code, retryable, message: expect.stringMatching(message) });
});

it("names the signal that killed a command", { tags: "signals" }, async () => {
  const error = await failureOf(scriptedDelta("kill -KILL $$").delta.listThreads());
  const message = expect.stringContaining("killed by SIGKILL");
  expect(error).toMatchObject({ code: "bad_output", retryable: true, message });
});

it("answers although a grandchild keeps the pipes open", async () => {
  const { delta, running } = scriptedDelta(`sh -c 'echo ${PID} > "$0/child"; ${HANG}' "$HERE" &
    until [ -s "$HERE/child" ]; do sleep 0.01; done
    cat "$HERE/child" >> "$HERE/pids"; ${print([])}`);
  expect(await delta.listThreads()).toEqual([]);
  expect(running()).toHaveLength(1);
});

it("times out with a retryable error", async () => {
  const { delta, running } = scriptedDelta(HANG, { timeoutMs: 100 });
  await delta.locate({ timeoutMs: Infinity });
  expect(await failureOf(delta.listThreads())).toMatchObject({ code: "timeout", retryable: true });
  expect(running()).toEqual([]);
});

it("forces a cancelled child that ignores SIGTERM", { tags: "signals" }, async () => {
  const { delta, read, running } = scriptedDelta(`trap '' TERM; echo > "$HERE/deaf"; ${HANG}`);
  const controller = new AbortController();
  const failure = failureOf(delta.listThreads({ signal: controller.signal }));
  await expect.poll(() => read("deaf")).toBe("\n");
  controller.abort("unloading");
  expect(await failure).toMatchObject({ code: "cancelled", retryable: false, cause: "unloading" });
  expect(running()).toEqual([]);
});

it("starts nothing for a call that is already cancelled", async () => {
  const { delta, lines } = scriptedDelta(print([]));
  const error = await failureOf(delta.listThreads({ signal: AbortSignal.abort() }));
  expect(error.code).toBe("cancelled");
  expect(lines("probes")).toEqual([]);
});

it("refuses values that no command line can carry", async () => {
  const { delta } = scriptedDelta("true");
  expect((await failureOf(delta.stopThread("a\0b"))).code).toBe("invalid_invocation");
  const tooLong = await failureOf(delta.stopThread("x".repeat(4 * 2 ** 20)));
  expect(tooLong).toMatchObject({
    retryable: false,
    message: expect.stringMatching(/E2BIG|ENAMETOOLONG/),
  });
});

it("refuses a timeout that makes no sense", () => {
  expect(() => createDeltaCli({ timeoutMs: NaN })).toThrow("timeoutMs must be above 0; got NaN");
});

it("merges its environment and label over the process's", async () => {
  vi.stubEnv("INHERITED", "inherited");
  onTestFinished(() => vi.unstubAllEnvs());
  const body = `echo "$INHERITED $EXTRA $DELTA_CLI_INTEGRATION" > "$HERE/env"`;
  const { delta, read } = scriptedDelta(body, { env: { EXTRA: "extra" }, integration: "label" });
  await delta.stopThread("t");
  expect(read("env")).toBe("inherited extra label\n");
});
