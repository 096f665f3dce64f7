import type { HeldPrompt, PromptDecision, PromptGate } from "@delta-bridge/acp-records";
import * as z from "zod/mini";
import { ERRORS, toLine, type Id, type Request } from "./messages.ts";
import type { Peers } from "./peers.ts";
import type { Turns } from "./turns.ts";

const RELEASE: PromptDecision = { kind: "release" };

const slashCommand = z.tuple(
  [z.object({ text: z.string().check(z.regex(/^\s*\//)) })],
  z.unknown(),
);

/** Holds a session's prompts, in order, until the gate has decided on each. */
export class Prompts {
  gate: PromptGate | undefined;
  readonly #peers: Peers;
  readonly #turns: Turns;
  readonly #onError: (error: unknown) => void;
  readonly #held = new Map<Id, AbortController>();
  #waiting: Promise<unknown> | undefined;

  constructor(peers: Peers, turns: Turns, onError: (error: unknown) => void) {
    this.#peers = peers;
    this.#turns = turns;
    this.#onError = onError;
  }

  /** Settles when nothing is held any more. */
  get waiting(): Promise<unknown> | undefined {
    return this.#waiting;
  }

  /** Later prompts wait for `work`, which must not reject. */
  waitFor(work: Promise<unknown>): void {
    const waiting = (this.#waiting = work.then(() => {
      if (this.#waiting === waiting) this.#waiting = undefined;
    }));
  }

  /** A gate that fails lets the prompt go, so that the agent carries on. */
  decide(prompt: HeldPrompt): PromptDecision | Promise<PromptDecision> {
    const release = (error: unknown) => (this.#onError(error), RELEASE);
    try {
      const decision = this.gate?.(prompt) ?? RELEASE;
      return decision instanceof Promise ? decision.catch(release) : decision;
    } catch (error) {
      return release(error);
    }
  }

  /** With nothing to wait for, the prompt goes on before this returns. */
  take(request: Request, line: Buffer): void {
    const held = new AbortController();
    const { signal } = held;
    this.#held.set(request.id, held);
    const stopped = new Promise<void>((resolve) => {
      signal.addEventListener("abort", () => {
        this.#answerCancelled(request);
        resolve();
      });
    });

    const finish = (decision: PromptDecision) => {
      if (signal.aborted) return;
      this.#held.delete(request.id);
      if (decision.kind === "release") this.#release(request, line, decision.context);
      else
        this.#peers.answer(request, {
          error: { code: ERRORS.internal, message: decision.message },
        });
    };
    const ask = () => {
      if (signal.aborted) return undefined;
      const isCommand = slashCommand.safeParse(request.params?.prompt).success;
      const decision = this.decide({ takesContext: !isCommand && !this.#turns.isBusy, signal });
      if (decision instanceof Promise) return Promise.race([decision.then(finish), stopped]);
      finish(decision);
      return undefined;
    };
    const work = this.#waiting ? this.#waiting.then(ask) : ask();
    if (work) this.waitFor(work);
  }

  /** Gives up one held prompt, or all of them. */
  cancel(only?: unknown): void {
    for (const [id, held] of this.#held) {
      if (only !== undefined && only !== id) continue;
      this.#held.delete(id);
      held.abort();
    }
  }

  #answerCancelled(request: Request): void {
    const error = { code: ERRORS.cancelled, message: "The prompt was cancelled." };
    this.#peers.answer(
      request,
      this.#peers.isV1 ? { result: { stopReason: "cancelled" } } : { error },
    );
  }

  #release(request: Request, line: Buffer, context: string | undefined): void {
    const { id, params } = request;
    const block = { type: "text", text: `<delta-context>\n${context}\n</delta-context>\n\n` };
    const withContext = () =>
      toLine({ ...request, params: { ...params, prompt: [block, params?.prompt].flat() } });
    this.#turns.onPrompt(id, params?.prompt);
    this.#peers.forward(request, context ? withContext() : line, (response) =>
      this.#turns.onResponse(id, response, this.#peers.isV1),
    );
  }
}
