import { once } from "node:events";
import { expect, it } from "vitest";
import { createChat } from "../src/index.ts";
import { createWorld } from "./world.ts";

/** A chat, and its events in a few words each. Drafts end in an ellipsis. */
function chatThat(run, options = {}) {
  const chat = createChat({ name: "Mine", ...options }, run);
  const events = [];
  chat.agent.subscribe((event) => events.push(event));
  const gist = ({ type, text, partial, name, output, stopReason, error }) =>
    `${text ?? name ?? output ?? error ?? stopReason ?? type}${partial ? "…" : ""}`;
  return { ...chat, events, heard: () => events.map(gist).slice(2) };
}

it("gathers chunks into messages, which only a call splits", async () => {
  const { ask, events } = chatThat((turn) => {
    turn.think("Hm");
    turn.say("Ba");
    turn.think("And");
    turn.say("sil");
    turn.think(" so");
    turn.call("0", "sow", {});
    turn.result("0", { sown: 3 });
    turn.plan([{ text: "Water", status: "pending" }]);
    turn.notice({ severity: "info", title: "Rain" });
    turn.say("Done");
  });
  expect(await ask("Go")).toEqual({ stopReason: "end_turn", text: "Done" });
  const whole = events.filter(({ partial }) => !partial).slice(1, -1);
  expect(whole.map(({ text, output, type }) => text ?? output ?? type)).toEqual([
    ...["Go", "Hm", "Basil", "And so", "tool_call", "sown: 3", "plan", "notice", "Done"],
  ]);
});

it("fails the turn with what was thrown, closes its calls, and runs the next", async () => {
  const error = new Error("Overloaded");
  const { ask, heard } = chatThat((turn) => {
    if (turn.prompt === "Again") return;
    turn.call("0", "sow");
    turn.say("Half");
    throw error;
  });
  expect(await ask("Go")).toEqual({ stopReason: "error", text: "Half", error });
  expect(heard().slice(-3)).toEqual(["Half…", expect.stringMatching(/ended before/), "Overloaded"]);
  expect(await ask("Again")).toMatchObject({ stopReason: "end_turn" });
});

it.each([
  ["stop", "end_turn", "Hi"],
  ["something-new", "end_turn", "Hi"],
  [{}, "end_turn", "Hi"],
  ["length", "end_turn", "Hi…"],
  ["content-filter", "refusal", "Hi…"],
  ["aborted", "cancelled", "Hi…"],
])("reads the stop reason %j as %s", async (word, stopReason, last) => {
  const { ask, heard } = chatThat((turn) => (turn.say("Hi"), word));
  await ask("Go");
  expect(heard().slice(-2)).toEqual([last, stopReason]);
});

it("stops a model that ignores its signal, and hears no more of it", async () => {
  const began = Promise.withResolvers();
  const { ask, heard } = chatThat((turn) => (began.resolve(turn), new Promise(() => {})));
  const stop = new AbortController();
  const answer = ask("Go", { signal: stop.signal });
  const turn = await began.promise;
  expect(await ask("Me too")).toEqual({ refused: "A turn is running." });
  stop.abort();
  expect([await answer, turn.signal.aborted]).toEqual([
    { stopReason: "cancelled", text: "" },
    true,
  ]);
  turn.say("Late");
  turn.call("0", "sow");
  expect(heard()).toEqual(["cancelled"]);
  expect(await ask("Go", { signal: stop.signal })).toHaveProperty("refused");
});

it("holds only a person's prompt", async () => {
  const { agent, ask, events } = chatThat(() => {});
  agent.holdPrompts(() => ({ kind: "refuse", message: "Not now." }));
  expect(await ask("Go")).toEqual({ refused: "Not now." });
  await ask("Nightly", { origin: "unattended" });
  expect(events[0]).toEqual({ type: "turn_start", origin: "unattended" });
});

it("closes a call in a later turn, and warns of a result that has none", async () => {
  const { ask, events } = chatThat((turn) =>
    turn.prompt === "Go" ? turn.call("0", "sow") : turn.result("0", "Sown"),
  );
  await ask("Go");
  await ask("Approved");
  expect(events.at(-2)).toEqual({ type: "tool_result", id: events[2].id, output: "Sown" });
  const warned = once(process, "warning");
  expect(await ask("Approved")).toMatchObject({ stopReason: "end_turn" });
  expect(await warned).toMatchObject([{ code: "invalid_event" }]);
});

it("carries on in its thread after a restart", async () => {
  const world = createWorld();
  for (const prompt of ["One", "Two"]) {
    const { agent, ask } = chatThat((turn) => turn.say(`Re ${prompt}`), { chatId: "chat" });
    const session = await world.open(agent);
    await ask(prompt);
    if (prompt === "One") await session.share();
    await session.close({ timeoutMs: Infinity });
  }
  const items = world.emulator.items(world.emulator.threads()[0].threadId);
  expect(items.map(({ content }) => content.text)).toEqual(["One", "Re One", "Two", "Re Two"]);
});
