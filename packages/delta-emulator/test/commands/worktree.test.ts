import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createCheckout, git, setup, setupFiles, writeFiles } from "../support.ts";

it("takes only the top level of a checkout with a clear remote", async () => {
  const { ada, directory } = setup();
  const checkout = createCheckout(directory, { "notes/a.md": "a" });
  const problem = async (path) => (await ada.run("worktree", "create", path)).error?.message;
  expect(await problem(directory)).toContain("not a Git checkout");
  expect(await problem(join(checkout, "notes"))).toContain("not the top level");
  git(checkout, "remote", "rename", "origin", "one");
  expect(await problem(checkout)).toBeUndefined();
  git(checkout, "remote", "add", "two", directory);
  expect(await problem(checkout)).toContain("none is named origin");
  git(checkout, "remote", "remove", "one");
  git(checkout, "remote", "remove", "two");
  expect(await problem(checkout)).toContain("no Git remote");
});

it("uploads what Git would, from the mount until it stops", { tags: "signals" }, async () => {
  const { emulator, ada, id, checkout, mount } = await setupFiles({
    "kept.log": "tracked",
    "old.md": "",
  });
  writeFiles(checkout, { ".gitignore": "*.log", "secret.log": "ignored", "new.md": "untracked" });
  expect(emulator.files(id)).toEqual({});

  const { child, exited } = await mount(ada.real);
  const unchanged = { ".gitignore": "*.log", "kept.log": "tracked", "new.md": "untracked" };
  expect(emulator.files(id)).toEqual({ ...unchanged, "old.md": "" });

  rmSync(join(checkout, "old.md"));
  writeFiles(checkout, { "deep/ä.md": "one" });
  git(checkout, "add", "deep");
  await expect.poll(() => emulator.files(id)).toEqual({ ...unchanged, "deep/ä.md": "one" });

  writeFiles(checkout, { "deep/ä.md": "two" });
  child.kill("SIGTERM");
  await exited;
  expect(emulator.files(id)["deep/ä.md"]).toBe("two");
});

it("shows a killed mount as inactive, and mounts again", async () => {
  const { ada, id, checkout, reference, mount } = await setupFiles();
  const first = await mount(ada.real);
  first.child.kill("SIGKILL");
  await first.exited;
  expect((await ada.run("worktree", "list")).worktrees).toMatchObject([
    { reference, directories: [{ directory: checkout, state: "inactive" }] },
  ]);
  await mount();
  expect((await ada.status(id)).worktrees.items).toEqual([
    { reference, checkouts: [{ directory: checkout, state: "attached", active: true }] },
  ]);
});

it("allows a checkout one worktree per thread and one mounted worktree", async () => {
  const { ada, id, checkout, reference, mount } = await setupFiles();
  await mount();
  const second = (await ada.run("worktree", "create", checkout)).reference;
  const attach = await ada.run("worktree", "attach", second, "--thread", id);
  expect(attach.error.reason).toBe("worktree_conflict");
  const mounted = await ada.run("worktree", "mount", second, checkout, "--existing-checkout");
  expect(mounted.error.code).toBe("checkout_in_use");

  const watch = await ada.watch(id);
  await ada.run("worktree", "detach", reference, "--thread", id);
  await watch.until({ type: "worktrees", worktrees: [] });
});
