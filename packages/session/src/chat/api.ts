import type { Agent, Image, NoticeEvent, PlanEntry, StopReason } from "@delta-bridge/acp-records";
import type { ToolCallEvent, ToolResultEvent, TurnStartEvent } from "@delta-bridge/acp-records";
import type { EmittingAgent } from "../kit.ts";

/** A name, and any other member of an `Agent` that the chat does not provide itself. */
export type ChatOptions = Omit<Agent, "subscribe" | "stop" | "holdPrompts" | "hasUniqueIds">;

/** One turn in progress. Once it has ended, whatever it is told is ignored. */
export interface Turn {
  /** For the model: what teammates did since the last turn, then what was typed. */
  readonly prompt: string;
  readonly images: Image[];
  /** The chat is in someone else's thread: leave out the user's own memory and open files. */
  readonly withoutPersonalContext: boolean;
  /** Aborts when the turn is stopped, by the user or by a teammate who takes over. */
  readonly signal: AbortSignal;
  /** Adds a chunk to the reply. A tool call ends the message, and the next chunk starts another. */
  say(chunk: string): void;
  /** Adds a chunk to the model's reasoning. */
  think(chunk: string): void;
  /** A tool was called. `id` only has to tell it from the other calls that are open. */
  call(
    id: string,
    name: string,
    input?: unknown,
    more?: Pick<ToolCallEvent, "title" | "kind" | "paths">,
  ): void;
  /** A call succeeded. Its output may be any value. */
  result(id: string, output?: unknown, more?: Pick<ToolResultEvent, "images" | "changes">): void;
  /** A call failed. The turn goes on. */
  fail(id: string, error: unknown): void;
  /** Replaces the agent's whole to-do list. */
  plan(entries: PlanEntry[]): void;
  /** Reports something that happened beside the conversation. */
  notice(notice: Omit<NoticeEvent, "type">): void;
}

/** Runs the model for one turn. It may return its SDK's stop reason, and throws to fail the turn. */
export type RunTurn = (turn: Turn) => unknown;

/** Options of `ask`. */
export interface AskOptions {
  images?: Image[];
  /** Only a person's prompt takes the thread, and is told what teammates did. Default: `person`. */
  origin?: TurnStartEvent["origin"];
  /** Withdraws a prompt that is waiting, or stops its turn. */
  signal?: AbortSignal;
}

/** How a turn ended, with the agent's last message and what `RunTurn` threw, or why none began. */
export type Answer =
  | { stopReason: StopReason; text: string; error?: unknown; refused?: undefined }
  | { refused: string; stopReason?: undefined };

/** A conversation that runs one turn at a time. */
export interface Chat {
  /** Give it to `openSession`. */
  readonly agent: EmittingAgent;
  /** Runs a turn for a prompt. A turn that fails resolves too, with the stop reason `error`. */
  readonly ask: (text: string, options?: AskOptions) => Promise<Answer>;
}
