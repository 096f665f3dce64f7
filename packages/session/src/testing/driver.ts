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
   * tool, and keeps the turn open until `finish`. A promise is not waited for, but may reject.
   */
  prompt(turn: ScriptedTurn): unknown;
  /** Lets the turn end well, with its tool's result. The model may say more first. */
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

/** What the suite needs of Vitest, Jest, `node:test` or their like. It fails by throwing. */
export interface TestRunner {
  describe: (title: string, define: () => void) => unknown;
  it: (title: string, run: () => Promise<void>) => unknown;
  /** Give it if your runner fails a test that never calls it. */
  expect?: (actual: Promise<void>) => { resolves: { toBeUndefined(): unknown } };
}
