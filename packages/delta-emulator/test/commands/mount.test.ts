import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createCheckout, git, setupFiles, setupShared, start, stop } from "../support.ts";
import { textAt, writeFiles } from "../support.ts";

it("hands a real checkout from one mount to the next, and the last uploads and deletes it", async () => {
  const world = await setupFiles({ "note.md": "first", ".gitignore": "*.log" });
  const { emulator, bo, id, checkout, reference } = world;
  writeFiles(checkout, { "note.md": "uncommitted" });
  await world.mount();
  const first = await world.join();
  const { ready, files } = first;
  expect(ready).toMatchObject({ thread_id: id, worktrees: [{ reference, name: "checkout" }] });
  expect(realpathSync(join(ready.directory, "checkout"))).toBe(files);
  expect(String(git(files, "status", "--short"))).toBe(" M note.md\n");
  expect(await bo.run("worktree", "list")).toMatchObject({
    worktrees: [{ directories: [{ directory: files, state: "mounted", owners: ["session"] }] }],
    managed_checkouts: [{ directory: files, reference, thread_id: id }],
  });
  expect((await bo.run("worktree", "create", files)).error.code).toBe("checkout_in_use");

  writeFiles(files, { "build.log": "ignored" });
  const second = await world.join();
  expect(second.ready).toEqual(ready);
  await stop(first);
  expect(textAt(ready.directory, "checkout", "build.log")).toBe("ignored");

  writeFiles(files, { "note.md": "last words" });
  expect(await stop(second)).toMatchObject({ code: 0 });
  expect(emulator.files(id)).toEqual({ "note.md": "last words", ".gitignore": "*.log" });
  expect([files, ready.directory].filter(existsSync)).toEqual([]);
  expect((await bo.run("worktree", "list")).managed_checkouts).toEqual([]);
});

it(
  "keeps a checkout that it cannot upload, for the same owner to recover",
  { tags: "signals" },
  async () => {
    const world = await setupFiles();
    const { emulator, ada, bo, id, checkout } = world;
    emulator.teammate("ada").attachWorktree(id, checkout);
    const offline = await world.join();
    bo.configure({ offline: true });
    writeFiles(offline.files, { "note.md": "on the train" });
    await stop(offline);
    expect(textAt(offline.files, "note.md")).toBe("on the train");

    bo.configure({ offline: false });
    const revoked = await world.join();
    expect(emulator.files(id)["note.md"]).toBe("on the train");
    emulator.teammate("ada").revoke(id, "bo");
    await revoked.exited;
    expect(revoked.lines().at(-1).error).toMatchObject({ code: "not_visible", retryable: false });
    expect(textAt(revoked.files, "note.md")).toBe("on the train");

    await ada.run("thread", "invite", id, "bo@example.com");
    const agent = start(
      "sh",
      ["-c", '"$@" & wait', "sh", bo.path, "--json", "thread", "mount", id, "--owner", "session"],
      { env: bo.env },
    );
    await agent.until({ operation: "mounted" });
    writeFiles(revoked.files, { "note.md": "before the crash" });
    await stop(agent, "SIGKILL");
    expect(emulator.files(id)["note.md"]).toBe("before the crash");
    expect(existsSync(revoked.files)).toBe(false);
  },
);

it("has links that follow the attachments, starting from none", async () => {
  const { emulator, bo, id, url, directory } = await setupShared({ emptyMount: "rejected" });
  const args = ["thread", "mount", url, "--owner", "session"];
  expect((await bo.run(...args)).error.reason).toBe("no_worktrees");
  bo.configure({ emptyMount: "accepted" });
  const mount = bo.open(...args);
  await mount.until({ worktrees: [] });
  const folder = mount.lines()[0].directory;

  const ada = emulator.teammate("ada");
  const [one] = ["one", "two"].map((name) =>
    ada.attachWorktree(id, createCheckout(join(directory, name), { "name.md": name })),
  );
  await expect.poll(() => textAt(folder, "checkout-2", "name.md")).toBe("two");
  ada.detachWorktree(id, one);
  await expect.poll(() => readdirSync(folder)).toEqual(["checkout"]);
  expect(textAt(folder, "checkout", "name.md")).toBe("two");
});

it.each([
  ["a folder", () => {}],
  ["on a network", (checkout) => git(checkout, "remote", "set-url", "origin", "none://notes")],
])("fails until a remote that is %s has the commits", async (_, moveRemote) => {
  const { emulator, bo, id, url, directory } = await setupShared();
  const checkout = createCheckout(directory);
  git(checkout, "commit", "--no-gpg-sign", "--allow-empty", "-m", "Unpushed");
  moveRemote(checkout);
  emulator.teammate("ada").attachWorktree(id, checkout);
  const args = ["thread", "mount", url, "--owner", "session"];
  expect((await bo.run(...args)).error).toMatchObject({
    reason: "missing_commits",
    retryable: false,
  });
  git(checkout, "remote", "set-url", "origin", join(directory, "remote.git"));
  git(checkout, "push", "origin", "HEAD");
  await bo.open(...args).until({ operation: "mounted" });
});
