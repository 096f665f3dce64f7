import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { createAgent, createWorld, turn } from "../world.ts";

async function setup({ git = true } = {}) {
  const world = createWorld();
  const vault = await createVault(join(world.directory, "vault"), { git });
  const agent = createAgent({ directory: vault });
  const mounts = () => world.running().filter(({ argv }) => argv.includes("mount"));
  return { world, vault, agent, mounts, session: await world.open(agent) };
}

describe("sharing files", () => {
  it("uploads the checkout and its changes, and mounts again after a restart", async () => {
    const { world, vault, agent, session } = await setup();
    const { threadId } = await session.share({ files: vault });
    expect(world.emulator.files(threadId)["Notes/Garden.md"]).toContain("tomatos");
    await session.close();
    expect(world.running()).toEqual([]);

    const again = await world.open(agent);
    await again.share({ files: vault });
    await writeFile(join(vault, "New.md"), "New");
    await expect.poll(() => world.emulator.files(threadId)["New.md"]).toBe("New");
    expect(world.emulator.threads()[0].worktrees).toHaveLength(1);
  });

  it("syncs only while the chat is being shared", async () => {
    const { vault, session, mounts } = await setup();
    await session.share({ files: vault });
    await session.pause();
    expect(mounts()).toHaveLength(0);
    await session.resume();
    await expect.poll(mounts).toHaveLength(1);
    await session.unshare();
    expect(mounts()).toHaveLength(0);
  });

  it("shares one mount between the chats of a folder, and says which ones keep it going", async () => {
    const { world, vault, session, mounts } = await setup();
    await session.share({ files: vault });
    const other = await world.open(createAgent({ chatId: "chat-2", title: "Other chat" }));
    await other.share({ files: vault });
    expect(mounts()).toHaveLength(1);
    const [first, second] = world.emulator
      .threads()
      .map(({ worktrees }) => worktrees[0].split("#")[0]);
    expect(second).toBe(first);

    await session.pause();
    expect(session.state.files).toEqual({ kind: "stopped", keptBy: ["Other chat"] });
    expect(mounts()).toHaveLength(1);
    await other.pause();
    expect(session.state.files).toEqual({ kind: "stopped", keptBy: [] });
    expect(mounts()).toHaveLength(0);
  });

  it("names the closed threads that the folder would feed, until they are unshared", async () => {
    const { world, vault, agent, session } = await setup();
    await session.share({ files: vault, visibility: "organization", invite: ["bo@example.com"] });
    await session.close();
    const other = await world.open(createAgent({ chatId: "chat-2" }));
    const notices = async () => (await other.preview({ files: vault })).notices.join("\n");
    expect(await notices()).toContain("the organization, bo@example.com will get its changes");

    await (await world.open(agent)).unshare();
    expect(world.emulator.threads()[0].worktrees).toEqual([]);
    expect(await notices()).not.toContain("will get its changes");
  });

  it("syncs nothing, then or later, when adding files to a live chat is cancelled", async () => {
    const { world, vault, session, mounts } = await setup();
    await session.share();
    world.ada.breakNext("worktree mount", { kind: "hang" });
    const cancel = new AbortController();
    const adding = session.share({ files: vault, signal: cancel.signal });
    await expect.poll(mounts).toHaveLength(1);
    cancel.abort();

    await expect(adding).rejects.toMatchObject({ problem: { code: "cancelled" } });
    expect(mounts()).toHaveLength(0);
    expect(session.state).toMatchObject({ thread: { directory: null }, files: { kind: "none" } });
    expect(world.emulator.threads()[0].worktrees).toEqual([]);
  });

  it("restarts a dead mount if nothing changed, and else asks, with a copy kept in Git", async () => {
    const { vault, session, mounts } = await setup();
    const git = async (...args) => (await execa("git", args, { cwd: vault })).stdout;
    const kinds = [];
    await session.share({ files: vault });
    session.subscribe(({ files }) => files.kind !== kinds.at(-1) && kinds.push(files.kind));
    mounts()[0].kill();
    await expect.poll(() => kinds.slice(-3)).toEqual(["failed", "starting", "syncing"]);

    await session.pause();
    await writeFile(join(vault, "Offline note.md"), "Mine");
    await session.resume();
    await expect
      .poll(() => session.state.files)
      .toEqual({ kind: "needs_approval", changed: ["Offline note.md"] });
    expect(mounts()).toHaveLength(0);
    const backup = await git(
      "for-each-ref",
      "--sort=-refname",
      "--count=1",
      "--format=%(refname)",
      "refs/delta-bridge",
    );
    expect(await git("show", `${backup}:Offline note.md`)).toBe("Mine");
    expect(await git("status", "--porcelain", "--branch")).toBe(
      '## main...origin/main\n?? "Offline note.md"',
    );

    await writeFile(join(vault, "Unseen.md"), "Not in the question");
    await session.approveFiles();
    expect(session.state.files.changed).toContain("Unseen.md");
    await session.approveFiles();
    expect(session.state.files).toEqual({ kind: "syncing" });
  });

  it("offers the conversation alone when the folder is no Git checkout", async () => {
    const { world, vault, agent, session } = await setup({ git: false });
    agent.emit(...turn("hello", "hi"));
    await expect(session.share({ files: vault })).rejects.toThrow(/share the conversation only/);

    const { url } = await session.share();
    await session.flush();
    expect(await world.seenBy("ada", url)).toEqual(["hello", "hi"]);
    expect(world.emulator.threads()).toMatchObject([{ worktrees: [] }]);
  });

  it("takes the files off the thread when the user leaves them out the second time", async () => {
    const { world, vault, session } = await setup();
    world.ada.failNext("worktree mount", { code: "checkout_in_use" });
    await expect(session.share({ files: vault })).rejects.toThrow(/other thread/);
    expect(world.emulator.threads()[0].worktrees).toHaveLength(1);

    await session.share();
    expect(world.emulator.threads()[0].worktrees).toEqual([]);
  });
});
