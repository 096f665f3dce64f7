import type { TurnStartEvent } from "@delta-bridge/acp-records";
import type { TurnResult } from "../host/api.ts";
import type { Probe } from "../host/probe.ts";
import { isQueryReply } from "../text/prompt.ts";
import type { LiveChat } from "./chat.ts";

export interface Prompt {
  origin: NonNullable<TurnStartEvent["origin"]>;
  typed?: string | undefined;
}

const MAX_FOLLOW_UPS = 3;
/** How long to expect BojuBot's follow-up to a vault query. It may never send one. */
const FOLLOW_UP_WITHIN_MS = 5000;

export function promptOfSend(prompt: string, typed: string | undefined): Prompt {
  if (typed !== undefined) return { origin: "person", typed };
  return { origin: isQueryReply(prompt) ? "follow_up" : "unattended" };
}

/** Works out who started a turn whose `send` was not seen. */
export class PromptGuesser {
  readonly #probe: Probe;
  #awaitsFollowUp: LiveChat | undefined;
  #followUps = 0;
  #lastDoneAt = 0;

  constructor(probe: Probe) {
    this.#probe = probe;
  }

  get expectsFollowUp(): boolean {
    const isRecent = Date.now() - this.#lastDoneAt < FOLLOW_UP_WITHIN_MS;
    return this.#awaitsFollowUp !== undefined && isRecent;
  }

  /**
   * `isNested`: the previous process has not been reported done. Only a follow-up starts that
   * early.
   */
  guess(chat: LiveChat, isNested: boolean): Prompt {
    const isAwaited = this.#awaitsFollowUp === chat;
    this.forget();
    const typed = this.#probe.takeInput();
    if (typed === undefined && (isNested || isAwaited)) {
      // The versions that nest a follow-up send only one.
      this.#followUps = isNested ? MAX_FOLLOW_UPS : this.#followUps + 1;
      return { origin: "follow_up" };
    }
    this.#followUps = 0;
    return { origin: "person", typed };
  }

  turnDone(chat: LiveChat, { pendingQueries }: TurnResult): void {
    this.#lastDoneAt = Date.now();
    const asked = pendingQueries.some(({ mode }) => mode === "inject");
    if (asked && this.#followUps < MAX_FOLLOW_UPS) this.#awaitsFollowUp = chat;
  }

  /** BojuBot drops a follow-up when the panel switches. */
  forget(): void {
    this.#awaitsFollowUp = undefined;
  }
}
