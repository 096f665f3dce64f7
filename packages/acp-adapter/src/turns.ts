import { randomUUID } from "node:crypto";
import { createAcpReader, type AgentEvent, type StopReason } from "@delta-bridge/acp-records";
import { ERRORS, stateSchema, stringOf, type Id, type Message } from "./messages.ts";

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
}

const reasonOf = (given: string | undefined): StopReason =>
  given === "cancelled" || given === "refusal" || given === "error" ? given : "end_turn";

/** The events of one session. In v1 a prompt's response ends its turn, and in v2 `idle` does. */
export class Turns {
  readonly #reader = createAcpReader(randomUUID());
  readonly #listeners = new Set<(event: AgentEvent) => void>();
  readonly #onError: (error: unknown) => void;
  readonly #isNew: boolean;
  #turn: Turn | undefined;
  /** All that an agent says before the first prompt is a replay, whenever it arrives. */
  #isLive = false;
  #hasTitle = false;

  constructor({ isNew, onError }: { isNew: boolean; onError: (error: unknown) => void }) {
    this.#isNew = isNew;
    this.#onError = onError;
  }

  get isRunning(): boolean {
    return this.#turn !== undefined;
  }

  /** Whether a prompt sent now would join the turn in progress. */
  get isBusy(): boolean {
    return this.#turn?.origin === "person" && !this.#turn.isCancelled;
  }

  get isStreaming(): boolean {
    return this.#reader.isStreaming;
  }

  subscribe(listener: (event: AgentEvent) => void): () => void {
    const safely = (event: AgentEvent) => {
      try {
        listener(event);
      } catch (error) {
        this.#onError(error);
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
    if (this.#isNew && !this.#hasTitle && message.text)
      this.#emit({ type: "title", title: message.text });
  }

  onResponse(id: Id, { result, error }: Message, isV1: boolean): void {
    const turn = this.#turn;
    if (!turn?.prompts.delete(id) || turn.prompts.size > 0) return;
    if (!error) {
      if (isV1) this.end(reasonOf(stringOf(result?.stopReason)));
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
    for (const event of this.#reader.read(update)) {
      // The title of a reopened session may sum up a past that was never shared.
      if (event.type === "title" && !this.#isNew) continue;
      if (!this.#turn && event.type !== "title") this.#start("follow_up");
      this.#emit(event);
    }
  }

  /** The client is loading this session again, so that the agent repeats its past. */
  onReplay(): void {
    this.#isLive = false;
  }

  onReplayed(): void {
    this.#isLive = this.isRunning;
  }

  onCancel(): void {
    if (this.#turn) this.#turn.isCancelled = true;
  }

  end(stopReason: StopReason, error?: string): void {
    if (!this.#turn) return;
    for (const event of this.#reader.endTurn({ isWhole: stopReason === "end_turn" }))
      this.#emit(event);
    this.#turn = undefined;
    this.#emit({ type: "turn_end", stopReason, ...(error !== undefined && { error }) });
  }

  /** Ends a turn that nothing will end now. v1 marks no end for what an agent says unasked. */
  cutShort(error?: string): void {
    const turn = this.#turn;
    if (turn?.origin === "follow_up" && !turn.hasRun && !turn.isCancelled) this.end("end_turn");
    else if (error === undefined || turn?.isCancelled) this.end("cancelled");
    else this.end("error", error);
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
