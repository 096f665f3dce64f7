import assert from "node:assert/strict";
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { defineBenchmark } from "../benchmark.ts";
import { clientOf, instantDelta, sharedChat } from "../deltas.ts";
import { MESSAGE } from "../material.ts";

const SUBAGENTS = 200;
const LONG_LIVED = ["watch", "mount"];

/** Counts each child process from its start to its exit, whatever starts it. */
function countProcesses() {
  const count = { running: 0, most: 0, commands: [] as string[][] };
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (child.spawnargs.some((word) => LONG_LIVED.includes(word))) return;
      count.commands.push(child.spawnargs);
      count.most = Math.max(count.most, ++count.running);
      child.once("exit", () => count.running--);
    });
  });
  return count;
}

export default defineBenchmark({
  targets: { processes: 8 },
  async measure(directory) {
    await using chat = await sharedChat(directory, { delta: clientOf(instantDelta) });
    const { agent, session } = chat;
    const count = countProcesses();

    agent.emit({ type: "turn_start" });
    for (const event of [
      { type: "turn_start" },
      { type: "agent_message", id: "reply", text: MESSAGE },
      { type: "turn_end" },
    ] as const) {
      for (let n = 0; n < SUBAGENTS; n++) {
        agent.emit({ type: "subagent", id: `${n}`, name: `Scout ${n}`, event });
      }
    }
    agent.emit({ type: "turn_end" });
    await session.flush();

    const { most, commands } = count;
    assert(commands.filter((words) => words.includes("append")).length > SUBAGENTS);
    return { processes: { value: most, detail: `${most} at once, of ${commands.length} in all` } };
  },
});
