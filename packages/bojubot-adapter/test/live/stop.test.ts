import { describe, expect, it, onTestFinished, vi } from "vitest";
import { emitted, query, record, startBojuBot, startChat, story } from "../helpers.ts";

const script = {
  Ask: [query, "Asked.", { hold: "asked" }],
  BOJU_VAULT_RESPONSE: [{ hold: "follow-up" }, "Found."],
  Wait: [{ hold: "waiting" }, "Waited."],
  Hello: ["Hi."],
};
const cancelled = (typed) => ["start person", `user: ${typed}`, "end cancelled"];

describe.each(["release", "next"])("on the %s host", (generation) => {
  it("stops a turn and its follow-up, but not the next prompt and its follow-up", async () => {
    const { view, claude, chat, events } = await startChat(generation, script);
    const turn = view.type("Ask");
    await claude.held("asked");
    await expect.poll(() => story(events)).toContain("agent: Asked.");
    chat.stop();
    await turn;
    const ends = events.filter(({ type }) => type === "turn_end");
    expect(new Set(story(ends))).toEqual(new Set(["end cancelled"]));

    chat.stop();
    await claude.release("asked");
    await claude.release("follow-up");
    await view.type("Ask");
    expect(story(events).slice(-2)).toEqual(["agent: Found.", "end end_turn"]);
  });

  it("stops a follow-up when asked between the two processes", async () => {
    const { view, claude, chat, events } = await startChat(generation, script);
    await claude.release("asked");
    view.coordinator.on("turn:done", () => chat.stop());
    await view.type("Ask");
    expect(story(events).at(-1)).toBe("end cancelled");
  });

  it("stops from a listener that hears the start before or after the adapter", async () => {
    const { view, attach } = await startBojuBot(generation, script);
    const early = () => chat.stop();
    view.coordinator.on("turn:start", early);
    const { chat } = attach();
    const events = record(chat);
    await view.type("Wait");
    view.coordinator.off("turn:start", early);
    chat.subscribe(({ type }) => type === "turn_start" && chat.stop());
    await view.type("Wait");
    expect(story(events)).toEqual([...cancelled("Wait"), ...cancelled("Wait")]);
  });

  it("leaves another chat's turn alone", async () => {
    const { view, claude, panel, chat } = await startChat(generation, script);
    view.pressNewSession();
    const events = record(panel.chat);
    const turn = view.type("Wait");
    await claude.held("waiting");
    chat.stop();
    await claude.release("waiting");
    await turn;
    expect(story(events).slice(-2)).toEqual(["agent: Waited.", "end end_turn"]);
  });
});

it("kills a process that ignores the request to stop", { tags: "signals" }, async () => {
  const { view, chat, events } = await startChat("release", {
    Stay: [{ ignore: "SIGTERM" }, "Staying.", { hold: "for good" }],
  });
  const turn = view.type("Stay");
  await emitted(view, "turn:text");
  const child = view.coordinator._activeProc;
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  chat.stop();
  vi.runAllTimers();
  await turn;
  expect(child.signalCode).toBe("SIGKILL");
  expect(story(events).at(-1)).toBe("end cancelled");
});
