import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { setImmediate as tick } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { createAcpProxy } from "../src/index.ts";
import { MAX_LINE_BYTES } from "../src/lines.ts";

const text = (text) => ({ type: "text", text });
const chunk = (said) => ({ sessionUpdate: "agent_message_chunk", content: text(said) });

/** A proxy whose client and agent the test plays. `send` lets the streams catch up. */
async function setup({ version = 1, onSession, ...options } = {}) {
  const sessions = [];
  const events = [];
  const proxy = createAcpProxy({
    ...options,
    onSession(session) {
      sessions.push(session);
      session.subscribe((event) => events.push(event));
      return onSession?.(session);
    },
  });
  function peer(output, input) {
    const got = [];
    input.on("data", (data) =>
      got.push(
        ...String(data)
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line)),
      ),
    );
    return { got, send: (message) => (output.write(`${JSON.stringify(message)}\n`), tick()) };
  }
  const client = peer(proxy.toAgent, proxy.toClient);
  const agent = peer(proxy.toClient, proxy.toAgent);
  await client.send({ id: 0, method: "initialize", params: {} });
  await agent.send({ id: 0, result: { protocolVersion: version } });
  return {
    ...{ proxy, client, agent, sessions, events },
    async open() {
      await client.send({ id: 1, method: "session/new", params: { cwd: "/own" } });
      await agent.send({ id: 1, result: { sessionId: "s" } });
      return sessions[0];
    },
    prompt: (id, typed) =>
      client.send({
        id,
        method: "session/prompt",
        params: { sessionId: "s", prompt: [text(typed)] },
      }),
    update: (update) =>
      agent.send({ method: "session/update", params: { sessionId: "s", update } }),
    gist: () =>
      events
        .filter(({ partial, type }) => !partial && type !== "title")
        .map((event) => event.text ?? event.origin ?? event.stopReason ?? event.title),
  };
}

it.each(["toAgent", "toClient"])(
  "passes any bytes %s unchanged, however they are cut",
  async (way) => {
    const stream = createAcpProxy({ onSession: () => undefined })[way];
    const odd = Buffer.concat([
      Buffer.from('{ "id": 12345678901234567890, "method": "_new/é" }\r\n\nnot json\n[]\nnull\n'),
      Buffer.from('{"id":1,"method":"session/new","params":7}\n{"method":"session/update"}\n'),
      Buffer.from([0xff, 0xfe, 0x0a]),
    ]);
    const parts = [
      ...[...odd].map((byte) => Buffer.of(byte)),
      Buffer.alloc(MAX_LINE_BYTES + 1, "x"),
      Buffer.from("x\n"),
      odd,
      Buffer.from("no end"),
    ];
    const passed = buffer(stream);
    for (const part of parts) stream.write(part);
    stream.end();
    expect((await passed).equals(Buffer.concat(parts))).toBe(true);
  },
);

it.each([
  [1, { result: { stopReason: "cancelled" } }],
  [2, { error: { code: -32800 } }],
])(
  "lets other messages overtake a held prompt in v%i, and a cancel end it",
  async (version, answer) => {
    const { client, agent, open, prompt, events } = await setup({ version });
    (await open()).holdPrompts(() => new Promise(() => undefined));
    await prompt(2, "Hello");
    await client.send({ id: 3, method: "_ping" });
    await client.send({ method: "session/cancel", params: { sessionId: "s" } });
    expect(agent.got.slice(2).map(({ method }) => method)).toEqual(["_ping", "session/cancel"]);
    expect(client.got.at(-1)).toMatchObject({ id: 2, ...answer });
    expect(events).toEqual([]);
  },
);

it("keeps its own question and message from the agent and the events, and splits no message", async () => {
  const { client, agent, open, prompt, update, gist } = await setup();
  const session = await open();
  const answer = session.ask({ title: "Sure?", details: "", yes: "Yes", no: "No" }, session.closed);
  await tick();
  await client.send({
    id: client.got.at(-1).id,
    result: { outcome: { outcome: "selected", optionId: "yes" } },
  });
  expect(await answer).toBe(true);

  await prompt(2, "Hello");
  await update(chunk("Good "));
  session.tell("A link");
  await update(chunk("day"));
  await agent.send({ id: 2, result: { stopReason: "end_turn" } });
  const shown = client.got
    .slice(-4)
    .map(({ params, result }) => params?.update.content.text.trim() ?? result.stopReason);
  expect(shown).toEqual(["Good", "day", "A link", "end_turn"]);
  expect(agent.got.map(({ id }) => id)).toEqual([0, 1, 2]);
  await expect.poll(gist).toEqual(["person", "Hello", "Good day", "end_turn"]);
});

it("keeps a chunk that comes just after the answer in its reply, and in its turn", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const { agent, open, prompt, update, gist } = await setup();
  await open();
  await prompt(2, "Hello");
  await update(chunk("Good d"));
  await agent.send({ id: 2, result: { stopReason: "end_turn" } });
  await update(chunk("ay"));
  vi.runAllTimers();
  expect(gist()).toEqual(["person", "Hello", "Good day", "end_turn"]);
});

it("keeps an agent's folder private where a variable has moved it", async () => {
  vi.stubEnv("CODEX_HOME", resolve("/data/codex"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const { open } = await setup();
  expect((await open()).privatePaths).toContain(resolve("/data/codex"));
});

it("reports no replay, even one that comes after the answer to the load", async () => {
  const { client, agent, prompt, update, gist, sessions, events } = await setup();
  await client.send({ id: 1, method: "session/load", params: { sessionId: "s", cwd: "/own" } });
  await update(chunk("Old"));
  await agent.send({ id: 1, result: null });
  await update(chunk("Older"));
  await prompt(2, "Hello");
  await agent.send({ id: 2, error: { code: 1, message: "No credit" } });
  await update({ sessionUpdate: "session_info_update", title: "All about the past" });
  expect(events.map(({ type }) => type)).not.toContain("title");
  expect(sessions).toMatchObject([{ chatId: "s", isNew: false }]);
  expect(gist()).toEqual(["person", "Hello", "error"]);
});

it("does not end a new turn with the idle of the one that was cancelled", async () => {
  const { agent, open, prompt, update, gist } = await setup({ version: 2 });
  const state = (state, stopReason) => update({ sessionUpdate: "state_update", state, stopReason });
  const session = await open();
  await prompt(2, "One");
  await state("running");
  session.stop();
  await prompt(3, "Two");
  await state("idle", "cancelled");
  await state("running");
  await state("idle", "end_turn");
  await state("running");
  expect(agent.got[3]).toMatchObject({ method: "session/cancel", params: { sessionId: "s" } });
  expect(gist()).toEqual(["person", "One", "cancelled", "person", "Two", "end_turn", "follow_up"]);
});

it("carries on when a callback, a gate or a listener throws", async () => {
  const errors = [];
  const fail = () => {
    throw new Error("Broken");
  };
  const { client, agent, open } = await setup({ onSession: fail, onError: (e) => errors.push(e) });
  const session = await open();
  session.holdPrompts(fail);
  session.subscribe(fail);
  await client.send([{ id: 2, method: "session/prompt", params: { sessionId: "s", prompt: [] } }]);
  expect(agent.got.at(-1)).toMatchObject({ id: 2 });
  expect(errors).toHaveLength(4);
});

it("fails a fresh start with the agent's reason, which the client also gets", async () => {
  let failure;
  const { client, agent } = await setup({
    holdSessions: true,
    onSession: (session) =>
      session.startAfresh({ directory: "/mount", title: "" }).catch((e) => (failure = e)),
  });
  await client.send({ id: 1, method: "session/new", params: { cwd: "/own", mcpServers: [] } });
  await agent.send({ id: 1, error: { code: -32000, message: "Sign in" } });
  expect(agent.got.slice(1)).toMatchObject([{ params: { cwd: "/mount", mcpServers: [] } }]);
  expect(client.got.at(-1).error.code).toBe(-32000);
  expect(failure.message).toContain("Sign in");
});

it("splits a batch without changing its messages", async () => {
  const { client, agent } = await setup();
  const batch = [
    { jsonrpc: "2.0", id: 7, result: null },
    { jsonrpc: "2.0", method: "_vendor/note", params: [1, 2] },
    { jsonrpc: "2.0", method: "session/cancel", params: { sessionId: "s" } },
  ];
  await client.send(batch);
  expect(agent.got.slice(1)).toEqual(batch);
});

it("gives a session the file rules of the folder that it works in", async () => {
  const { open } = await setup({ fileRules: (directory) => ({ holdsIncoming: () => directory }) });
  const session = await open();
  expect(session.fileRules.holdsIncoming()).toBe("/own");
  session.moveTo("/shared");
  expect(session.fileRules.holdsIncoming()).toBe("/shared");
});
