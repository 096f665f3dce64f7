import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
import { describe, expect, it } from "vitest";
import { createAgent, createWorld, turn } from "../world.ts";

async function threadWithFiles() {
  const world = createWorld({ processes: true });
  const vault = await createVault(join(world.directory, "vault"), { git: true });
  const agent = createAgent({ title: "Garden" });
  agent.emit(...turn("Ada's question", "Ada's answer"));
  const shared = await world.share({ files: vault }, agent);
  await shared.session.flush();
  return { world, vault, ...shared, computer: world.emulator.computer("bo") };
}

const commandsOf = (computer) =>
  computer.invocations().map(({ argv }) => argv.slice(1, 3).join(" "));

describe("joining", () => {
  it("mounts the files, tells the first prompt, remounts after a restart, and leaves", async () => {
    const { world, vault, url, computer } = await threadWithFiles();
    const before = createAgent();
    before.emit(...turn("PRIVATE", "PRIVATE too"));
    const { agent, session } = await world.join("bo", ` It is here (${url}).\n`, { agent: before });
    const note = join(agent.directory, "Notes/Garden.md");
    expect(await readFile(note, "utf8")).toContain("tomatos");
    expect(session.state).toMatchObject({
      thread: {
        id: world.emulator.threads()[0].threadId,
        role: "member",
        directory: agent.directory,
      },
      files: { kind: "syncing" },
    });

    expect(await agent.ask()).toMatchObject({ withoutPersonalContext: true });
    expect(await agent.prompt("Bo's question")).toContain("Ada's answer");
    agent.emit({ type: "title", title: "Renamed" });
    await writeFile(note, "Bo was here");
    await expect.poll(() => readFile(join(vault, "Notes/Garden.md"), "utf8")).toBe("Bo was here");
    await expect(session.share()).rejects.toMatchObject({ problem: { code: "not_owner" } });
    await session.close({ timeoutMs: 50_000 });

    const reopening = world.open(agent, world.optionsOf("bo"));
    expect(await agent.ask()).toMatchObject({ kind: "release", context: undefined });
    expect(await readFile(note, "utf8")).toBe("Bo was here");

    await (await reopening).leave();
    expect(await readFile(note, "utf8")).toBe("Bo was here");
    await rm(agent.directory, { recursive: true });
    expect(await agent.ask()).toMatchObject({
      kind: "refuse",
      message: expect.stringMatching(/is gone/),
    });
    expect(world.running(computer)).toEqual([]);
    expect(world.emulator.threads()).toMatchObject([
      { title: "Garden", worktrees: [expect.any(String)] },
    ]);
    expect(await world.seenBy("ada", url)).toEqual([
      "Ada's question",
      "Ada's answer",
      "Bo's question",
      "re Bo's question",
    ]);
    expect(commandsOf(computer).join()).not.toMatch(/worktree|create|share|invite/);
  });

  it("leaves all as it was when it fails, and can then join without the files", async () => {
    const { world, url, computer } = await threadWithFiles();
    const busy = createAgent({ startAfresh: () => Promise.reject(new Error("The panel is busy")) });
    await expect(world.join("bo", url, { agent: busy })).rejects.toThrow("The panel is busy");
    for (const link of ["https://delta.dev/join/thread_01nope", "--help", " "]) {
      await expect(world.join("bo", link)).rejects.toThrow(/link/);
    }
    computer.failNext("thread mount", { code: "failed", retryable: false });
    await expect(world.join("bo", url)).rejects.toMatchObject({
      problem: { code: "mount_failed" },
    });
    expect(await readdir(join(world.optionsOf("bo").stateDirectory, "threads"))).toEqual([]);
    expect(world.running(computer)).toEqual([]);

    const { agent, session } = await world.join("bo", url, { files: false });
    expect(await readdir(agent.directory)).toEqual([]);
    expect(session.state).toMatchObject({ thread: { directory: null }, files: { kind: "none" } });
  });

  it("takes a share id, needs no files, and says so when access is revoked", async () => {
    const world = createWorld({ processes: true });
    const { url, session: owner } = await world.share({
      visibility: "private",
      invite: ["bo@example.com"],
    });
    const { agent, session } = await world.join("bo", url.split("/").at(-1));
    await agent.prompt("hello");
    await session.flush();

    await owner.share({ visibility: "organization" });
    await agent.prompt("who is here?");
    await expect.poll(() => session.state.thread.visibility).toBe("organization");
    await owner.unshare();

    world.emulator.teammate("ada").revoke(url, "bo");
    await expect
      .poll(() => session.state)
      .toMatchObject({ kind: "stalled", problem: { code: "not_visible" } });
    expect(await agent.ask()).toMatchObject({ kind: "release" });
    expect(world.running(world.emulator.computer("bo"))).toEqual([]);
  });
});

it("follows a thread with no mount and no presence, and can post to it", async () => {
  const { world, url, computer, agent } = await threadWithFiles();
  const session = await world.follow("bo", url);
  expect(world.running(computer)).toEqual([]);
  let texts;
  session.watch((view) => (texts = view.items().map(({ content }) => content.text)));
  await session.post("Looks good");

  await expect.poll(() => texts).toEqual(["Ada's question", "Ada's answer", "Looks good"]);
  await expect.poll(async () => (await agent.ask()).context).toContain('"Bo" wrote:\n> Looks good');
  expect(
    computer
      .invocations()
      .flatMap(({ argv }) => argv)
      .join(),
  ).not.toMatch(/mount|participate/);
  await session.leave();
  await expect.poll(() => world.running(computer)).toEqual([]);
});
