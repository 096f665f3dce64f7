import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { createCheckout, git, idle, running, setupFiles, setupShared } from "../support.ts";
import { stop, textAt, writeFiles } from "../support.ts";

const commit = (at, name) => git(at, "commit", "--no-gpg-sign", "--allow-empty", "-m", name);
const stateOf = async (computer) =>
  (await computer.run("worktree", "list")).worktrees[0].directories[0].state;

it.each([
  [{}, [".delta/prepare", ".agents/prepare"], "delta\n"],
  [{}, [".agents/prepare"], "agents\n"],
  [{}, [], undefined],
  [{ prepareScript: "skipped" }, [".delta/prepare"], undefined],
])(
  "with %j and the executables %j, prepares a new checkout once",
  { tags: "file-modes" },
  async (settings, paths, ran) => {
    const script = (name) => `#!/bin/sh\necho ${name} >> ran.log\nexit 1\n`;
    const files = { ".delta/prepare": script("delta"), ".agents/prepare": script("agents") };
    const world = await setupFiles({ ...files, ".gitignore": "*.log" }, settings);
    for (const path of paths) chmodSync(join(world.checkout, path), 0o755);
    await world.mount();
    await world.join();
    expect(textAt((await world.join()).files, "ran.log")).toBe(ran);
    expect(textAt(world.checkout, "ran.log")).toBeUndefined();
  },
);

it("skips an existing checkout's folder until something in it is added", async () => {
  const world = await setupFiles();
  const { emulator, ada, id, checkout } = world;
  writeFiles(checkout, { "top.md": "", "new/a.md": "", "new/b.md": "", "new/deep/c.md": "" });
  await world.mount();
  expect(Object.keys(emulator.files(id)).sort()).toEqual(["note.md", "top.md"]);
  git(checkout, "add", "new/a.md");
  await expect.poll(() => emulator.files(id)["new/b.md"]).toBe("");
  expect(emulator.files(id)["new/deep/c.md"]).toBeUndefined();

  writeFiles((await world.join()).files, { "bo/note.md": "Bo" });
  await expect.poll(() => textAt(checkout, "bo/note.md")).toBe("Bo");
  writeFiles(checkout, { "bo/note.md": "Ada" });
  await expect.poll(() => emulator.files(id)["bo/note.md"]).toBe("Ada");
  ada.configure({ untrackedFolders: "synced" });
  await expect.poll(() => emulator.files(id)["new/deep/c.md"]).toBe("");
});

it("goes on syncing after a mount has exited, for as long as the list says", async () => {
  const world = await setupFiles(undefined, { syncAfterExitMs: 3_600_000 });
  const { emulator, ada, id, checkout } = world;
  await stop(await world.mount());
  writeFiles(checkout, { "note.md": "too soon" });
  expect(await stateOf(ada)).toBe("mounted");
  expect(emulator.files(id)["note.md"]).toBe("too soon");

  ada.configure({ syncAfterExitMs: 0 });
  writeFiles(checkout, { "note.md": "stays here" });
  expect(await stateOf(ada)).toBe("inactive");
  expect(emulator.files(id)["note.md"]).toBe("too soon");
});

it("can refuse a remote on another computer's disk, and there alone", async () => {
  const world = await setupFiles(undefined, { foreignDiskRemote: "fails" });
  await world.mount();
  const { error } = await world.bo.run("thread", "mount", world.url, "--owner", "session");
  expect(error).toMatchObject({ reason: "worktree_remote_failed", retryable: false });
  expect(textAt((await world.join(world.url, world.ada)).files, "note.md")).toBe("first");
});

it.each([
  ["fail", "waiting", 1],
  ["fail-silently", "mounted", 0],
])("loses an edit when uploads %s and a remount resets", async (fileUploads, state, code) => {
  const world = await setupFiles(undefined, { remount: "resets-local" });
  const { emulator, ada, id, checkout } = world;
  const mount = await world.mount();
  ada.configure({ fileUploads });
  writeFiles(checkout, { "note.md": "never sent", "new.md": "never sent" });
  await ada.append(id, [running(1), idle(2, 1)]);
  expect(await stateOf(ada)).toBe(state);
  expect(await stop(mount)).toMatchObject({ code });

  ada.configure({ fileUploads: "succeed" });
  await world.mount();
  expect(emulator.files(id)).toEqual({ "note.md": "first" });
  expect(textAt(checkout, "note.md")).toBe("first");
  expect(existsSync(join(checkout, "new.md"))).toBe(false);
});

function emptyCommit(parent, staging) {
  git(parent, "init", "--bare", "remote.git");
  commit(staging, "Empty");
  git(staging, "push", "origin", "HEAD:refs/heads/elsewhere");
}

function shallow(parent, staging) {
  const checkout = createCheckout(parent);
  commit(checkout, "Second");
  git(checkout, "push", "origin", "HEAD");
  git(staging, "fetch", "--depth=1", pathToFileURL(join(parent, "remote.git")).href, "HEAD");
  git(staging, "checkout", "--detach", "FETCH_HEAD");
}

function shallowOnNetwork(parent, staging) {
  shallow(parent, staging);
  git(staging, "remote", "set-url", "origin", "none://notes");
}

it.each([
  ["one empty commit", emptyCommit, "Empty\n"],
  ["the last commit of a history", shallow, "Second\nStart\n"],
  ["the last commit from a network", shallowOnNetwork, "Second\n"],
])("shares a checkout that has only %s", async (_, fill, history) => {
  const { ada, bo, id, url, directory } = await setupShared();
  const staging = join(directory, "staging");
  git(directory, "init", "staging");
  git(staging, "remote", "add", "origin", join(directory, "remote.git"));
  fill(directory, staging);
  writeFiles(staging, { "plans/a.md": "Ada" });
  git(staging, "add", ".");
  const { reference } = await ada.run("worktree", "create", staging);
  await ada.run("worktree", "attach", reference, "--thread", id);
  ada.open("worktree", "mount", reference, staging, "--existing-checkout");
  const joined = bo.open("thread", "mount", url, "--owner", "session");
  await joined.until({ operation: "mounted" });

  const files = joined.lines()[0].worktrees[0].directory;
  expect(String(git(files, "log", "--format=%s"))).toBe(history);
  expect(textAt(files, "plans/a.md")).toBe("Ada");
  writeFiles(files, { "plans/a.md": "Bo" });
  await expect.poll(() => textAt(staging, "plans/a.md")).toBe("Bo");
});
