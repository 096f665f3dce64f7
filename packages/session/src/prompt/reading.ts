import type { Agent, AgentEvent } from "@delta-bridge/acp-records";

/** A turn can start and still never reach the model, as when its process cannot be spawned. */
const provesReading = (event: AgentEvent) =>
  event.type === "turn_end"
    ? (event.stopReason ?? "end_turn") === "end_turn"
    : ["agent_message", "agent_thought", "tool_call"].includes(event.type);

/** Calls back once the model has answered in the next turn. Returns a function that cancels. */
export function onceRead(agent: Agent, onRead: () => void): () => void {
  let phase: "replay" | "waiting" | "started" = "replay";
  let unsubscribe = agent.subscribe?.((event) => {
    if (phase === "waiting" && event.type === "turn_start") phase = "started";
    if (phase !== "started") return;
    if (provesReading(event)) onRead();
    if (provesReading(event) || event.type === "turn_end") stop();
  });
  phase = "waiting";

  function stop() {
    unsubscribe?.();
    unsubscribe = undefined;
  }
  return stop;
}
