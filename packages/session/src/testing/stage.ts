import { ok } from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import type { AgentEvent } from "@delta-bridge/acp-records";
import { tidied } from "../loose-event.ts";
import { createItemIds } from "../record/item-ids.ts";
import type { AgentDriver, ScriptedTurn } from "./driver.ts";
import { ofType } from "./rules.ts";

const POLL_MS = 5;

export type Stage = ReturnType<typeof createStage>;

/** Runs a driver's turns, and collects every event that its agent reports. */
export function createStage(driver: AgentDriver, timeoutMs: number) {
  const { agent } = driver;
  const failures: unknown[] = [];

  function listen() {
    ok(agent.subscribe !== undefined, "The agent has no subscribe.");
    const events: AgentEvent[] = [];
    const ids = createItemIds(agent);
    const leave = agent.subscribe((event) => events.push(ids(tidied(event))));
    ok(typeof leave === "function", "subscribe must return the function that unsubscribes.");
    return { events, leave };
  }
  const { events } = listen();

  async function until(what: string, condition: () => boolean) {
    const deadline = Date.now() + timeoutMs;
    for (;;) {
      if (failures.length > 0) throw failures[0];
      if (condition()) return;
      const heard = events.map(({ type }) => type).join(", ") || "none";
      ok(Date.now() < deadline, `Waited ${timeoutMs} ms for ${what}. Events so far: ${heard}.`);
      await delay(POLL_MS);
    }
  }

  /** Resolves once `step` has led to an event of this type. */
  async function cause(type: AgentEvent["type"], step: () => unknown) {
    const before = ofType(events, type).length;
    await step();
    await until(`a ${type}`, () => ofType(events, type).length > before);
  }

  function type(turn: ScriptedTurn) {
    Promise.resolve(driver.prompt(turn)).catch((error: unknown) => failures.push(error));
  }

  /** Starts a turn, and resolves at its tool call, while the turn is still in progress. */
  const begin = (turn: ScriptedTurn) => cause("tool_call", () => type(turn));
  const finish = (turn: ScriptedTurn) => cause("turn_end", () => driver.finish(turn));
  const play = (turn: ScriptedTurn) => begin(turn).then(() => finish(turn));

  return { agent, driver, events, listen, until, cause, type, begin, finish, play };
}
