import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import type { AgentEvent, HistoryEntry, HistoryOptions } from "@delta-bridge/acp-records";
import type { PromptDecision, PromptGate } from "@delta-bridge/acp-records";
import { createAgent } from "../kit.ts";
import { stopReasonOf, tidied, type LooseEvent } from "../loose-event.ts";
import type { Answer, AskOptions, Chat, ChatOptions, RunTurn } from "./api.ts";
import { createTranscriber } from "./transcriber.ts";

type Release = Extract<PromptDecision, { kind: "release" }>;

/** The model ran out of tokens, perhaps in the middle of a secret. */
const CUT_OFF = /length|max.*tokens/i;

/**
 * Makes an adapter of a function that runs one turn. The chat gives ids, gathers chunks, holds
 * each prompt until teammates' activity is known, stops on a takeover, and records errors. Unless
 * you give a `history`, it keeps the turns of this process in memory for a later `share()`.
 */
export function createChat(options: ChatOptions, run: RunTurn): Chat {
  if (typeof run !== "function")
    throw new TypeError("createChat needs a function that runs a turn, after its options.");
  const past: HistoryEntry[] = [];
  const calls = new Map<string, string>();
  let gate: PromptGate | undefined;
  let running: AbortController | undefined;
  let isBusy = false;

  /** A cursor from before a restart is not found, and all that is here came after it. */
  const ownHistory = ({ after }: HistoryOptions): AsyncIterable<HistoryEntry> =>
    Readable.from(past.slice(past.findIndex(({ cursor }) => cursor === after) + 1));

  const agent = createAgent({
    ...options,
    history: options.history ?? ownHistory,
    hasUniqueIds: !options.history,
    stop: () => running?.abort(),
    holdPrompts(next) {
      gate = next;
      return () => {
        if (gate === next) gate = undefined;
      };
    },
  });

  async function runTurn(text: string, asked: AskOptions, release: Release): Promise<Answer> {
    const { images = [], origin } = asked;
    const { context, withoutPersonalContext = false } = release;
    running = new AbortController();
    const signal = AbortSignal.any([running.signal, ...(asked.signal ? [asked.signal] : [])]);
    const events: AgentEvent[] = [];
    function report(given: LooseEvent) {
      const event = tidied(given);
      agent.emit(event);
      events.push(event);
    }
    const transcriber = createTranscriber({ draft: agent.emit, report, calls });

    agent.emit({ type: "turn_start", origin });
    const outcome = await outcomeOf(signal, () => {
      // The thread gets what was typed. Only the model gets the context.
      report({ type: "user_message", id: randomUUID(), text, images });
      const prompt = context ? `${context}\n\n${text}` : text;
      return run({ ...transcriber.reports, prompt, images, withoutPersonalContext, signal });
    });
    running = undefined;

    const { word, ...failure } = outcome;
    const stopReason = stopReasonOf(word);
    const reply = transcriber.end({ isWhole: stopReason === "end_turn" && !CUT_OFF.test(word) });
    if (!options.history) past.push({ cursor: randomUUID(), events });
    agent.emit({ type: "turn_end", stopReason, ...failure });
    return { stopReason, text: reply, ...failure };
  }

  async function ask(text: string, asked: AskOptions = {}): Promise<Answer> {
    if (typeof text !== "string") throw new TypeError("ask needs the prompt as a string.");
    if (isBusy) return { refused: "A turn is running." };
    const { origin = "person", signal = new AbortController().signal } = asked;
    isBusy = true;
    try {
      const isHeld = origin === "person" && !signal.aborted;
      const decision = isHeld ? await gate?.({ takesContext: true, signal }) : undefined;
      if (signal.aborted) return { refused: "The prompt was withdrawn." };
      if (decision?.kind === "refuse") return { refused: decision.message };
      return await runTurn(text, asked, decision ?? { kind: "release" });
    } finally {
      isBusy = false;
    }
  }

  return { agent, ask };
}

/**
 * Resolves to the SDK's own stop reason. After a stop it resolves at once, even if the work goes
 * on.
 */
function outcomeOf(signal: AbortSignal, work: () => unknown) {
  return new Promise<{ word: string; error?: unknown }>((resolve) => {
    const onAbort = () => resolve({ word: "cancelled" });
    if (signal.aborted) {
      onAbort();
      return;
    }
    signal.addEventListener("abort", onAbort);
    void new Promise((done) => done(work()))
      .then(
        (word) => resolve({ word: typeof word === "string" ? word : "" }),
        (error: unknown) => resolve({ word: "error", error }),
      )
      .finally(() => signal.removeEventListener("abort", onAbort));
  });
}
