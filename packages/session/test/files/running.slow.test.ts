import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { tryLock } from "../../src/device/lock.ts";
import { keepFolders, listFolders, listThreads, openListedThread } from "../../src/index.ts";
import { createAgent, end, said, start } from "../world.ts";
import { arrives, heldBy, ownFolder, read, roundTrip, SECRET } from "./support.ts";
import { shared, together, write } from "./support.ts";

const mountsOf = (world) => world.running().filter(({ argv }) => argv.includes("mount"));

it("has a turn's changes in the checkout before its idle, which waits for no mount", async () => {
  const { world, folder, agent, session } = await shared("folder");
  const [{ directories }] = (await world.cli("ada").listWorktrees()).worktrees;
  const many = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`New/${n}.md`, `${n}`]));
  agent.emit(start, said("Write"));
  await write(folder, many);
  await write(folder, { "Plan.md": "By the agent" });
  agent.emit(end);
  await session.close();
  expect(world.outline().at(-1)).toMatch(/^idle/);
  expect(await read(directories[0].directory, "Plan.md")).toBe("By the agent");

  // Offline, a mount is never ready.
  world.ada.configure({ offline: true });
  const again = await world.open(agent);
  agent.emit(start, said("More"), end);
  await expect
    .poll(() => world.ada.pendingRecords(again.state.thread.id).length)
    .toBeGreaterThan(0);
  await expect.poll(() => again.state.unsent).toBe(0);
  expect(again.state.files.kind).toBe("starting");
  expect(world.ada.pendingRecords(again.state.thread.id).at(-1).update.state).toBe("idle");
});

it.each([
  ["owner", "joiner"],
  ["joiner", "owner"],
])("stops both ways while the %s is paused, and lists what would leave", async (ours, theirs) => {
  const { inThread, ...sides } = await together("folder", { files: { "Old.md": "" } });
  const [me, mate] = [sides[ours], sides[theirs]];
  await me.session.pause();
  expect(me.session.state.files.kind).toBe("stopped");
  await write(me.folder, { "Plan.md": "ONE\ntwo\nthree\n", "Keys.md": SECRET });
  await rm(join(me.folder, "Old.md"));
  await write(mate.folder, { "Plan.md": "one\ntwo\nTHREE\n", "Budget.md": "200\n" });
  await expect
    .poll(inThread)
    .toMatchObject({ "Budget.md": "200\n", "Plan.md": "one\ntwo\nTHREE\n" });
  expect(await me.session.folder.preview()).toMatchObject({
    files: [{ path: "Plan.md" }],
    deleting: ["Old.md"],
    flagged: [{ path: "Keys.md" }],
  });
  expect(await read(me.folder, "Budget.md")).toBe("100\n");

  await me.session.resume();
  for (const { folder } of [me, mate]) await arrives(folder, "Plan.md", "ONE\ntwo\nTHREE\n");
  await arrives(mate.folder, "Old.md", undefined);
});

it("reverts no edit that was never uploaded, and makes no conflict of one that was", async () => {
  const { world, owner, joiner } = await together("folder", {
    settings: { remount: "resets-local" },
  });
  await write(owner.folder, { "Budget.md": "200\n" });
  await arrives(joiner.folder, "Budget.md", "200\n");
  await owner.session.close();
  await write(joiner.folder, { "Budget.md": "300\n" });
  const second = await world.open(owner.agent);
  await arrives(owner.folder, "Budget.md", "300\n");

  world.ada.configure({ offline: true });
  await write(owner.folder, { "Plan.md": "Made offline" });
  await second.folder.retry();
  await second.close({ timeoutMs: 0 });
  world.ada.configure({ offline: false });
  await world.open(owner.agent);
  await arrives(joiner.folder, "Plan.md", "Made offline");
  expect(await read(owner.folder, "Budget (teammate's version).md")).toBeUndefined();
});

it("halts while the folder is gone, and deletes nothing", async () => {
  const { folder, session, inThread } = await shared("folder");
  await rename(folder, `${folder} away`);
  await session.folder.retry();
  expect(session.state.files).toMatchObject({ kind: "halted", problem: { code: "folder_gone" } });
  await rename(`${folder} away`, folder);
  await session.folder.retry();
  expect(session.state.files.kind).toBe("syncing");
  expect(Object.keys(inThread()).sort()).toEqual(["Budget.md", "Plan.md"]);
});

it.each([
  ["owner", "joiner"],
  ["joiner", "owner"],
])("asks before it syncs another folder that takes the %s's path", async (ours, theirs) => {
  const { inThread, ...sides } = await together("folder");
  const [me, mate] = [sides[ours], sides[theirs]];
  await write(`${me.folder} next`, { "Other.md": "Not for them" });
  await rename(me.folder, `${me.folder} archived`);
  await rename(`${me.folder} next`, me.folder);
  await me.session.folder.retry();
  expect(me.session.state.files).toMatchObject({
    kind: "needs_approval",
    problem: { code: "folder_replaced" },
  });
  expect(Object.keys(inThread()).sort()).toEqual(["Budget.md", "Plan.md"]);
  expect(await me.session.folder.preview()).toMatchObject({ files: [{ path: "Other.md" }] });

  await me.session.approveFiles();
  await arrives(mate.folder, "Other.md", "Not for them");
});

it("waits while another holder has the folder's lock, and then takes over", async () => {
  const { world, folder, agent, session, inThread } = await shared("folder");
  const { id } = session.folder;
  await session.close();
  const unlock = await tryLock(join(world.stateDirectory, "mirrors", id, "lock"));
  await write(folder, { "Plan.md": "Later" });
  const again = await world.open(agent);
  await expect.poll(() => again.state.files.problem?.code).toBe("folder_locked");
  expect(mountsOf(world)).toEqual([]);
  await unlock();
  await expect.poll(() => inThread()["Plan.md"]).toBe("Later");
});

it("lists what is held and restores, with no session and after the share has ended", async () => {
  const { world, owner, joiner } = await together("folder");
  await write(owner.folder, { "Keys.md": SECRET });
  await rm(join(joiner.folder, "Budget.md"));
  await roundTrip(joiner, owner);
  await arrives(owner.folder, "Budget.md", undefined);
  await owner.session.unshare();
  expect(await owner.session.versions()).toMatchObject([{ path: "Budget.md", wasIn: "folder" }]);
  await owner.session.close();

  const [listed] = await listFolders({ stateDirectory: world.stateDirectory });
  expect(listed).toMatchObject({
    directory: owner.folder,
    status: "ended",
    held: [{ path: "Keys.md" }],
  });
  const [{ id }] = await listed.versions();
  expect(Buffer.from(await listed.readVersion(id)).toString()).toBe("100\n");
  await listed.restore(id);
  expect(await read(owner.folder, "Budget.md")).toBe("100\n");
});

describe("the keeper", () => {
  function keep(world, scope) {
    const keeper = keepFolders({ ...world.optionsOf("ada"), scope });
    onTestFinished(() => keeper.close());
    return keeper;
  }

  it("shares a chat's mount, keeps it when the chat closes, and stops it at a pause", async () => {
    const { world, vault, folder, agent, inThread } = await ownFolder();
    const keeper = keep(world, vault);
    await keeper.refresh();
    const session = await world.open(agent, { scope: vault });
    await session.share({ files: folder });
    expect(keeper.folders).toMatchObject([
      { folder: session.folder, chats: [{ chatId: "chat-1" }] },
    ]);
    const [{ pid }] = mountsOf(world);
    await session.close();
    await write(folder, { "Plan.md": "With no chat open" });
    await expect.poll(() => inThread()["Plan.md"]).toBe("With no chat open");
    expect(mountsOf(world)).toMatchObject([{ pid }]);

    const [{ id, isOpen }] = await listThreads(world.optionsOf("ada"));
    expect(isOpen).toBe(false);
    const listed = await openListedThread(id, world.optionsOf("ada"));
    const paused = listed.pause();
    expect(keeper.folders[0].folder.state.kind).toBe("stopped");
    await paused;
    await listed.resume();
    await expect.poll(() => keeper.folders[0].folder.state.kind).toBe("syncing");
    await listed.unshare();
    await listed.close();
    expect(keeper.folders).toEqual([]);
    expect(mountsOf(world)).toEqual([]);
  });

  it("follows a renamed folder and a renamed vault, and frees no private path", async () => {
    const { world, vault, folder, agent, inThread } = await ownFolder();
    const privacy = { root: vault, privatePaths: ["/Projects/Launch/Pay"] };
    const session = await world.open(agent, { scope: vault, privacy });
    await session.share({ files: folder });
    await session.close();

    const first = keep(world, vault);
    await expect.poll(() => first.folders[0]?.folder.state.kind).toBe("syncing");
    await rename(join(vault, "Projects"), join(vault, "Work"));
    await first.renamed(join(vault, "Projects"), join(vault, "Work"));
    await write(join(vault, "Work/Launch"), { "Pay/a.md": "Private", "Plan.md": "Renamed" });
    await expect.poll(() => inThread()["Plan.md"]).toBe("Renamed");
    await first.close();

    const moved = `${vault} 2`;
    await rename(vault, moved);
    await write(join(moved, "Work/Launch"), { "Pay/b.md": "Private too", "Plan.md": "Moved" });
    keep(world, moved);
    await expect.poll(() => inThread()["Plan.md"]).toBe("Moved");
    const again = await world.open(createAgent(), { scope: moved });
    expect(again.state.thread.directory).toBe(join(moved, "Work/Launch"));
    await expect.poll(() => heldBy({ session: again })).toEqual(["out Pay/a.md", "out Pay/b.md"]);
    expect(Object.keys(inThread()).sort()).toEqual(["Budget.md", "Plan.md"]);
  });
});
