import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
import { describe, expect, it } from "vitest";
import { canStartOver, deliverUnsent, listThreads } from "../../src/index.ts";
import { createAgent, createWorld, end, reply, said, start, turn } from "../world.ts";

const lasting = { error: { code: "failed", retryable: false } };
const call = { type: "tool_call", id: "c", name: "Bash", input: { command: "ls" } };

async function bindingFolder({ stateDirectory }) {
  const [id] = await readdir(join(stateDirectory, "threads"));
  return join(stateDirectory, "threads", id);
}

describe.each(["file", "sqlite"])("with the %s store", (store) => {
  /** Leaves the state as a crash would: with a turn open, and its last words saved but unsent. */
  async function crashInMidTurn(settings) {
    const world = createWorld({ store, ...settings });
    const { agent, session, url } = await world.share();
    agent.emit(start, said("q"));
    await expect.poll(() => world.outline()).toHaveLength(2);
    await expect.poll(() => session.state.unsent).toBe(0);
    world.ada.failNextAppend(lasting);
    agent.emit(reply("saved"));
    await expect.poll(() => session.state.kind).toBe("stalled");
    await world.crash(session);
    return { world, url };
  }

  it.each(["finished", "superseded"])(
    "records what a crash left as history, if Delta ended the turn as %s",
    async (ownerDeathStatus) => {
      const { world, url } = await crashInMidTurn({ ownerDeathStatus });
      world.ada.failNextAppend({
        loseReceipts: true,
        error: { code: "failed", retryable: true, retryAfterMs: 1 },
      });
      await (await world.open(createAgent())).flush();

      expect(world.outline()).toEqual(["running@1", "q@1", "saved"]);
      expect(await world.seenBy("bo", url)).toEqual(["q", "saved"]);
    },
  );

  it("closes the turn and the calls that a crash left open", async () => {
    const world = createWorld({ store });
    const { agent, session } = await world.share();
    agent.emit(start, call);
    await expect.poll(() => world.outline()).toHaveLength(2);
    await world.crash(session, { isNoticed: false });

    await (await world.open(createAgent())).flush();
    expect(world.outline()).toEqual(["running@1", "in_progress@1", "failed@1", "idle@1"]);
  });

  it("delivers for chats that are no longer open, and leaves open ones alone", async () => {
    const { world, url } = await crashInMidTurn();
    await world.share({}, createAgent({ chatId: "open" }));
    const device = world.optionsOf("ada");
    const byChat = (threads) => Object.fromEntries(threads.map((each) => [each.chatId, each]));

    expect(byChat(await listThreads(device))).toMatchObject({
      "chat-1": { unsent: 1, isOpen: false, thread: { url } },
      open: { unsent: null, isOpen: true },
    });
    expect(byChat(await deliverUnsent(device))["chat-1"]).toMatchObject({
      unsent: 0,
      problem: null,
    });
    expect(await world.seenBy("bo", url)).toEqual(["q", "saved"]);
  });

  it("never reuses a number after a restored backup, and can go on in a new thread", async () => {
    const world = createWorld({ store });
    const vault = await createVault(join(world.directory, "vault"), { git: true });
    const { agent, session, url } = await world.share({ files: vault, invite: ["cy@example.com"] });
    await session.close();
    const backup = `${world.stateDirectory}-backup`;
    await cp(world.stateDirectory, backup, { recursive: true });
    const later = await world.open(agent);
    agent.emit(reply("after the backup"));
    await later.close();

    const restored = await world.open(agent, { stateDirectory: backup });
    agent.emit(...turn("hello", "hi"));
    await expect(restored.flush()).rejects.toThrow(/restored from a backup.*new thread/);
    expect(canStartOver(restored.state.problem)).toBe(true);
    expect(await world.seenBy("bo", url)).toEqual(["after the backup"]);

    const startingOver = restored.startOver();
    agent.emit(reply("meanwhile"));
    const next = await startingOver;
    await restored.flush();
    expect(await world.seenBy("bo", next.url)).toEqual(["hello", "hi", "meanwhile"]);
    expect(world.emulator.threads()[0].worktrees).toEqual([]);
    expect(world.emulator.threads()[1]).toMatchObject({
      invited: ["cy@example.com"],
      worktrees: [expect.any(String)],
    });
    expect(world.records(next.url)[0].externalId).not.toBe(world.records(url)[0].externalId);
  });

  it("marks a record that Delta refuses for good, and a member goes on in the same thread", async () => {
    const world = createWorld({ store });
    const { url } = await world.share();
    const { agent, session } = await world.join("bo", url);
    await expect(session.startOver()).rejects.toMatchObject({ problem: { code: "no_dead_end" } });
    world.emulator.computer("bo").failNextAppend({ error: { code: "invalid_record" } });
    agent.emit(reply("refused"), reply("behind it"));
    await expect(session.flush()).rejects.toThrow();

    expect(await session.startOver()).toBeNull();
    await session.flush();
    expect(await world.seenBy("ada", url)).toEqual([
      expect.stringContaining("Delta refused"),
      "behind it",
    ]);
  });

  it.each(["lost", "damaged"])(
    "explains state that is %s, keeps it, and exports no past",
    async (fate) => {
      const world = createWorld({ store });
      const { agent, session } = await world.share();
      agent.emit(...turn("one", "1"));
      await session.close();
      const folder = await bindingFolder(world);
      const outbox = join(folder, "outbox", (await readdir(join(folder, "outbox")))[0]);
      const garbage = "not what was written\n".repeat(500);
      await (fate === "lost" ? rm(folder, { recursive: true }) : writeFile(outbox, garbage));

      const again = await world.open(agent);
      expect(again.state).toMatchObject({
        kind: "unavailable",
        problem: { cause: expect.stringContaining(folder) },
      });
      const { url } = await again.startOver();
      agent.emit(start, said("two"), end);
      await again.flush();
      expect(await world.seenBy("ada", url)).toEqual(["two"]);
      if (fate === "damaged") expect(await readFile(outbox, "utf8")).toBe(garbage);
    },
  );
});
