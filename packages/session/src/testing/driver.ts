import type { Agent } from "@delta-bridge/acp-records";

/** One turn for the model behind your agent to play. */
export interface ScriptedTurn {
  /** What the person types. No prompt of a script contains another. */
  prompt: string;
  /** The reply, in the pieces in which the model streams it. */
  chunks: string[];
}

/** Your adapter on a new, empty chat, and the means to make that chat do turns. */
export interface AgentDriver {
  agent: Agent;
  /**
   * Types the turn's prompt as a person would. The model then streams the chunks, calls any one
   * tool, and keeps the turn open until `finish`. A returned promise is not awaited, but the test
   * fails if it rejects.
   */
  prompt(turn: ScriptedTurn): unknown;
  /** Lets the turn end normally, with its tool's result. The model may say more first. */
  finish(turn: ScriptedTurn): unknown;
  /** Every prompt that the model was given, with its context. Needed to check `holdPrompts`. */
  received?(): string[] | Promise<string[]>;
  /** Called after each test, even in mid-turn. */
  close?(): unknown;
}

/** The optional members of an `Agent` that the suite checks. */
export type Capability = "history" | "stop" | "holdPrompts";

/** How the conformance suite starts and drives an adapter. */
export interface AgentContractOptions {
  /** Called for each test, with every turn that it may ask for. */
  start: (script: ScriptedTurn[]) => AgentDriver | Promise<AgentDriver>;
  /** What your adapter does not offer. All else is checked. */
  without?: Capability[];
  /** How long to wait for an event. Keep it under your runner's own limit. Default: 4,000. */
  timeoutMs?: number;
}

/** What the suite needs from Vitest, Jest, `node:test` or the like. A test fails by throwing. */
export interface TestRunner {
  describe: (title: string, define: () => void) => unknown;
  it: (title: string, run: () => Promise<void>) => unknown;
  /** Pass `expect` if your runner fails a test that makes no assertion with it. */
  expect?: (actual: Promise<void>) => { resolves: { toBeUndefined(): unknown } };
}
