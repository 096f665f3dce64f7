import { join } from "node:path";
import { claudeLaunch, startModel } from "@delta-bridge/fixtures";
import { expect, it, onTestFinished } from "vitest";
import { openTranscript } from "../../src/transcript.ts";
import { eventsOf, folder, startChat } from "../helpers.ts";

const tool = (name, input) => ({ tools: [{ name, input }] });
const plansIn = (events) => events.filter(({ type }) => type === "plan_step" || type === "notice");

it("reads the real Claude Code's tasks and background commands, live and stored", async () => {
  const model = await startModel({
    Plan: [
      tool("TaskCreate", { subject: "Dig", description: "The north bed" }),
      tool("TaskUpdate", { taskId: "7", status: "completed" }),
      tool("TaskUpdate", { taskId: "1", status: "in_progress" }),
      tool("Bash", { command: "ls no-such-note", run_in_background: true }),
      tool("Bash", { command: "sleep 0.5" }),
      "Started.",
    ],
    "task-notification": ["Noted."],
  });
  onTestFinished(model.close);
  const home = join(folder(), "home");
  const claude = claudeLaunch({ home, model });
  const { view, chat, events } = await startChat("release", {}, { home, claude });
  await view.type("Plan");

  expect(plansIn(events)).toEqual([
    { type: "plan_step", stepId: "1", text: "Dig", status: "pending" },
    { type: "plan_step", stepId: "1", status: "in_progress" },
    { type: "notice", severity: "error", title: "A background command failed" },
  ]);
  const stored = await openTranscript(chat.conversationId, { claudeHome: home });
  expect(plansIn(await eventsOf(stored.history({})))).toEqual(plansIn(events));
});
