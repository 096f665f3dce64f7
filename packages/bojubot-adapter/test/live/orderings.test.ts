import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { UNKNOWN_PROMPT } from "../../src/text/prompt.ts";
import {
  emitted,
  eventsOf,
  generations,
  query,
  record,
  startChat,
  story,
  subagentStories,
} from "../helpers.ts";

const read = { tool: "Read", input: { file_path: "a.md" }, result: "A note" };
const cutOff = "failed: The turn ended before this tool finished.";

describe.each(generations)("on the %s host", (generation) => {
  const opening = (text) => [
    "start person",
    `user: ${generation === "documented" ? UNKNOWN_PROMPT : text}`,
  ];

  it("gives a first turn its ids and title before its end, and resumes it in the next", async () => {
    const { view, chat, events } = await startChat(generation, { Hello: ["Hi."] });
    await view.type("Hello");
    const { sessionId } = view.coordinator;
    expect(story(events)).toEqual([...opening("Hello"), "agent: Hi.", "end end_turn"]);
    expect(events[0].conversationId).toBeUndefined();
    const facts = events.splice(0).filter(({ type }) => type !== "agent_message");
    expect(facts.slice(-3, -1)).toEqual([
      { type: "identity", chatId: sessionId, conversationId: sessionId },
      { type: "title", title: "Hello" },
    ]);
    expect(chat).toMatchObject({ chatId: sessionId, title: "Hello", busy: false });

    await view.type("Hello again");
    expect(events[0]).toEqual({ type: "turn_start", origin: "person", conversationId: sessionId });
    expect(story(events)).toEqual([...opening("Hello again"), "agent: Hi.", "end end_turn"]);
  });

  it.each([true, false])("keeps text, tool, text apart (streaming: %s)", async (streaming) => {
    const { view, events } = await startChat(
      generation,
      { Go: [{ text: ["Hi", "."] }, read, { text: ["Do", "ne."] }] },
      { settings: { streamPartialMessages: streaming } },
    );
    await view.type("Go");
    expect(story(events)).toEqual([
      ...opening("Go"),
      ...["agent: Hi.", "call Read", "result: A note", "agent: Done.", "end end_turn"],
    ]);
    expect(events.some(({ text, partial }) => text === "Do" && partial)).toBe(streaming);
  });

  it("keeps the preview and closes the open call of a stopped turn, and binds its id", async () => {
    const { view, claude, chat, events } = await startChat(
      generation,
      { Go: [{ tool: "Bash" }, { text: ["Once upon", { hold: "here" }] }] },
      { settings: { streamPartialMessages: true } },
    );
    const turn = view.type("Go");
    await claude.held("here");
    view.pressStop();
    await turn;
    expect(story(events)).toEqual([
      ...opening("Go"),
      ...["call Bash", "draft: Once upon", cutOff, "end cancelled"],
    ]);
    expect(chat.chatId).toEqual(expect.any(String));
  });

  it("reports a crash as an error, in words of our own", async () => {
    const { view, events } = await startChat(generation, {
      Loud: [{ tool: "Bash" }, { stderr: "Out of memory\n" }, { exit: 1 }],
      Silent: [{ exit: 1 }],
    });
    await view.type("Loud");
    expect(story(events)).toEqual([...opening("Loud"), "call Bash", cutOff, "end error"]);
    expect(events.at(-1).error).toBe("The agent's process ended unexpectedly.");

    // The documented API cannot tell a silent death from a stop.
    await view.type("Silent");
    expect(events.at(-1).stopReason).toBe(generation === "documented" ? "cancelled" : "error");
  });

  it("ends a turn whose process cannot start once, and records the next", async () => {
    const { view, panel, vault } = await startChat(generation, { Go: ["Hi."] });
    view.pressNewSession({ cwd: join(vault, "gone") });
    expect(panel.chat.directory).toBe(join(vault, "gone"));
    const failed = record(panel.chat);
    await view.type("Go");
    expect(story(failed)).toEqual([...opening("Go"), "end error"]);
    expect(failed.at(-1).error).toBe("The agent could not be started (ENOENT).");

    view.pressNewSession();
    const next = record(panel.chat);
    await view.type("Go");
    expect(story(next)).toEqual([...opening("Go"), "agent: Hi.", "end end_turn"]);
  });

  it("reports nothing of a refused send", async () => {
    const { view, chat, events } = await startChat(
      generation,
      {},
      { settings: { binaryPath: "" } },
    );
    await view.type("Go");
    expect(events).toEqual([]);
    expect(chat.busy).toBe(false);
  });

  it("shows an API error as one", async () => {
    const apiError = { status: 529, message: "Overloaded" };
    const { view, events } = await startChat(generation, { Go: [{ apiError }] });
    await view.type("Go");
    expect(story(events)).toEqual([
      ...opening("Go"),
      ...["agent: API Error: 529 Overloaded", "end error"],
    ]);
    expect(events.at(-1).error).toContain("Overloaded");
  });

  it("shows a denied call as failed, and the retry as a turn of its own", async () => {
    const { view, events } = await startChat(generation, {
      Go: [{ tool: "Write", input: { file_path: "a.md" }, denied: true }, read, "I may not."],
      Retrying: ["Written."],
    });
    await view.type("Go");
    await view.retryDenied();
    expect(story(events)).toEqual([
      ...opening("Go"),
      ...["call Write", expect.stringMatching(/^failed: Claude requested permissions/)],
      ...["call Read", "result: A note", "agent: I may not.", "end end_turn"],
      ...[...opening("(Retried with full access.)"), "agent: Written.", "end end_turn"],
    ]);
  });

  it("never takes a query's follow-up for a person, nor the next prompt for a follow-up", async () => {
    const { view, chat, events } = await startChat(generation, {
      Go: [`Looking.\n${query}`],
      BOJU_VAULT_RESPONSE: [`Found.\n${query}`],
      Thanks: ["Welcome."],
    });
    await view.type("Go");
    await view.type("Thanks");
    const round = ["end end_turn", "start follow_up", "agent: Found."];
    expect(story(events)).toEqual([
      ...[...opening("Go"), "agent: Looking."],
      ...(generation === "next" ? [...round, ...round, ...round] : ["agent: Found."]),
      ...["end end_turn", ...opening("Thanks"), "agent: Welcome.", "end end_turn"],
    ]);
    const prompts = story(await eventsOf(chat.history())).filter((line) => !/^agent/.test(line));
    expect(prompts).toEqual(["user: Go", "user: Thanks"]);
  });

  it("closes a stopped process's call when a follow-up comes all the same", async () => {
    const { view, claude, events } = await startChat(generation, {
      Go: [query, { tool: "Bash" }, { hold: "here" }],
      BOJU_VAULT_RESPONSE: ["Found."],
    });
    const turn = view.type("Go");
    await claude.held("here");
    view.pressStop();
    await turn;
    expect(story(events)).toEqual([
      ...[...opening("Go"), "call Bash", cutOff],
      ...(generation === "next" ? ["end cancelled", "start follow_up"] : []),
      ...["agent: Found.", "end end_turn"],
    ]);
  });

  it("tells a real subagent's calls from its parent's, where the host can", async () => {
    const script = { Go: [{ replay: "subagent/stream-1.jsonl" }] };
    const { view, events } = await startChat(generation, script);
    await view.type("Go");
    const outline = story(events).filter((line) => /^(user|call|failed|end)/.test(line));
    const isFlat = generation === "documented";
    const calls = isFlat ? ["call Agent", "call Read"] : ["call Agent"];
    expect(outline).toEqual([opening("Go")[1], ...calls, "end end_turn"]);
    const child = [
      ...["start person", "user: Summarize Notes/Garden.md in one line.", "call Read"],
      expect.stringContaining("Plant tomatoes in May."),
      ...["agent: The note is about planting in May.", "end end_turn"],
    ];
    expect(subagentStories(events)).toEqual(isFlat ? {} : { "Summarize the garden note": child });
  });

  it("keeps a turn in its chat when the panel switches meanwhile", async () => {
    const { view, claude, panel, chat, events } = await startChat(generation, {
      Secret: ["One.", { hold: "here" }, read],
    });
    const turn = view.type("Secret");
    await emitted(view, "turn:text");
    if (generation === "next") view.coordinator.startNewSession();
    else view.pressNewSession();
    const other = panel.chat;
    const otherEvents = record(other);
    expect([chat.busy, other.busy]).toEqual([true, false]);
    await claude.release("here");
    await turn;

    expect(story(events)).toEqual([
      ...opening("Secret"),
      ...["agent: One.", "call Read", "result: A note", "end end_turn"],
    ]);
    expect(otherEvents).toEqual([]);
    expect(await eventsOf(other.history())).toEqual([]);
    // A release really would resume the wrong conversation, and sharing has to see that.
    expect(other.conversationId).toBe(generation === "next" ? undefined : chat.conversationId);
  });
});

describe.each(["release", "next"])("with the undocumented members of %s", (generation) => {
  it("carries on through a send that is refused as busy", async () => {
    const { view, claude, events } = await startChat(generation, { Go: [{ hold: "here" }, "Hi."] });
    const turn = view.type("Go");
    await claude.held("here");
    view.coordinator.send("Too soon", "Too soon");
    await claude.release("here");
    await turn;
    expect(story(events)).toEqual(["start person", "user: Go", "agent: Hi.", "end end_turn"]);
  });

  it("reports no compaction, and a panel attached during one still gives its history", async () => {
    const { view, claude, events, attach } = await startChat(generation, {
      Go: ["Hi."],
      "/compact": [{ hold: "here" }],
    });
    await view.type("Go");
    events.length = 0;
    view.coordinator.compact(() => undefined, expect.unreachable);
    const history = eventsOf(attach().chat.history());
    await claude.release("here");
    expect(story(await history)).toEqual(["user: Go", "agent: Hi."]);
    expect(events).toEqual([]);
  });

  it("calls another plugin's send unattended, and hides its prompt", async () => {
    const { view, events } = await startChat(generation, { Private: ["Hi."] });
    view.coordinator.send("Private");
    await view.idle();
    expect(story(events).slice(0, 2)).toEqual(["start unattended", `user: ${UNKNOWN_PROMPT}`]);
  });
});

it.each(["2.15.0", "3.4.0"])("records a turn and its follow-up on version %s", async (version) => {
  const ask = version.startsWith("2") ? query.replace("BOJU", "CORTEX_QUERY") : query;
  const { view, chat, events } = await startChat(
    "release",
    { Go: [`Looking.\n${ask}`], VAULT_RESPONSE: ["Found."] },
    { version },
  );
  await view.type("Go");
  const content = ["user: Go", "agent: Looking.", "agent: Found."];
  expect(story(events)).toEqual(["start person", ...content, "end end_turn"]);
  expect(story(await eventsOf(chat.history()))).toEqual(content);
});
