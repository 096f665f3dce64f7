import type { AgentTextEvent } from "../events.ts";

type Kind = AgentTextEvent["type"];

/** Gathers chunks into whole messages. ACP marks no end, so a message ends when another thing starts. */
export class Messages {
  readonly #newId: () => string;
  /** By kind and ACP's id, which a thought shares with its reply. */
  readonly #named = new Map<string, AgentTextEvent>();
  readonly #open = new Map<string, AgentTextEvent>();
  /**
   * Messages that went on after they had ended, as when a thought and a reply take turns. Another
   * message no longer ends one of these, since each end sends all of its text again.
   */
  readonly #resumed = new Set<string>();

  constructor(newId: () => string) {
    this.#newId = newId;
  }

  get isStreaming(): boolean {
    return this.#open.size > 0;
  }

  append(type: Kind, messageId: string | undefined, text: string): AgentTextEvent[] {
    if (text === "") return [];
    const { ended, message } = this.#turnTo(type, messageId);
    message.text += message.text ? text : text.replace(/^\n+/, "");
    return message.text ? [...ended, { ...message, partial: true }] : ended;
  }

  replace(type: Kind, messageId: string, text: string): AgentTextEvent[] {
    const { ended, message } = this.#turnTo(type, messageId);
    message.text = text;
    return [...ended, ...this.finish()];
  }

  finish(): AgentTextEvent[] {
    return this.#end([...this.#open.keys()]);
  }

  /** Leaves a streaming message unfinished for good. */
  forget(): void {
    this.#open.clear();
    this.#named.clear();
    this.#resumed.clear();
  }

  #end(keys: string[]): AgentTextEvent[] {
    return keys.flatMap((key) => {
      const message = this.#open.get(key);
      this.#open.delete(key);
      return message?.text ? [{ ...message }] : [];
    });
  }

  #turnTo(type: Kind, messageId: string | undefined) {
    const key = `${type} ${messageId ?? ""}`;
    const others = [...this.#open.keys()].filter((each) => each !== key);
    const ended = this.#end(others.filter((each) => !this.#resumed.has(each)));
    if (!this.#open.has(key) && this.#named.has(key)) this.#resumed.add(key);
    const known = this.#open.get(key) ?? this.#named.get(key);
    const message = known ?? { type, id: this.#newId(), text: "" };
    if (messageId) this.#named.set(key, message);
    this.#open.set(key, message);
    return { ended, message };
  }
}
