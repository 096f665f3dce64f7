import type { AgentTextEvent } from "../events.ts";

type Kind = AgentTextEvent["type"];

/** Gathers chunks into whole messages. ACP marks no end, so a message ends when another thing starts. */
export class Messages {
  readonly #newId: () => string;
  /** By kind and ACP's id, which a thought shares with its reply. */
  readonly #named = new Map<string, AgentTextEvent>();
  #open: { key: string; message: AgentTextEvent } | undefined;

  constructor(newId: () => string) {
    this.#newId = newId;
  }

  get isStreaming(): boolean {
    return this.#open !== undefined;
  }

  append(type: Kind, messageId: string | undefined, text: string): AgentTextEvent[] {
    if (text === "") return [];
    const { ended, message } = this.#turnTo(type, messageId);
    message.text += text;
    return [...ended, { ...message, partial: true }];
  }

  replace(type: Kind, messageId: string, text: string): AgentTextEvent[] {
    const { ended, message } = this.#turnTo(type, messageId);
    message.text = text;
    return [...ended, ...this.finish()];
  }

  finish(): AgentTextEvent[] {
    const message = this.#open?.message;
    this.#open = undefined;
    return message?.text ? [{ ...message }] : [];
  }

  /** Leaves a streaming message unfinished for good. */
  forget(): void {
    this.#open = undefined;
    this.#named.clear();
  }

  #turnTo(type: Kind, messageId: string | undefined) {
    const key = `${type} ${messageId ?? ""}`;
    if (this.#open?.key === key) return { ended: [], message: this.#open.message };
    const ended = this.finish();
    const message = this.#named.get(key) ?? { type, id: this.#newId(), text: "" };
    if (messageId) this.#named.set(key, message);
    this.#open = { key, message };
    return { ended, message };
  }
}
