import { expect, it } from "vitest";
import { print, producer, scriptedDelta } from "../support/scripts.ts";

it.each([
  [undefined, undefined],
  [null, undefined],
  [false, false],
])("reads an upload error whose retryable is %s as %s", async (retryable, expected) => {
  const upload = { state: "failed", error: { code: "failed", retryable } };
  const worktrees = { status: "available", items: [] };
  const status = { thread_id: "t", upload, worktrees, access: { state: "local_only" } };
  const { delta } = scriptedDelta(print(status));
  expect((await delta.status("t", producer)).upload.error.retryable).toBe(expected);
});
