import { expect, it } from "vitest";
import { readThread } from "../../src/index.ts";
import { threadMarkdown, threadText } from "../../src/render/index.ts";
import { createAgent, createWorld, end, reply, said, start } from "../world.ts";

const OLD = { min: 8, max: 9 };
const NEW = { min: 8, max: 10 };

/** "x Dig" is done, and "> Dig" is under way. */
const plan = (...steps) => ({
  type: "plan",
  entries: steps.map((step) => ({
    text: step.replace(/^[x>] /, ""),
    status: { x: "completed", ">": "in_progress" }[step[0]] ?? "pending",
  })),
});
const step = (stepId, change) => ({ type: "plan_step", stepId, ...change });
const failure = { type: "notice", severity: "error", title: "A background command failed" };
const ticks = [plan("Dig", "Sow"), plan("> Dig", "Sow"), plan("x Dig", "> Sow")];
const CHECKLIST = "**Plan** (1 of 2 done)\n\n- [x] Dig\n- [ ] Sow (in progress)";

const ownRecords = (world) =>
  world
    .records()
    .map(({ update }) => update.sessionUpdate)
    .filter((kind) => kind === "plan_update" || kind === "notice");

it.each([
  ["in a turn", NEW, start, ["plan_update", "plan_update", "plan_update", "notice"], []],
  ["below contract 10", OLD, start, [], [`(${failure.title})`]],
  ["outside a turn", NEW, { ...start, origin: "unattended" }, [], [`(${failure.title})`]],
])("shows one checklist for all ticks %s", async (_, contract, opening, records, notices) => {
  const world = createWorld({ contract });
  const { agent, session, url } = await world.share();
  agent.emit(opening, said("Go"), ...ticks, failure, end);
  await session.flush();

  expect(ownRecords(world)).toEqual(records);
  expect(await world.seenBy("bo", url)).toEqual(["Go", CHECKLIST, ...notices]);
});

it("gives each turn of a history a checklist of its own", async () => {
  const world = createWorld({ contract: NEW });
  const agent = createAgent();
  agent.emit(start, said("Go"), ...ticks, end, start, said("Stop"), plan(), end);
  const { session, url } = await world.share({}, agent);
  await session.flush();

  expect(ownRecords(world)).toEqual([]);
  expect(await world.seenBy("bo", url)).toEqual(["Go", CHECKLIST, "Stop", "**Plan** (cleared)"]);
});

it.each(["hidden", "items"])("tells readers only the current plan (%s)", async (plansInWatch) => {
  const world = createWorld({ contract: NEW });
  world.emulator.computer("bo", { plansInWatch });
  const { agent, session, url } = await world.share();
  agent.emit(start, said("Go"), plan("Weed"), end, start, said("More"), ...ticks, failure);
  await session.flush();

  const items = (await readThread(url, { delta: world.cli("bo") })).items();
  const { agent: joiner } = await world.join("bo", url);
  const { context } = await joiner.ask();
  for (const text of [threadText(items), threadMarkdown(items), context]) {
    expect(text.match(/Sow.*/g)).toEqual(["Sow (in progress)"]);
    expect(text).not.toContain("Weed");
    expect(text.includes(failure.title)).toBe(plansInWatch === "items");
  }
});

it("keeps a plan that comes step by step through a restart", async () => {
  const world = createWorld();
  const { agent, session, url } = await world.share();
  const created = ["Dig", "Weed", "Sow"].map((text, at) => step(String(at), { text }));
  agent.emit(start, said("Go"), ...created, step("0", { status: "completed" }), end);
  await session.close();

  const next = createAgent();
  const reopened = await world.open(next);
  next.emit(start, said("On"), step("1", { status: "deleted" }));
  next.emit(step("2", { status: "in_progress" }), end);
  await reopened.flush();
  expect((await world.seenBy("bo", url)).at(-1)).toBe(CHECKLIST);

  next.emit(start, step("2", { status: "completed" }), step("3", { text: "Water" }), end);
  await reopened.flush();
  expect((await world.seenBy("bo", url)).at(-1)).toBe("**Plan** (0 of 1 done)\n\n- [ ] Water");
});

it.each([
  ["whole", [plan("Dig")], [plan("Dig", "Resign")], [plan("x Dig", "x Resign", "> Sow")]],
  [
    "step by step",
    [step("1", { text: "Dig" })],
    [step("2", { text: "Resign" })],
    [
      step("3", { text: "Sow", status: "in_progress" }),
      ...["1", "2"].map((id) => step(id, { status: "completed" })),
    ],
  ],
])("keeps back a step that was added in a pause (%s)", async (_, before, during, after) => {
  const world = createWorld({ contract: NEW });
  const { agent, session, url } = await world.share();
  agent.emit(start, ...before, end);
  await session.pause();
  agent.emit(start, ...during, end);
  await session.resume();
  agent.emit(start, ...after, end);
  await session.flush();

  expect(JSON.stringify(world.records())).not.toContain("Resign");
  expect((await world.seenBy("bo", url)).at(-1)).toBe(CHECKLIST);
});

it("records a plan that is made while the share is still connecting", async () => {
  const world = createWorld({ contract: NEW });
  const agent = Object.assign(createAgent(), { async *history() {} });
  const session = await world.open(agent);
  const unsubscribe = session.subscribe(({ step }) => {
    if (step !== "history") return;
    unsubscribe();
    agent.emit(start, ...ticks, end);
  });
  const { url } = await session.share({ visibility: "organization" });
  await session.flush();
  expect(await world.seenBy("bo", url)).toEqual([CHECKLIST]);
});

it("stalls after a downgrade, also through a restart, and goes on after an update", async () => {
  const world = createWorld({ contract: NEW });
  const { agent, session, url } = await world.share();
  agent.emit(start, said("Go"), ticks[0]);
  await session.flush();
  world.ada.configure({ contract: OLD });
  agent.emit(reply("Digging"), ticks[2], reply("Done"), end);

  const stalled = {
    kind: "stalled",
    problem: { code: "delta_too_old", cure: expect.stringContaining("Update Delta") },
  };
  await expect.poll(() => session.state).toMatchObject(stalled);
  await session.close({ timeoutMs: 0 });
  const reopened = await world.open(createAgent());
  await expect.poll(() => reopened.state).toMatchObject(stalled);
  expect(world.emulator.rejections(url)).toHaveLength(1);

  world.ada.configure({ contract: NEW });
  await reopened.retry();
  await reopened.flush();
  expect(await world.seenBy("bo", url)).toEqual(["Go", CHECKLIST, "Digging", "Done"]);
  expect(ownRecords(world)).toEqual(["plan_update", "plan_update"]);
});

it("records a plan and a notice again as messages when a crash has ended their turn", async () => {
  const world = createWorld({ contract: NEW });
  const { agent, session, url } = await world.share();
  agent.emit(start, said("Go"), ticks[0]);
  await session.flush();
  world.ada.failNextAppend({ error: { code: "failed", retryable: false } });
  agent.emit(ticks[1], ticks[2], failure);
  await expect.poll(() => session.state).toMatchObject({ kind: "stalled", unsent: 5 });
  await world.crash(session);

  await (await world.open(createAgent())).flush();
  expect(await world.seenBy("bo", url)).toEqual(["Go", CHECKLIST, `(${failure.title})`]);
  expect(world.emulator.rejections(url).filter(({ code }) => code === "invalid_record")).toEqual(
    [],
  );
});

it("takes no reply for a plan that only looks like one", () => {
  const texts = ["**Plan** (1 of 2 done)\n\n- [x] Ask Bo", CHECKLIST];
  const items = texts.map((text) => ({ kind: "agent_message", author: null, content: { text } }));
  expect(threadText(items)).toContain("Ask Bo");
});
