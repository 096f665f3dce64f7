import type { AgentEvent } from "@delta-bridge/acp-records";
import { isAgentText, visible } from "../text/protocol.ts";
import { Listeners, type OnError } from "./listeners.ts";

/** A chat's events. It keeps those of the open turn, for a listener that comes late. */
export class TurnBroadcast {
  readonly #listeners: Listeners<AgentEvent>;
  #turn: Map<unknown, AgentEvent> | undefined;

  constructor(onError: OnError) {
    this.#listeners = new Listeners(onError);
  }

  subscribe(listener: (event: AgentEvent) => void): () => void {
    return this.#listeners.add(listener, [...(this.#turn?.values() ?? [])].flatMap(visible));
  }

  emit(event: AgentEvent): void {
    if (event.type === "turn_start") this.#turn = new Map();
    if (event.type === "turn_end") this.#turn = undefined;
    // Newer text takes the place of its draft.
    this.#turn?.set(isAgentText(event) ? event.id : event, event);

    // Looking for protocol lines reads the whole text, so it is skipped for a chat that is not shared.
    if (this.#listeners.isEmpty) return;
    for (const shown of visible(event)) this.#listeners.emit(shown);
  }
}
