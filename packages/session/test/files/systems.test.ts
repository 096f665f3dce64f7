import { mkdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { temporaryDirectory } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { pathKey } from "../../src/files/delta-paths.ts";
import { syncOf } from "../../src/files/mounts.ts";
import { createIsolations } from "../../src/files/isolate.ts";
import { closeWhenUploaded } from "../../src/index.ts";
import { arrives, ownFolder, write } from "./support.ts";

it.each([
  ["win32", "C:\\Users\\Zoë\\Notes", "\\\\?\\c:\\users\\ZOË\\notes", true],
  ["win32", "C:\\Notes", "C:/Notes/", true],
  ["win32", "\\\\nas\\home\\Notes", "\\\\?\\UNC\\NAS\\home\\Notes", true],
  ["win32", "C:\\Notes", "D:\\Notes", false],
  ["darwin", "/Users/Zo\u00eb/Notes", "/users/zoe\u0308/notes/", true],
  ["darwin", "/Users/Zoë", "/Users/Zoe", false],
  ["linux", "/home/ada/Notes", "/home/ada/Notes/", true],
  ["linux", "/home/ada/Notes", "/home/ada/notes", false],
])("on %s, takes %s and %s for one path: %s", (platform, ours, deltas, isSame) => {
  expect(pathKey(ours, platform) === pathKey(deltas, platform)).toBe(isSame);
});

it("finds a checkout in Delta's list when our path to it goes through a link", async () => {
  await using temporary = temporaryDirectory();
  const [real, link, other] = ["real", "link", "other"].map((name) => join(temporary.path, name));
  await mkdir(real);
  await symlink(real, link, "junction");
  const directories = [
    { directory: real, state: "mounted", error: null },
    { directory: other, state: "waiting", error: null },
  ];
  const delta = { listWorktrees: async () => ({ worktrees: [{ directories }] }) };
  expect(await syncOf(delta, link, {})).toEqual({ states: ["mounted"], isTroubled: false });
});

/** Ada's Delta, whose mounts are stopped as on Windows: killed, with no last upload. */
function deltaThatKills({ ada }) {
  function launch(request) {
    const child = ada.inProcess.launch(request);
    if (!request.args.includes("mount")) return child;
    const running = () => ada.running().find(({ argv }) => `${argv}` === `${request.args}`);
    return { ...child, stop: () => running()?.kill() };
  }
  return createDeltaCli({ ...ada.inProcess, launch });
}

it.each([
  ["stops by itself", true, (world) => world.cli("ada")],
  ["is killed", false, deltaThatKills],
])("when the mount %s, confirms the last upload: %s", async (_, isConfirmed, deltaOf) => {
  const { world, folder, agent } = await ownFolder();
  const delta = deltaOf(world);
  const session = await world.open(agent, { delta });
  await session.share({ files: folder });
  const { stateDirectory } = world;
  expect(await closeWhenUploaded(session, { delta, stateDirectory })).toBe(isConfirmed);
});

it("reverts no edit that a killed mount had not uploaded", async () => {
  const { world, folder, agent, inThread } = await ownFolder(
    "folder",
    {},
    { remount: "resets-local" },
  );
  const delta = deltaThatKills(world);
  // Delta's app can take a moment to notice that a mount has died, and lists it as mounted meanwhile.
  const stale = {};
  const listWorktrees = async () => stale.list ?? delta.listWorktrees();
  const session = await world.open(agent, { delta: { ...delta, listWorktrees } });
  await session.share({ files: folder });
  stale.list = await delta.listWorktrees();
  const [{ directories }] = stale.list.worktrees;
  world.ada.configure({ fileUploads: "fail-silently" });
  await write(folder, { "Plan.md": "The last edit" });
  await session.folder.retry();
  await arrives(directories[0].directory, "Plan.md", "The last edit");
  await session.close();
  expect(inThread()["Plan.md"]).not.toBe("The last edit");

  world.ada.configure({ fileUploads: "succeed" });
  await world.open(agent);
  await expect.poll(() => inThread()["Plan.md"]).toBe("The last edit");
  await arrives(folder, "Plan.md", "The last edit");
});

it("merges nothing of a subagent whose mount was killed, and says where its files are", async () => {
  const { world, folder, agent } = await ownFolder();
  const { threadId } = await (await world.open(agent)).share({ files: folder });
  const isolations = createIsolations(deltaThatKills(world));
  const { signal } = new AbortController();
  const files = await isolations.add({ parent: "parent", child: threadId, owner: "me", signal });
  await expect(files.merge()).rejects.toThrow(files.directory);
  expect(world.ada.invocations().filter(({ argv }) => argv.includes("merge"))).toEqual([]);
  await arrives(files.directory, "Budget.md", "100\n");
});
