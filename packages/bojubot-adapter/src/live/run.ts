import { createClaudeReader, type AgentEvent, type Outcome } from "@delta-bridge/acp-records";
import type { Stdout } from "../host/probe.ts";
import { EventContent } from "./event-content.ts";
import type { OnError } from "./listeners.ts";
import { tap } from "./tap.ts";

export interface RunOptions {
  stdout: Stdout | undefined;
  /** Whether the host would have told us of a stop. */
  stopSignal: boolean;
  emit: (event: AgentEvent) => void;
  onError: OnError;
}

/**
 * One process of the agent. Its content comes from whichever source speaks first. The raw stream is
 * read before BojuBot reads it, so the events win only if it is missing or not understood.
 */
export class Run {
  readonly #options: RunOptions;
  readonly #reader = createClaudeReader();
  readonly #events = new EventContent();
  readonly #endTap: () => void;
  #source: "stream" | "events" | undefined;
  #hasComplained = false;
  #stopped = false;
  #apiError: string | undefined;

  constructor(options: RunOptions) {
    this.#options = options;
    this.#endTap = tap(options.stdout, {
      onLines: (lines) => this.#read(lines),
      mayLag: () => this.#source === "stream",
      onError: options.onError,
    });
  }

  fromEvents(translate: (content: EventContent) => AgentEvent[]): void {
    if (this.#source !== "stream") this.#emit("events", translate(this.#events));
  }

  /** Notes that the user has pressed Stop. */
  stop(): void {
    this.#stopped = true;
  }

  apiError(message: string): void {
    this.#apiError = message;
    this.fromEvents((content) => content.apiError(message));
  }

  /** What the process writes there can hold paths and secrets, so only the fact is kept. */
  stderr(chunk: string): void {
    this.#hasComplained ||= chunk.trim() !== "";
  }

  /** Notes that the process has said all that it meant to, unless it was stopped. */
  complete(): void {
    if (!this.#stopped) this.fromEvents((content) => content.finishText());
  }

  /** Stops reading, and fails the calls that are still open. Safe to call twice. */
  close(): void {
    this.#endTap();
    this.#emit("stream", this.#reader.end({ stopped: this.#stopped || !this.#options.stopSignal }));
    this.#emit("events", this.#events.end());
  }

  /** BojuBot reports a stop, a crash and an API error alike, as not clean. */
  outcome(clean: boolean): Outcome {
    const reported = this.#reader.outcome;
    if (clean) return reported?.stopReason === "refusal" ? reported : { stopReason: "end_turn" };
    if (this.#stopped) return { stopReason: "cancelled" };
    if (this.#apiError) return { stopReason: "error", error: this.#apiError };
    if (reported && reported.stopReason !== "end_turn") return reported;

    const { lastText } = this.#events;
    if (lastText.startsWith("API Error")) return { stopReason: "error", error: lastText };
    if (lastText.includes("Not logged in")) return { stopReason: "error", error: "Not logged in." };
    return this.#options.stopSignal || this.#hasComplained
      ? { stopReason: "error", error: "The agent's process ended unexpectedly." }
      : { stopReason: "cancelled" };
  }

  #read(lines: unknown[]): void {
    const events = lines.flatMap((line) => this.#reader.read(line));
    // A prompt that the stream repeats holds private context, and a title may be drawn from one.
    const content = events.filter(({ type }) => type !== "user_message" && type !== "title");
    this.#emit("stream", content);
  }

  #emit(source: "stream" | "events", events: AgentEvent[]): void {
    if (events.length > 0) this.#source ??= source;
    if (this.#source === source) events.forEach((event) => this.#options.emit(event));
  }
}
