import type { TurnEvent, TurnStatus } from "./events.ts";
import type { Outcome, ThreadState } from "./state.ts";

/** The thread's running turn, whoever has it. */
export function runningTurn(state: ThreadState): TurnEvent | undefined {
  for (const [producer, { turn }] of Object.entries(state.producers)) {
    if (turn?.status === "running") return { type: "turn", producer, ...turn };
  }
  return undefined;
}

/** Ends the running turn in `state`, if there is one, and returns what watchers are told. */
export function endTurn(
  state: ThreadState,
  status: Exclude<TurnStatus, "running">,
  outcome: Outcome = "stopped",
): TurnEvent[] {
  const running = runningTurn(state);
  const turn = running && state.producers[running.producer]?.turn;
  if (!turn) return [];
  turn.status = status;
  state.outcome = outcome;
  return [{ ...running, status }];
}
