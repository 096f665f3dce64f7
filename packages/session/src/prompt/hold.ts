import type { HeldPrompt, PromptDecision, PromptGate } from "@delta-bridge/acp-records";
import type { Connection } from "../connect/connection.ts";
import type { Context } from "../context.ts";
import type { Consulting } from "./consulting.ts";
import { createTrustGate } from "./trust-gate.ts";

const RELEASE: PromptDecision = { kind: "release" };

export interface HeldChat {
  readonly connection: Connection | undefined;
  readonly isJoined: boolean;
  /** Until the binding is read, nobody knows whether a prompt has to wait for a folder. */
  readonly opening: Promise<void> | undefined;
}

/** The gate of any chat, connected or not. With nothing to wait for, it answers at once. */
export function holdFor(context: Context, chat: HeldChat, consulting: Consulting): PromptGate {
  const trust = createTrustGate(context, () => chat.connection?.binding.value.checkout?.directory);

  function decide(prompt: HeldPrompt): PromptDecision {
    const decision = chat.connection?.prompts.decide(prompt) ?? {
      kind: "release",
      withoutPersonalContext: chat.isJoined,
    };
    if (decision.kind === "refuse" || decision.context || !prompt.takesContext) return decision;
    return { ...decision, context: consulting.take() };
  }

  async function hold(prompt: HeldPrompt, prepared: Promise<void> | undefined) {
    const { signal } = prompt;
    await prepared;
    const refusal = await trust.check(signal);
    // The decision for a prompt that has stopped waiting goes nowhere, and must take no context.
    return refusal ?? (signal.aborted ? RELEASE : decide(prompt));
  }

  return (prompt) => {
    const prepare = () => chat.connection?.prompts.prepare(prompt.signal);
    const prepared = chat.opening?.then(prepare) ?? prepare();
    return prepared || trust.applies() ? hold(prompt, prepared) : decide(prompt);
  };
}
