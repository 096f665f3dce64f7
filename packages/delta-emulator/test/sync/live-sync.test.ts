import { chmodSync, existsSync, globSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { exclusively } from "../../src/storage/processes.ts";
import { git, idle, running, setupFiles, stop, textAt, writeFiles } from "../support.ts";

it(
  "carries edits, new files and deletions both ways, with two mounts on each folder",
  { tags: "file-modes" },
  async () => {
    const world = await setupFiles({ "note.md": "first", "old/a.md": "", ".gitignore": "*.log" });
    const { emulator, ada, bo, id, url, checkout } = world;
    await Promise.all([world.mount(), world.mount(ada.real)]);
    const [{ files }] = await Promise.all([world.join(), world.join(url, bo.real)]);

    writeFiles(checkout, { "note.md": "from Ada", "deep/er/ä.md": "new", "ada.log": "private" });
    git(checkout, "add", "deep");
    writeFiles(files, { "run.sh": "true", "bo.log": "private" });
    chmodSync(join(files, "run.sh"), 0o755);
    rmSync(join(files, "old"), { recursive: true });
    await expect.poll(() => textAt(files, "deep/er/ä.md")).toBe("new");
    await expect.poll(() => existsSync(join(checkout, "old"))).toBe(false);

    writeFiles(files, { "deep/er/ä.md": "from Bo" });
    await expect.poll(() => textAt(checkout, "deep/er/ä.md")).toBe("from Bo");
    expect(statSync(join(checkout, "run.sh")).mode & 0o100).toBeTruthy();
    expect([textAt(files, "ada.log"), textAt(checkout, "bo.log")]).toEqual([undefined, undefined]);
    expect(emulator.files(id)).toEqual({
      ".gitignore": "*.log",
      "note.md": "from Ada",
      "deep/er/ä.md": "from Bo",
      "run.sh": "true",
    });
  },
);

it(
  "uploads before it confirms an idle, while the files may still be late elsewhere",
  { tags: "signals" },
  async () => {
    const world = await setupFiles(undefined, { fileDelayMs: 3_600_000 });
    const { emulator, ada, bo, id, checkout } = world;
    const mount = await world.mount(ada.real);
    const { files } = await world.join();

    // A paused mount cannot be the one that uploads. It must not be paused with a lock in its hands.
    const locks = globSync(join(world.directory, "**/sync/*/lock"));
    const pauseWithin = ([lock, ...rest]) =>
      lock ? exclusively(lock, () => pauseWithin(rest)) : mount.child.kill("SIGSTOP");
    expect(locks).not.toEqual([]);
    pauseWithin(locks);
    writeFiles(checkout, { "note.md": "the turn's work" });
    await ada.append(id, [running(1), idle(2, 1)]);
    expect(emulator.files(id)["note.md"]).toBe("the turn's work");

    writeFiles(files, { "bo.md": "awake" });
    await expect.poll(() => emulator.files(id)["bo.md"]).toBe("awake");
    expect(textAt(files, "note.md")).toBe("first");
    bo.configure({ fileDelayMs: 0 });
    await expect.poll(() => textAt(files, "note.md")).toBe("the turn's work");
  },
);

it("settles a remount after both sides changed as its setting says", async () => {
  const world = await setupFiles();
  const { emulator, ada, id, checkout, reference } = world;
  await stop(await world.mount());
  const { files } = await world.join();
  async function diverge(round) {
    writeFiles(files, { "note.md": `Bo ${round}` });
    writeFiles(checkout, { "note.md": `Ada ${round}`, "own.md": round });
    await expect.poll(() => emulator.files(id)["note.md"]).toBe(`Bo ${round}`);
  }

  await diverge("1");
  await stop(await world.mount());
  expect(textAt(checkout, "note.md")).toBe("Bo 1");
  expect(emulator.files(id)["own.md"]).toBe("1");

  await diverge("2");
  ada.configure({ remount: "refused" });
  const refusal = await ada.run("worktree", "mount", reference, checkout, "--existing-checkout");
  expect(refusal.error.reason).toBe("worktree_directory_diverged");
  ada.configure({ remount: "keeps-local" });
  await world.mount();
  expect(emulator.files(id)).toEqual({ "note.md": "Ada 2", "own.md": "2" });
});
