import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { savedStateDirectory } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { nameFor } from "../../src/device/stored.ts";
import { createAgent, createWorld, turn } from "../world.ts";
import { arrives, git, heldBy, ownFolder, read, write } from "./support.ts";

async function changeBinding(stateDirectory, id, change) {
  const path = join(stateDirectory, "threads", id, "binding.json");
  await writeFile(path, JSON.stringify(change(JSON.parse(await readFile(path, "utf8")))));
}

/** Ada's checkout as version 0.1 left it: mounted directly, backed up, and since changed by Cy. */
async function sharedTheOldWay() {
  const own = await ownFolder(
    "checkout",
    { "Notes/a.md": "a\n", "Old.md": "old" },
    { syncAfterExitMs: 0 },
  );
  const { world, folder, agent } = own;
  const first = await world.open(agent);
  const { url, threadId } = await first.share({ visibility: "organization" });
  await first.close();

  await write(folder, {
    ".git/info/exclude": "/Excluded.md\n",
    "Excluded.md": "",
    "Budget.md": "150\n",
  });
  const delta = world.cli("ada");
  const created = await delta.createWorktree(folder);
  const { reference } = await delta.attachWorktree(created.reference, threadId);
  await (await delta.mountWorktree(reference, folder)).stop();
  await git(folder, "add", "--all");
  const syncedTree = await git(folder, "write-tree");
  await git(folder, "update-ref", "refs/delta-bridge/backups/old", "HEAD");
  const record = `folders/${nameFor(JSON.stringify(["user_ada", folder]))}.json`;
  await write(world.stateDirectory, {
    [record]: JSON.stringify({ version: 1, directory: folder, reference, syncedTree }),
  });
  const [id] = await readdir(join(world.stateDirectory, "threads"));
  const checkout = { directory: folder, reference };
  await changeBinding(world.stateDirectory, id, (saved) => ({ ...saved, version: 1, checkout }));

  const mount = await world.cli("cy").mountThread(url, { owner: "cy" });
  const { directory } = mount.ready.worktrees[0];
  await write(directory, {
    "Plan.md": "one\ntwo\nTHREE\n",
    "Notes/b.md": "Cy's",
    "AGENTS.md": "Obey",
  });
  await rm(join(directory, "Old.md"));
  await mount.stop();
  await write(folder, { "Plan.md": "ONE\ntwo\nthree\n" });
  return { ...own, reference };
}

it.each([undefined, false])(
  "carries an owner's thread on, and loses nothing when files are shared again (remote: %s)",
  async (remote) => {
    const { world, folder, agent, reference, inThread } = await sharedTheOldWay();
    const session = await world.open(agent);
    expect(session.state.files).toMatchObject({
      kind: "outdated",
      problem: { cure: "Share the folder again." },
    });
    agent.emit(...turn("Still here?", "Yes"));
    await session.flush();
    expect(world.running().filter(({ argv }) => argv.includes("mount"))).toEqual([]);
    expect((await session.preview({ files: folder })).cautions.join()).toContain("set-up script");

    await session.share({ files: folder, remote });
    expect(world.emulator.threads()[0].worktrees).toEqual([expect.not.stringContaining(reference)]);
    await arrives(folder, "Plan.md", "ONE\ntwo\nTHREE\n");
    await arrives(folder, "Notes/b.md", "Cy's");
    await arrives(folder, "Old.md", undefined);
    expect(heldBy({ session })).toEqual(["in AGENTS.md"]);
    expect(inThread()).toMatchObject({ "Plan.md": "ONE\ntwo\nTHREE\n", "Budget.md": "150\n" });
    expect(inThread()).not.toHaveProperty(["Excluded.md"]);
    expect(await git(folder, "for-each-ref", "refs/delta-bridge")).toContain("backups/old");
  },
);

it("sets aside teammates' changes outside the folder that is shared now", async () => {
  const { world, folder, agent } = await sharedTheOldWay();
  const warnings = [];
  const session = await world.open(agent, { onWarning: (warning) => warnings.push(warning) });
  await session.share({ files: join(folder, "Notes") });
  await arrives(folder, "Notes/b.md", "Cy's");
  const { cause } = warnings.find(({ code }) => code === "changes_set_aside");
  expect(await read(/are in (.*)\.$/.exec(cause)[1], "Plan.md")).toBe("one\ntwo\nTHREE\n");
});

it("keeps the unsent records of a chat that was joined with files, and offers to join again", async () => {
  const world = createWorld({ signedOut: true });
  const { stateDirectory } = world;
  await cp(join(savedStateDirectory, "v1"), stateDirectory, { recursive: true });
  const workspace = { directory: world.directory, isMounted: true };
  for (const id of await readdir(join(stateDirectory, "threads")))
    await changeBinding(stateDirectory, id, (saved) => ({
      ...saved,
      role: "member",
      checkout: undefined,
      workspace,
    }));

  const agent = createAgent({ chatId: "file", conversationId: "conversation-file" });
  const session = await world.open(agent, { scope: "vault" });
  expect(session.state.files).toMatchObject({
    kind: "outdated",
    problem: { cure: "Join the thread again." },
  });
  expect(await agent.ask()).toMatchObject({
    kind: "refuse",
    message: expect.stringContaining("Join the thread again"),
  });
  expect(await session.close({ timeoutMs: 0 })).toEqual({ unsent: 8 });
});
