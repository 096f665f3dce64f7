import { subscribe } from "node:diagnostics_channel";
import { setTimeout } from "node:timers/promises";
import { defineBenchmark } from "../benchmark.ts";
import { clientOf, emulatorIn, sharedChat, tapped } from "../deltas.ts";
import { prose } from "../material.ts";

type SharedChat = Awaited<ReturnType<typeof sharedChat>>;

async function playTurn({ agent, session }: SharedChat, turn: number) {
  agent.emit({ type: "turn_start" });
  agent.emit({ type: "user_message", id: `prompt-${turn}`, text: prose(100) });
  agent.emit({ type: "tool_call", id: `call-${turn}`, name: "Bash", input: { command: "ls" } });
  await setTimeout(300);
  agent.emit({ type: "tool_result", id: `call-${turn}`, output: prose(1000) });
  for (let length = 20; length <= 1000; length += 20) {
    const partial = length < 1000;
    agent.emit({ type: "agent_message", id: `reply-${turn}`, text: prose(length), partial });
    await setTimeout(20);
  }
  agent.emit({ type: "turn_end" });
  await session.flush();
}

export default defineBenchmark({
  targets: { spawns: 1 },
  async measure(directory) {
    let [processes, batches] = [0, 0];
    const delta = tapped(clientOf(emulatorIn(directory).computer("ada")), () => batches++);
    await using chat = await sharedChat(directory, { delta });
    // Node announces every child here, whatever starts it.
    subscribe("child_process", () => processes++);

    for (let turn = 1; turn <= 5; turn++) await playTurn(chat, turn);
    const busy = processes;
    await setTimeout(60_000);
    const idle = processes - busy;
    const detail = `${busy} processes ÷ ${batches} batches; ${idle} in an idle minute`;
    const fault = idle > 0 ? "An idle session must start none." : undefined;
    return { spawns: { value: busy / batches, detail, fault } };
  },
});
