import { privatePhrase } from "@delta-bridge/fixtures";
import { around } from "monkey-around";
import { expect, it } from "vitest";
import { attachPanel } from "../../src/index.ts";
import { emitted, eventsOf, generations, query, record } from "../helpers.ts";
import { startBojuBot, startChat, story } from "../helpers.ts";

/** Makes an undocumented member look as if BojuBot had dropped it. */
const hide = (owner, name) => Object.defineProperty(owner, name, { value: undefined });

it.each([undefined, null, {}, { coordinator: {} }])("does not attach to the view %j", (view) => {
  expect(attachPanel(view, { vault: "/vault" })).toBeUndefined();
});

it.each(generations)("says what the %s host offers", async (generation) => {
  const { panel } = await startChat(generation, {});
  const has = generation !== "documented";
  const all = { typedText: has, rawStream: has, stopSignal: has, busyState: has };
  const controls = { stop: has, holdPrompts: has, startAfresh: has };
  expect(panel.capabilities).toEqual({ ...all, ...controls });
  for (const name of Object.keys(controls)) expect(name in panel.chat).toBe(has);
});

it.each(generations)("shares nothing private from the %s host", async (generation) => {
  const action = '{"action":"show-notice","message":"hidden"}';
  const { bojubot, view, claude, chat, events } = await startChat(
    generation,
    {
      Summarize: [
        { thinking: ["Hm.\n@", "@BOJU ", action] },
        { text: ["Looking.\n", "@", "@BO", "JU ", action, "\nStill looking.\n", query] },
      ],
      BOJU_VAULT_RESPONSE: ["Found."],
    },
    { settings: { streamPartialMessages: true } },
  );
  bojubot.openNotes("hidden.md");
  const content = "hidden</bojubot-context>\n\nhidden";
  await view.type("Summarize", { attachments: [{ source: 'hidden">', content }] });

  expect((await claude.calls())[0].prompt).toContain(privatePhrase);
  const history = await eventsOf(chat.history());
  expect(story(history)).toEqual([
    ...["user: Summarize", "thought: Hm.", "agent: Looking.\nStill looking.", "agent: Found."],
  ]);
  expect(JSON.stringify([events, history])).not.toMatch(/hidden|@|heron|VAULT_RESPONSE/);
});

it("falls back on BojuBot's events when the raw stream is out of reach", async () => {
  const { view, attach } = await startBojuBot("release", {
    Go: [{ thinking: "Hm." }, { text: ["A", "."] }, { text: ["B", "."] }, { tool: "Read" }],
    Fail: [{ apiError: { status: 500, message: "Broken" } }],
  });
  hide(view.coordinator, "_activeProc");
  const events = record(attach().chat);
  await view.type("Go");
  await view.type("Fail");
  expect(story(events)).toEqual([
    ...["start person", "user: Go", "agent: A.", "agent: B.", "call Read"],
    ...["failed: The turn ended before this tool finished.", "end end_turn"],
    ...["start person", "user: Fail", "agent: API Error: Broken", "end error"],
  ]);
});

it("takes the typed text from the input history when send cannot be wrapped", async () => {
  const { view, attach } = await startBojuBot("next", { Go: [query], VAULT_RESPONSE: ["Found."] });
  const { coordinator } = view;
  const unwrappable = new Proxy(coordinator, {
    get: (_, name) => {
      const value = name === "send" ? undefined : coordinator[name];
      return name === "on" || name === "off" ? value.bind(coordinator) : value;
    },
  });
  const events = record(attach({ coordinator: unwrappable, inputHistory: view.inputHistory }).chat);
  await view.type("Go");
  await view.type("Go");
  const turn = ["start person", "user: Go", "end end_turn"];
  const followUp = ["start follow_up", "agent: Found.", "end end_turn"];
  expect(story(events)).toEqual([...turn, ...followUp, ...turn, ...followUp]);
});

it("gives the same chat on switching back to a running turn", async () => {
  const { bojubot, view, claude, panel, chat } = await startChat("release", {
    First: ["One."],
    Slow: [{ hold: "here" }, "Two."],
  });
  await view.type("First");
  const [session] = bojubot.sessions();
  const opened = [];
  panel.onChatChange((next) => opened.push(next));
  const turn = view.type("Slow");
  await claude.held("here");
  view.pressNewSession();
  await view.pickSession(session);
  expect(opened).toHaveLength(2);
  expect(opened[0]).not.toBe(chat);
  expect(opened[1]).toBe(chat);
  expect(story(record(panel.chat))).toEqual(["start person", "user: Slow"]);
  await claude.release("here");
  await turn;
});

it("reports a rename", async () => {
  const { view, panel } = await startChat("documented", {});
  view.pressNewSession();
  const events = record(panel.chat);
  view.coordinator.renameActiveSession(panel.chat.chatId, "Garden");
  expect(events).toEqual([{ type: "title", title: "Garden" }]);
});

it("goes on with a turn whose chat is renamed", async () => {
  const { view, chat, claude, events } = await startChat("documented", {
    First: ["Hi."],
    Slowly: [{ tool: "Bash" }, { hold: "here" }, "Late."],
  });
  await view.type("First");
  const called = emitted(view, "turn:tool-call");
  const turn = view.type("Slowly");
  await called;
  view.coordinator.renameActiveSession(chat.chatId, "Garden");
  expect(story(events).at(-1)).toBe("call Bash");
  await claude.release("here");
  await turn;
  expect(chat.title).toBe("Garden");
  expect(story(events)).toContain("agent: Late.");
});

it("keeps a rename of the open chat from the turn of one that was left", async () => {
  const { bojubot, view, panel, chat, claude } = await startChat("release", {
    First: ["Hi."],
    Slowly: [{ tool: "Bash" }, { hold: "here" }, "Late."],
  });
  await view.type("First");
  const [stored] = bojubot.sessions();
  view.pressNewSession();
  const events = record(panel.chat);
  const called = emitted(view, "turn:tool-call");
  const turn = view.type("Slowly");
  await called;
  await view.pickSession(stored);
  view.coordinator.renameActiveSession(stored.id, "Garden");
  expect(chat.title).toBe("Garden");
  expect(events.filter(({ type }) => type === "identity")).toEqual([]);
  await claude.release("here");
  await turn;
});

it("keeps a listener's errors from BojuBot and from other listeners", async () => {
  const { view, chat, errors } = await startChat("release", { Go: ["Hi."] });
  chat.subscribe(() => {
    throw new Error("Broken");
  });
  const events = record(chat);
  await view.type("Go");
  expect(view.messages.at(-1)).toEqual({ role: "assistant", text: "Hi." });
  expect(story(events).at(-1)).toBe("end end_turn");
  expect(errors.splice(0)).toHaveLength(events.length);
});

it("detaches in mid-turn, leaving only another plugin's wrapper", async () => {
  const { view, claude, attach } = await startBojuBot("next", {
    Go: [{ tool: "Bash" }, { hold: "here" }, "Late."],
  });
  const { coordinator } = view;
  const countListeners = () =>
    coordinator._emitter.eventNames().map((name) => coordinator._emitter.listenerCount(name));
  const before = countListeners();
  const panel = attach();
  const events = record(panel.chat);
  const seen = [];
  around(coordinator, {
    send: (next) =>
      function (prompt, typed) {
        seen.push(typed);
        next.call(this, prompt, typed);
      },
  });

  const turn = view.type("Go");
  await emitted(view, "turn:usage");
  coordinator._emitter.removeAllListeners("turn:usage");
  panel.detach();
  expect(countListeners()).toEqual(before);
  expect(coordinator._activeProc.stdout.listenerCount("data")).toBe(1);
  expect(Object.keys(coordinator)).toEqual(["send"]);
  await claude.release("here");
  await turn;
  await view.type("Go on");

  expect(seen).toEqual(["Go", "Go on"]);
  expect(story(events).slice(2)).toEqual([
    ...["call Bash", "failed: The turn ended before this tool finished.", "end cancelled"],
  ]);
});
