import { expect, it } from "vitest";
import { createCheckout, intent, local, said, setupFiles, setupShared } from "../support.ts";

it.each([
  [{}, { code: "failed", message: "disconnected", retryable: false }],
  [{ retryable: true }, { code: "failed", retryable: true }],
  [{ error: "not_visible" }, { code: "not_visible", retryable: false }],
  [{ error: "invalid_reference" }, { code: "invalid_reference", retryable: false }],
])("fails the first commands for a fresh thread, given %j", async (choice, error) => {
  const { ada, id, directory } = await setupShared({ slowThreads: { commands: 6, ...choice } });
  const { reference } = await ada.run("worktree", "create", createCheckout(directory));
  for (const command of [
    ["thread", "share", id, "--visibility", "organization"],
    ["thread", "invite", id, "bo@example.com"],
    ["thread", "watch", id],
    ["worktree", "attach", reference, "--thread", id],
  ]) {
    expect(await ada.run(...command)).toMatchObject({ error });
  }
  expect(await ada.append(id, [said(1)], ...local)).toEqual(["recorded"]);
  expect(await ada.append(id, [said(2)])).toEqual([error.code]);
  await ada.create(...intent("organization"));
  expect(await ada.status(id)).toMatchObject({ error });
  expect(await ada.status(id)).toMatchObject({ producer: { next_sequence: 2 } });
});

it("can fail one command only, until the setting is cleared", async () => {
  const slowThreads = { commands: 100, only: ["worktree mount"] };
  const { ada, reference, checkout, mount } = await setupFiles(undefined, { slowThreads });
  const refused = await ada.run("worktree", "mount", reference, checkout, "--existing-checkout");
  expect(refused.error.message).toBe("disconnected");
  ada.configure({ slowThreads: null });
  await mount();
});
