import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { attachPanel, TranscriptError } from "../../src/index.ts";
import { emitted, eventsOf, generations, record } from "../helpers.ts";
import { startBojuBot, startChat, story } from "../helpers.ts";

const script = {
  First: ["One."],
  Slow: [{ text: ["Tw", "o."] }, { tool: "Read", result: "A note" }, { hold: "here" }, "Three."],
};
const slowTurn = ["agent: Two.", "call Read", "result: A note", "agent: Three."];

describe.each(generations)("on the %s host", (generation) => {
  it.each([
    ["first", []],
    ["second", ["user: First", "agent: One."]],
  ])("history and replay meet exactly in the %s turn", async (_, earlier) => {
    const { view, claude, attach } = await startBojuBot(generation, script);
    const { chat } = attach();
    if (earlier.length > 0) await view.type("First");
    const turn = view.type("Slow");
    await emitted(view, "turn:tool-result");

    const history = chat.history();
    const events = record(chat);
    expect(events.map(({ type }) => type)).toEqual([
      ...["turn_start", "user_message", "agent_message", "tool_call", "tool_result"],
    ]);
    await claude.release("here");
    await turn;
    expect(story(events).slice(2)).toEqual([...slowTurn, "end end_turn"]);
    expect(story(await eventsOf(history))).toEqual(earlier);
  });

  it("makes history of a turn that began before attaching", async () => {
    const { view, claude, attach } = await startBojuBot(generation, {
      ...script,
      Late: [{ hold: "attach" }, ...script.Slow],
    });
    const turn = view.type("Late");
    await claude.held("attach");
    const { chat } = attach();
    const events = record(chat);
    await Promise.all([emitted(view, "turn:tool-result"), claude.release("attach")]);
    expect(chat.busy).toBe(true);

    const stop = new AbortController();
    const abandoned = eventsOf(chat.history({ signal: stop.signal }));
    stop.abort();
    await expect(abandoned).rejects.toMatchObject({ name: "AbortError" });

    const history = chat.history();
    await claude.release("here");
    await turn;
    await view.type("First");
    expect(story(await eventsOf(history))).toEqual(["user: Late", ...slowTurn]);
    expect(story(events).slice(2)).toEqual(["agent: One.", "end end_turn"]);
  });
});

it("fixes the end of an idle chat's history at the call", async () => {
  const { view, chat } = await startChat("release", script);
  const empty = chat.history();
  await view.type("First");
  const one = chat.history();
  await view.type("First again");
  expect(await eventsOf(empty)).toEqual([]);
  expect(story(await eventsOf(one))).toEqual(["user: First", "agent: One."]);
});

it("shows a stopped turn as interrupted", async () => {
  const { view, claude, chat } = await startChat("release", script);
  const turn = view.type("Slow");
  await claude.held("here");
  view.pressStop();
  await turn;
  expect(story(await eventsOf(chat.history())).at(-1)).toBe("agent: (This turn was interrupted.)");
});

it("says so when a chat's transcript is on another computer", async () => {
  const { bojubot, view, home, attach } = await startBojuBot("release", script);
  await view.type("First");
  await rm(join(home, ".claude"), { recursive: true });
  const reading = eventsOf(attach(bojubot.openPanel()).chat.history());
  await expect(reading).rejects.toThrow(TranscriptError);
  await expect(reading).rejects.toMatchObject({ code: "not_on_this_computer" });
});

it("looks for the transcript where the login shell's CLAUDE_CONFIG_DIR says", async () => {
  const { view, home, vault } = await startBojuBot("release", script);
  await view.type("First");
  const panel = attachPanel(view, { vault });
  await rename(join(home, ".claude"), join(home, "elsewhere"));
  view.plugin.shellEnv.CLAUDE_CONFIG_DIR = join(home, "elsewhere");
  expect(story(await eventsOf(panel.chat.history()))).toEqual(["user: First", "agent: One."]);
  panel.detach();
});

it("records Antigravity from its events, and reads its own transcript", async () => {
  const { view, claude, panel } = await startChat("next", script);
  view.pressNewSession({ backend: "antigravity" });
  await view.type("First");
  const turn = view.type("Slow");
  await emitted(view, "turn:tool-result");
  const history = panel.chat.history();
  const events = record(panel.chat);
  await claude.release("here");
  await turn;

  expect(story(events)).toEqual([
    ...["start person", "user: Slow", "agent: Two.", "call read", "result: A note"],
    ...["agent: Three.", "end end_turn"],
  ]);
  const entries = await Array.fromAsync(history);
  expect(story(await eventsOf(entries))).toEqual(["user: First", "agent: One."]);
  const rest = await eventsOf(panel.chat.history({ after: entries.at(-1).cursor }));
  expect(story(rest)).toEqual(["user: Slow", "agent: Two.Three."]);
});
