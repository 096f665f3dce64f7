import { join } from "node:path";
import { claudeLaunch, startModel } from "@delta-bridge/fixtures";
import { expect, it, onTestFinished } from "vitest";
import { folder, nestedEventsOf, record, startChat, story, subagentStories } from "../helpers.ts";
import { attachPanel } from "../../src/index.ts";

const task = (description, background = false) => ({
  description,
  prompt: `Do ${description}`,
  subagent_type: "general-purpose",
  run_in_background: background,
});

it.each([
  ["cancelled", ({ chat }) => chat.stop()],
  ["error", ({ view }) => view.coordinator._activeProc.kill("SIGKILL")],
])("replays a subagent, and ends it as %s with its parent", async (reason, end) => {
  const content = [
    { type: "text", text: 'Looking.\n@@BOJU {"query":"tags","mode":"show"}' },
    { type: "tool_use", id: "read", name: "Read" },
  ];
  const host = await startChat("release", {
    Go: [
      { tool: "Agent", id: "call", input: task("One") },
      { line: { type: "assistant", uuid: "a", parent_tool_use_id: "call", message: { content } } },
      { hold: "here" },
    ],
  });
  const turn = host.view.type("Go");
  await expect.poll(() => subagentStories(host.events).One).toContain("call Read");
  const late = record(host.chat);
  end(host);
  await turn;

  expect(late).toEqual(host.events);
  expect(subagentStories(late).One).toEqual([
    ...["start person", "user: Do One", "agent: Looking.", "call Read"],
    ...["failed: The turn ended before this tool finished.", `end ${reason}`],
  ]);
});

it("follows the real Claude Code's parallel, nested and background subagents", async () => {
  const agents = (...inputs) => ({ tools: inputs.map((input) => ({ name: "Agent", input })) });
  const echo = { tools: [{ name: "Bash", input: { command: "echo hi" } }] };
  const model = await startModel({
    Delegate: [agents(task("One"), task("Two"), task("Four", true)), "All done."],
    "Do One": [echo, "First."],
    "Do Two": [agents(task("Three")), "Second."],
    "Do Three": ["Third."],
    "Do Four": [agents(task("Five", true)), "Fourth."],
    "Do Five": [echo, "Fifth."],
    "task-notification": ["Noted."],
  });
  onTestFinished(model.close);
  const home = join(folder(), "home");
  const claude = claudeLaunch({ home, model });
  const { view, vault, panel, events } = await startChat("release", {}, { home, claude });
  await view.type("Delegate");
  panel.detach();

  const live = subagentStories(events);
  expect(story(events).filter((line) => line.startsWith("call"))).toEqual(
    Array(3).fill("call Agent"),
  );
  const said = {
    One: ["user: Do One", "call Bash", "result: hi", "agent: First."],
    Two: ["user: Do Two", "call Agent", "result: Third.", "agent: Second."],
    "Two/Three": ["user: Do Three", "agent: Third."],
    "Four/Five": ["user: Do Five", "call Bash", "result: hi", "agent: Fifth."],
  };
  expect(Object.keys(live).sort()).toEqual([...Object.keys(said), "Four"].sort());
  for (const [name, lines] of Object.entries(said)) {
    expect(live[name]).toEqual(["start person", ...lines, "end end_turn"]);
  }
  // Whether Four hears from Five before or after its own last word is a race.
  expect(live.Four).toEqual(expect.arrayContaining(["result: Fifth.", "end end_turn"]));

  const reopened = attachPanel(view, { vault, claudeHome: home });
  onTestFinished(reopened.detach);
  const history = await nestedEventsOf(reopened.chat.history());
  expect(subagentStories(history)).toMatchObject(said);
  expect(story(history)).not.toContain("call Bash");
  const idsOfOne = (all) =>
    all
      .filter(({ name, event }) => name === "One" && event?.id)
      .map(({ id, event }) => [id, event.id]);
  expect(idsOfOne(history)).toEqual(idsOfOne(events));
});
