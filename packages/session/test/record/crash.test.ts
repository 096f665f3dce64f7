import { describe, expect, it } from "vitest";
import { createAgent, createWorld, end, reply, said, start } from "../world.ts";

const lasting = { error: { code: "failed", retryable: false } };
const lostReceipts = {
  loseReceipts: true,
  error: { code: "failed", retryable: true, retryAfterMs: 1 },
};

async function inMidTurn() {
  const world = createWorld();
  const { agent, session, url } = await world.share();
  agent.emit(start, said("q"));
  await expect.poll(() => world.outline()).toHaveLength(2);
  await expect.poll(() => session.state.unsent).toBe(0);
  return { world, agent, session, url };
}

describe("after a crash and lost receipts", () => {
  it("records again what was fenced, though its turn had ended here", async () => {
    const { world, agent, session, url } = await inMidTurn();
    world.ada.failNextAppend(lasting);
    agent.emit(reply("saved"), end);
    await expect.poll(() => session.state).toMatchObject({ kind: "stalled", unsent: 2 });
    await world.crash(session);

    world.ada.failNextAppend(lostReceipts);
    await (await world.open(createAgent())).flush();
    expect(await world.seenBy("bo", url)).toEqual(["q", "saved"]);
  });

  it("does not repeat what had arrived, since an id may mean another item in history", async () => {
    const { world, agent, session, url } = await inMidTurn();
    world.emulator.computer("bo", { messageIdScope: "turn" });
    world.ada.failNextAppend({ ...lasting, loseReceipts: true });
    agent.emit(reply("arrived"));
    await expect.poll(() => session.state.kind).toBe("stalled");
    await world.crash(session);

    await (await world.open(createAgent())).flush();
    expect(await world.seenBy("bo", url)).toEqual(["q", "arrived"]);
  });
});
