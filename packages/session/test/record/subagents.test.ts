import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
import { describe, expect, it } from "vitest";
import { createAgent, createWorld, end, reply, said, start, turn } from "../world.ts";

const of = (id, ...events) =>
  events.map((event) => ({ type: "subagent", id, name: `Task ${id}`, event }));

function childrenOf(world) {
  const threads = world.emulator.threads();
  const nameOf = (id) => threads.find(({ threadId }) => threadId === id).name ?? "root";
  const children = threads.filter(({ parent }) => parent);
  return Object.fromEntries(
    children.map(({ name, parent, reference }) => [
      `${nameOf(parent)}/${name}`,
      world.outline(reference).join(" "),
    ]),
  );
}

describe("subagents", () => {
  it("get threads of their own, side by side, nested, or outliving the turn", async () => {
    const world = createWorld();
    const { agent, session } = await world.share({ everything: true });
    agent.emit(start, ...of("a", start, said("do a")), ...of("b", start, said("do b")));
    agent.emit(...of("a", ...of("deep", ...turn("dig", "dug")), reply("did a"), end), end);
    await session.flush();
    agent.emit(...of("b", reply("did b"), end));
    await session.flush();

    expect(world.outline()).toEqual(["running@1", "idle@1"]);
    expect(childrenOf(world)).toEqual({
      "root/Task a": "running@1 do a@1 did a@1 idle@1",
      "root/Task b": "running@1 do b@1 did b@1 idle@1",
      "Task a/Task deep": "running@1 dig@1 dug@1 idle@1",
    });
    const recordsOf = (name) =>
      world.records(world.emulator.threads().find((each) => each.name === name).reference);
    const senderOf = (name) => recordsOf(name)[1].update._meta.delta.sender.external_id;
    expect(senderOf("Task a")).toBe(world.records()[0].externalId);
    expect(senderOf("Task deep")).toBe(recordsOf("Task a")[0].externalId);
  });

  it("wait, and say why, while their storage cannot be opened", async () => {
    const world = createWorld();
    const { agent, session } = await world.share({ everything: true });
    const [id] = await readdir(join(world.stateDirectory, "threads"));
    const inTheWay = join(world.stateDirectory, "threads", id, "children");
    await writeFile(inTheWay, "");
    agent.emit(...of("a", start, reply("one")));
    await expect(session.flush()).rejects.toMatchObject({ problem: { code: "ENOTDIR" } });
    expect(session.state).toMatchObject({ kind: "stalled", unsent: 2 });

    await rm(inTheWay);
    agent.emit(...of("a", reply("two"), end));
    await session.retry();
    await session.flush();
    expect(childrenOf(world)).toEqual({ "root/Task a": "running@1 one@1 two@1 idle@1" });
    expect(session.state.kind).toBe("live");
  });

  it("do not trip a backlog that is delivered while they are still being opened", async () => {
    const world = createWorld();
    const { agent, session } = await world.share({ everything: true });
    for (let n = 0; n < 20; n++) agent.emit(...of(`${n}`, start));
    await session.flush();
    world.ada.configure({ signedOut: true });
    agent.emit(reply("left over"));
    await expect.poll(() => session.state.kind).toBe("stalled");
    await world.crash(session, { isNoticed: false });

    const reopened = await world.open(createAgent());
    await reopened.flush();
    expect(reopened.state.kind).toBe("live");
    expect(world.outline()).toEqual(["left over"]);
  });

  it("are exported with a stored chat, and add only what is new the next time", async () => {
    const world = createWorld();
    const child = createAgent({ id: "a", name: "Task a" });
    child.emit(...turn("do a", "half"));
    const history = ({ after }) =>
      ReadableStream.from([
        { cursor: "1", events: after ? [] : [said("delegate")], subagents: [child] },
      ]);
    const session = await world.open(
      { name: "Stored", chatId: "stored", history },
      { privacy: { thoughts: true } },
    );
    expect((await session.share()).exported).toBe(3);
    child.emit(start, reply("rest"), end);
    expect((await session.share()).exported).toBe(1);
    await session.flush();

    expect(childrenOf(world)).toEqual({ "root/Task a": "do a half rest" });
  });

  it("are delivered after a restart, and withheld if they began during a pause", async () => {
    const world = createWorld();
    const { agent, session } = await world.share({ everything: true });
    world.ada.failNext("thread create", { code: "failed", retryable: false });
    agent.emit(...of("a", start, said("do a")));
    await expect(session.flush()).rejects.toThrow();
    await session.pause();
    agent.emit(...of("SECRET", start));
    await session.resume();
    agent.emit(...of("SECRET", reply("more"), end), end);
    expect(await session.close()).toEqual({ unsent: 3 });

    await (await world.open(agent)).flush();
    expect(childrenOf(world)).toEqual({ "root/Task a": "running@1 do a@1 idle@1" });
  });

  it("can work in copies of the files, which are merged back", async () => {
    const world = createWorld();
    const vault = await createVault(join(world.directory, "vault"), { git: true });
    const { session } = await world.share({ files: vault });
    const copies = await session.isolate({ id: "a", name: "Task a" });
    await writeFile(join(copies.directory, "Draft.md"), "From the subagent");
    expect(await readdir(vault)).not.toContain("Draft.md");

    await copies.merge();
    await expect.poll(() => readFile(join(vault, "Draft.md"), "utf8")).toBe("From the subagent");
  });
});
