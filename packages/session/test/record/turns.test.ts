import { describe, expect, it } from "vitest";
import { createAgent, createWorld, draft, end, reply, said, start, turn } from "../world.ts";

async function shared() {
  const world = createWorld();
  const agent = createAgent();
  const session = await world.open(agent);
  return { world, agent, session, ...(await session.share()) };
}

const call = { type: "tool_call", id: "c", name: "Bash", input: { command: "ls" } };

describe("a live turn", () => {
  it("streams, and ends with the whole text", async () => {
    const { world, agent, session, url } = await shared();
    agent.emit(start, said("q"), draft("a", "One"), draft("a", "One two "));
    await expect.poll(() => world.seenBy("ada", url)).toEqual(["q", "One two "]);
    agent.emit(draft("a", "One two th"), reply("a", "One two three"), end);
    await session.flush();

    expect(world.outline()).toEqual([
      "running@1",
      "q@1",
      "One two @1",
      "One two three@1",
      "idle@1",
    ]);
  });

  it("closes its text and its tool calls when it dies", async () => {
    const { world, agent, session } = await shared();
    agent.emit(start, call, draft("a", "So far "), {
      ...end,
      stopReason: "error",
      error: "Crashed",
    });
    await session.flush();

    expect(world.outline()).toEqual([
      "running@1",
      "in_progress@1",
      "So far @1",
      "failed@1",
      "idle@1",
    ]);
    expect(world.records().at(-1).update).toMatchObject({ error: { message: "Crashed" } });
  });

  it("is ended by closing the session, which leaves no process or listener", async () => {
    const { world, agent, session } = await shared();
    agent.emit(start, call);

    expect(await session.close({ timeoutMs: 50_000 })).toEqual({ unsent: 0 });
    expect(world.outline()).toEqual(["running@1", "in_progress@1", "failed@1", "idle@1"]);
    expect(world.running()).toEqual([]);
    expect(agent.listeners.size).toBe(0);
  });

  it.each(["follow_up", "unattended"])("does not take the thread for a %s", async (origin) => {
    const { world, agent, session } = await shared();
    agent.emit({ ...start, origin }, reply("answer"), end);
    await session.flush();
    expect(world.outline()).toEqual(["answer"]);
  });

  it("retitles the thread only when the title changes", async () => {
    const { world, agent, session } = await shared();
    agent.emit(...["A", "A", "B"].map((title) => ({ type: "title", title })));
    await session.flush();
    expect(world.outline()).toEqual(["A", "B"]);
  });
});

describe("delivery", () => {
  it("records each line once through partial batches and lost receipts", async () => {
    const { world, agent, session } = await shared();
    const error = { code: "failed", retryable: true, retryAfterMs: 1 };
    world.ada.failNextAppend({ afterRecords: 1, error });
    world.ada.failNextAppend({ loseReceipts: true, error });
    const kinds = new Set();
    session.subscribe(({ kind }) => kinds.add(kind));
    agent.emit(...turn("hello", "hi"));
    await session.flush();

    expect(world.outline()).toEqual(["running@1", "hello@1", "hi@1", "idle@1"]);
    expect(kinds).toContain("offline");
    expect(session.state).toMatchObject({ kind: "live", unsent: 0 });
  });

  it("stalls on a lasting error; turns then become history, with no pile of drafts", async () => {
    const { world, agent, session } = await shared();
    // The second failure meets the retry that each prompt makes.
    for (let times = 0; times < 2; times++)
      world.ada.failNextAppend({ error: { code: "reload_required", retryable: false } });
    agent.emit(reply("first"));
    await expect(session.flush()).rejects.toThrow(/Fork & Restore/);
    agent.emit(start, said("q"), draft("a", "An"), draft("a", "Answ"), reply("a", "Answer"), end);
    await expect.poll(() => session.state).toMatchObject({ kind: "stalled", unsent: 3 });

    await session.retry();
    await session.flush();
    expect(world.outline()).toEqual(["first", "q", "Answer"]);
  });
});
