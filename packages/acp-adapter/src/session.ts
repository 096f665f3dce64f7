import { randomUUID } from "node:crypto";
import type { AgentEvent, FileRules, FreshStart, PromptGate } from "@delta-bridge/acp-records";
import { habitsOf, movedHomes } from "./agents/table.ts";
import type { AcpProxyOptions, AcpSession, Question } from "./api.ts";
import type { Request } from "./messages.ts";
import type { Peers } from "./peers.ts";
import { Prompts } from "./prompts.ts";
import { Turns } from "./turns.ts";

export interface SessionFacts {
  /** Missing until the agent has answered `session/new`. */
  chatId: string | undefined;
  directory: string | undefined;
  isNew: boolean;
  privatePathsIn: AcpProxyOptions["privatePaths"];
  fileRulesIn: AcpProxyOptions["fileRules"];
  privateProperties: AcpProxyOptions["privateProperties"];
}

/** One ACP session: the `Agent` that is handed out, and what the proxy feeds it through. */
export class Session implements AcpSession {
  readonly name: string;
  readonly hasUniqueIds = true;
  readonly isNew: boolean;
  readonly turns: Turns;
  readonly prompts: Prompts;
  chatId: string | undefined;
  directory: string | undefined;
  /** Only while the request for a new session is held. */
  startAfresh?: ((options: FreshStart) => Promise<AcpSession>) | undefined;
  privatePaths: readonly string[] = movedHomes();
  fileRules: FileRules | undefined;
  readonly privateProperties: SessionFacts["privateProperties"];
  readonly #privatePathsIn: SessionFacts["privatePathsIn"];
  readonly #fileRulesIn: SessionFacts["fileRulesIn"];
  readonly #peers: Peers;
  readonly #closed = new AbortController();
  readonly #untold: string[] = [];
  /** Clients drop what is said in a session that they are still setting up. */
  #isShown = false;

  constructor(facts: SessionFacts, peers: Peers, onError: (error: unknown) => void) {
    this.name = peers.agent.name;
    this.isNew = facts.isNew;
    this.chatId = facts.chatId;
    this.privateProperties = facts.privateProperties;
    this.#privatePathsIn = facts.privatePathsIn;
    this.#fileRulesIn = facts.fileRulesIn;
    if (facts.directory !== undefined) this.moveTo(facts.directory);
    this.#peers = peers;
    this.turns = new Turns({
      isNew: facts.isNew,
      habits: habitsOf(peers.agent.program),
      onAnswered: () => this.#sayUntold(),
      onError,
    });
    this.prompts = new Prompts(peers, this.turns, onError);
    this.turns.subscribe(() => this.#sayUntold());
  }

  get closed(): AbortSignal {
    return this.#closed.signal;
  }

  subscribe(listener: (event: AgentEvent) => void): () => void {
    return this.turns.subscribe(listener);
  }

  stop(): void {
    this.turns.endAnswered();
    if (!this.turns.isRunning || this.chatId === undefined) return;
    this.turns.onCancel();
    this.#peers.cancel(this.chatId);
  }

  holdPrompts(gate: PromptGate): () => void {
    this.prompts.gate = gate;
    return () => {
      if (this.prompts.gate === gate) this.prompts.gate = undefined;
    };
  }

  moveTo(directory: string): void {
    this.directory = directory;
    // The private paths of the session's previous folder stay private.
    this.privatePaths = [...this.privatePaths, ...(this.#privatePathsIn?.(directory) ?? [])];
    this.fileRules = this.#fileRulesIn?.(directory);
  }

  tell(text: string): void {
    this.#untold.push(text);
    this.#sayUntold();
  }

  ask(question: Question, signal: AbortSignal): Promise<boolean> {
    const until = AbortSignal.any([signal, this.closed]);
    return this.#peers.ask(this.chatId ?? randomUUID(), question, until);
  }

  onPrompt(request: Request, line: Buffer): void {
    this.turns.endAnswered();
    this.#isShown = true;
    this.#sayUntold();
    this.prompts.take(request, line);
  }

  onCancel(): void {
    this.prompts.cancel();
    this.turns.onCancel();
  }

  /** With an `error`, a turn in progress has failed. Without, it was cancelled. */
  close(error?: string): void {
    this.prompts.cancel();
    this.turns.cutShort(error);
    this.#closed.abort();
  }

  #sayUntold(): void {
    const { chatId } = this;
    if (!this.#isShown || this.turns.isStreaming || this.closed.aborted || !chatId) return;
    for (const text of this.#untold.splice(0)) this.#peers.tell(chatId, text);
  }
}
