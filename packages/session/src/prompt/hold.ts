import type { HeldPrompt, PromptDecision, PromptGate } from "@delta-bridge/acp-records";
import type { Connection } from "../connect/connection.ts";
import type { Consulting } from "./consulting.ts";

const RELEASE: PromptDecision = { kind: "release" };

export interface HeldChat {
  readonly connection: Connection | undefined;
  readonly isJoined: boolean;
  /** Pending while the saved binding is read, which says whether the chat has a thread. */
  readonly opening: Promise<void> | undefined;
}

/** The gate of any chat, connected or not. With nothing to wait for, it answers at once. */
export function holdFor(chat: HeldChat, consulting: Consulting): PromptGate {
  function decide(prompt: HeldPrompt): PromptDecision {
    const decision = chat.connection?.prompts.decide(prompt) ?? {
      kind: "release",
      withoutPersonalContext: chat.isJoined,
    };
    if (decision.kind === "refuse" || decision.context || !prompt.takesContext) return decision;
    return { ...decision, context: consulting.take() };
  }

  async function hold(prompt: HeldPrompt, prepared: Promise<void>) {
    await prepared;
    // Nobody reads the decision for a cancelled prompt, so it must not use up the context.
    return prompt.signal.aborted ? RELEASE : decide(prompt);
  }

  return (prompt) => {
    const prepare = () => chat.connection?.prompts.prepare(prompt.signal);
    const prepared = chat.opening?.then(prepare) ?? prepare();
    return prepared ? hold(prompt, prepared) : decide(prompt);
  };
}
