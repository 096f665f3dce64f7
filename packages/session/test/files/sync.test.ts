import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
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
