import { randomUUID } from "node:crypto";
import { createAcpReader } from "@delta-bridge/acp-records";
import type { AcpReader, AgentEvent, StopReason } from "@delta-bridge/acp-records";
import type { Habits } from "./agents/table.ts";
import { updateSchema } from "./agents/updates.ts";
import { ERRORS, plainError, stateSchema, stringOf, type Id, type Message } from "./messages.ts";

/** A v1 agent's last chunk can come just after its answer. The turn stays open this long for it. */
const LATE_CHUNK_MS = 200;

interface TurnsOptions {
  isNew: boolean;
  habits: Habits;
  /** The agent has answered a prompt, though its turn may stay open a moment longer. */
  onAnswered: () => void;
  onError: (error: unknown) => void;
}

interface Turn {
  origin: "person" | "follow_up";
  /** For a listener who comes late: the latest form of each event. */
  replay: Map<unknown, AgentEvent>;
  /** Prompts that have no response yet. A client may send more while the agent works. */
  prompts: Set<Id>;
  /** v2 has said `running`. Until then, an `idle` may be about the turn before. */
  hasRun: boolean;
  followsCancelled: boolean;
  isCancelled: boolean;
  /** Set while an answered turn waits for a late chunk. */
  ending?: NodeJS.Timeout;
}

const reasonOf = (given: string | undefined): StopReason =>
  given === "cancelled" || given === "refusal" || given === "error" ? given : "end_turn";

/** The events of one session. In v1 a prompt's response ends its turn, and in v2 `idle` does. */
export class Turns {
  readonly #reader: AcpReader;
  readonly #listeners = new Set<(event: AgentEvent) => void>();
  readonly #options: TurnsOptions;
  #turn: Turn | undefined;
  /** All that an agent says before the first prompt is a replay, whenever it arrives. */
  #isLive = false;
  #hasTitle = false;

  constructor(options: TurnsOptions) {
    this.#options = options;
    this.#reader = createAcpReader(randomUUID(), options.habits);
  }

  get isRunning(): boolean {
    return this.#turn !== undefined;
  }

  /** Whether a prompt sent now would join the turn in progress. */
  get isBusy(): boolean {
    return this.#turn?.origin === "person" && !this.#turn.isCancelled && !this.#turn.ending;
  }

  get isStreaming(): boolean {
    return this.#reader.isStreaming && !this.#turn?.ending;
  }

  subscribe(listener: (event: AgentEvent) => void): () => void {
    const safely = (event: AgentEvent) => {
      try {
        listener(event);
      } catch (error) {
        this.#options.onError(error);
      }
    };
    this.#turn?.replay.forEach(safely);
    this.#listeners.add(safely);
    return () => void this.#listeners.delete(safely);
  }

  onPrompt(id: Id, blocks: unknown): void {
    this.#isLive = true;
    const turn = (this.isBusy && this.#turn) || this.#start("person");
    turn.prompts.add(id);
    const message = this.#reader.prompt(blocks);
    this.#emit(message);
    if (this.#options.isNew && !this.#hasTitle && message.text)
      this.#emit({ type: "title", title: message.text });
  }

  onResponse(id: Id, { result, error }: Message, isV1: boolean): void {
    const turn = this.#turn;
    if (!turn?.prompts.delete(id) || turn.prompts.size > 0) return;
    if (!error) {
      if (isV1) this.#onAnswer(turn, reasonOf(stringOf(result?.stopReason)));
    } else if (!turn.hasRun) {
      if (turn.isCancelled || error.code === ERRORS.cancelled) this.end("cancelled");
      else this.end("error", error.message);
    }
  }

  onUpdate(update: unknown): void {
    if (!this.#isLive) return;
    const state = stateSchema.safeParse(update).data;
    if (state?.state === "running") (this.#turn ?? this.#start("follow_up")).hasRun = true;
    if (state?.state === "idle" && this.#turn) {
      const { hasRun, followsCancelled } = this.#turn;
      if (hasRun || (state.stopReason && !followsCancelled))
        this.end(reasonOf(state.stopReason), state.error?.message);
    }
    const wasIdle = !this.#turn;
    const events = this.#read(update);
    for (const event of events) {
      // The title of a reopened session may sum up a past that was never shared.
      if (event.type === "title" && !this.#options.isNew) continue;
      if (!this.#turn && event.type !== "title") this.#start("follow_up");
      this.#emit(event);
    }
    const last = events.at(-1)?.type;
    if (last === "agent_message") this.#turn?.ending?.refresh();
    // A call of an earlier turn has ended, and the agent is not at work.
    if (wasIdle && (last === "notice" || last === "tool_result")) this.end("end_turn");
  }

  /** The client is loading this session again, so that the agent repeats its past. */
  onReplay(): void {
    this.endAnswered();
    this.#isLive = false;
  }

  onReplayed(): void {
    this.#isLive = this.isRunning;
  }

  onCancel(): void {
    this.endAnswered();
    if (this.#turn) this.#turn.isCancelled = true;
  }

  end(stopReason: StopReason, error?: string): void {
    if (!this.#turn) return;
    clearTimeout(this.#turn.ending);
    const isWhole = stopReason === "end_turn";
    const survive = stopReason === "cancelled" && this.#options.habits.commandsSurviveCancel;
    for (const event of this.#reader.endTurn({ isWhole, commandsGoOn: isWhole || !!survive }))
      this.#emit(event);
    this.#turn = undefined;
    this.#emit({ type: "turn_end", stopReason, ...(error && { error: plainError(error) }) });
  }

  /** Stops waiting for a late chunk. */
  endAnswered(): void {
    if (this.#turn?.ending) this.end("end_turn");
  }

  /**
   * Ends a turn whose end will never be reported, such as one that a v1 agent began without a
   * prompt.
   */
  cutShort(error?: string): void {
    this.endAnswered();
    const turn = this.#turn;
    if (turn?.origin === "follow_up" && !turn.hasRun && !turn.isCancelled) this.end("end_turn");
    else if (error === undefined || turn?.isCancelled) this.end("cancelled");
    else this.end("error", error);
  }

  #onAnswer(turn: Turn, stopReason: StopReason): void {
    if (stopReason !== "end_turn" || !this.#reader.isStreaming) {
      this.end(stopReason);
      return;
    }
    turn.ending = setTimeout(() => this.endAnswered(), LATE_CHUNK_MS);
    this.#options.onAnswered();
  }

  #read(given: unknown): AgentEvent[] {
    const { adapt } = this.#options.habits;
    const update = adapt && updateSchema.safeParse(given).data;
    return this.#reader.read(update ? adapt(update) : given);
  }

  #start(origin: Turn["origin"]): Turn {
    const followsCancelled = this.#turn?.isCancelled === true;
    this.cutShort();
    const fresh = { replay: new Map(), prompts: new Set<Id>(), hasRun: false, isCancelled: false };
    const turn = (this.#turn = { ...fresh, origin, followsCancelled });
    this.#emit({ type: "turn_start", origin });
    return turn;
  }

  #emit(event: AgentEvent): void {
    if (event.type === "title") this.#hasTitle = true;
    this.#turn?.replay.set("id" in event ? `${event.type} ${event.id}` : event.type, event);
    for (const listener of [...this.#listeners]) listener(event);
  }
}
