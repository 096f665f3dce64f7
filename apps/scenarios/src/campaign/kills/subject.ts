// The process that gets killed. It shares a chat and then talks without end, or with `finish` it
// says one turn and delivers all. Each line that it prints is a moment at which it can be killed.
import { appendFileSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { ReadableStream } from "node:stream/web";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { openSession, type Agent, type AgentEvent } from "@delta-bridge/session";
import type { StoreKind } from "@delta-bridge/session";
import { EVERYTHING } from "../../everything.ts";
import { output } from "../../output.ts";
import { mark } from "../marks.ts";

export interface SubjectOptions {
  deltaPath: string;
  stateDirectory: string;
  store: StoreKind;
  /** One finished event on each line. */
  historyFile: string;
  /** Counts the starts, so that no id is used twice. */
  life: number;
  finish: boolean;
}

const { deltaPath, historyFile, life, finish, ...device } = JSON.parse(
  process.argv[2] ?? "",
) as SubjectOptions;
const listeners = new Set<(event: AgentEvent) => void>();

const agent: Agent = {
  name: "Subject",
  chatId: "chat",
  hasUniqueIds: true,
  subscribe(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
  history({ after = "0" }) {
    const lines = readFileSync(historyFile, "utf8").split("\n").slice(0, -1);
    const entries = lines.map((line, index) => ({
      cursor: String(index + 1),
      events: [JSON.parse(line) as AgentEvent],
    }));
    return ReadableStream.from(entries.slice(Number(after)));
  },
};

async function talk(turn: number) {
  const id = (step: number) => `${life}-${turn}-${step}`;
  const events: AgentEvent[] = [
    { type: "turn_start" },
    { type: "user_message", id: id(1), text: mark(id(1)) },
    { type: "tool_call", id: id(2), name: "Bash", input: { command: "ls" } },
    { type: "tool_result", id: id(2), output: mark(id(2)) },
    { type: "agent_message", id: id(3), text: "So far", partial: true },
    { type: "agent_message", id: id(3), text: `So far, so good ${mark(id(3))}` },
    { type: "turn_end" },
  ];
  for (const event of events) {
    if ("id" in event && !("partial" in event))
      appendFileSync(historyFile, `${JSON.stringify(event)}\n`);
    for (const listener of listeners) listener(event);
    output.log("recording");
    // A slow pace lets delivery keep up, and a quick one builds a backlog.
    await setTimeout(life % 2 ? 40 : 10);
  }
}

const delta = createDeltaCli({ path: deltaPath });
const session = await openSession({
  ...device,
  agent,
  source: "campaign",
  delta,
  privacy: EVERYTHING,
});
let before = { step: "", unsent: 0 };
session.subscribe((state) => {
  const now = {
    step: "step" in state ? state.step : "",
    unsent: "upload" in state ? state.unsent : 0,
  };
  if (now.step && now.step !== before.step) output.log(`sharing: ${now.step}`);
  if (!now.step && now.unsent < before.unsent) output.log("delivering");
  before = now;
});
if (session.state.kind !== "live") await session.share({ visibility: "organization" });

await talk(1);
for (let turn = 2; !finish; turn++) await talk(turn);
await session.flush();
await session.close();
