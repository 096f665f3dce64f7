import { spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { claudeLaunch, startModel } from "@delta-bridge/fixtures";
import { expect, it, onTestFinished, vi } from "vitest";
import { listTranscripts, openTranscript } from "../../src/transcript.ts";
import { eventsOf, folder, story } from "../helpers.ts";

const use = (name, input) => ({ tools: [{ name, input }] });
const options = ["North", "South"].map((label) => ({ label, description: label }));
const questions = [{ question: "Which bed?", header: "Bed", multiSelect: false, options }];
const script = {
  BODY: ["Reviewed."],
  Wrong: ["Noted."],
  Work: [use("Bash", { command: "touch done" }), "Done."],
  Also: ["Metric."],
  Ask: [use("AskUserQuestion", { questions }), "Good."],
};

/** Types each prompt when the last is answered, and one more while `Bash` awaits permission. */
async function converse({ command, env }, cwd, prompts, flags = []) {
  const formats = ["--input-format", "stream-json", "--output-format", "stream-json", "--verbose"];
  const asking = ["--permission-mode", "manual", "--permission-prompt-tool", "stdio"];
  const child = spawn(command, ["--print", ...formats, ...asking, ...flags], { cwd, env });
  onTestFinished(() => void child.kill());
  const write = (line) => child.stdin.write(`${JSON.stringify(line)}\n`);
  const type = (content) => write({ type: "user", message: { role: "user", content } });
  const replies = [];

  type(prompts.shift());
  for await (const text of createInterface({ input: child.stdout })) {
    const line = JSON.parse(text);
    if (line.type === "assistant") replies.push(line);
    if (line.type === "result" && prompts.length > 0) type(prompts.shift());
    else if (line.type === "result") child.stdin.end();
    if (line.type !== "control_request") continue;

    const { request_id, request } = line;
    const isShell = request.tool_name === "Bash";
    if (isShell) type("Also use metric units");
    const answer = {
      answers: { "Which bed?": "North" },
      annotations: { "Which bed?": { notes: "By the wall" } },
    };
    const response = {
      behavior: "allow",
      updatedInput: { ...request.input, ...(!isShell && answer) },
    };
    write({ type: "control_response", response: { subtype: "success", request_id, response } });
  }
  return replies;
}

it("reads what the real Claude Code stores, under CLAUDE_CONFIG_DIR", async () => {
  const [home, cwd, config] = [folder(), folder(), folder()];
  await mkdir(join(cwd, ".claude", "commands"), { recursive: true });
  await writeFile(join(cwd, ".claude", "commands", "garden.md"), "BODY $ARGUMENTS");
  await using model = await startModel(script);
  const launch = claudeLaunch({ home, model });
  launch.env.CLAUDE_CONFIG_DIR = config;

  const [{ session_id, uuid }] = await converse(launch, cwd, ["/garden for May", "Wrong window"]);
  const rewind = ["--resume", session_id, "--resume-session-at", uuid];
  await converse(launch, cwd, ["Work", "Ask"], rewind);

  vi.stubEnv("CLAUDE_CONFIG_DIR", config);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await listTranscripts()).toMatchObject([{ id: session_id, title: "/garden for May" }]);
  expect(await listTranscripts({ claudeHome: home })).toEqual([]);
  expect(story(await eventsOf((await openTranscript(session_id)).history()))).toEqual([
    ...["user: /garden for May", "agent: Reviewed.", "user: Work", "call Bash"],
    ...[expect.stringMatching(/^result/), "user: Also use metric units"],
    ...[expect.stringMatching(/^agent/), "user: Ask", "call AskUserQuestion"],
    ...["result: Which bed?\nAnswer: North\nNote: By the wall", "agent: Good."],
  ]);
});
