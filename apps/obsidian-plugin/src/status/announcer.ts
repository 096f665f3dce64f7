import type { Problem, SessionState } from "@delta-bridge/session";
import { Notice } from "obsidian";
import type { OpenChat } from "../chats/chat.ts";
import { connectedOf, filesOf, threadOf } from "../chats/state.ts";
import { READING_MS, showProblem } from "../ui/problem.ts";
import { stillSyncing, takeoverText } from "./details.ts";

/** Some stalls cure themselves at once, as when a chat takes a new id after a discard. */
const LASTING_MS = 3000;

/** Tells each piece of news about a chat once, when its state first shows it. */
export class Announcer {
  readonly #takeovers = new WeakMap<OpenChat, Notice>();
  readonly #told = new Set<string>();
  readonly #stallTimers = new Map<OpenChat, number>();
  #isClosed = false;

  announce(chat: OpenChat, before: SessionState | undefined): void {
    if (this.#isClosed) return;
    const { state } = chat;
    this.#announceTakeover(chat);

    // Not for a joined chat, which also passes through a pause when it is left.
    const warning = threadOf(state)?.role === "owner" && stillSyncing(state);
    if (warning && before && !stillSyncing(before)) new Notice(warning, READING_MS);

    const files = filesOf(state);
    if (files.kind === "outdated") this.#tellOnce(files.problem);
    if (state?.kind !== before?.kind) this.#announceStall(chat);
  }

  close(): void {
    this.#isClosed = true;
    for (const timer of this.#stallTimers.values()) window.clearTimeout(timer);
  }

  /** A retry that fails again, or a second chat with the same trouble, is not news. */
  #tellOnce(problem: Problem): void {
    if (!this.#told.has(problem.code)) showProblem(problem);
    this.#told.add(problem.code);
  }

  #announceStall(chat: OpenChat): void {
    window.clearTimeout(this.#stallTimers.get(chat));
    this.#stallTimers.delete(chat);
    if (chat.state?.kind !== "stalled") return;
    const tell = () => {
      this.#stallTimers.delete(chat);
      if (chat.state?.kind === "stalled") this.#tellOnce(chat.state.problem);
    };
    this.#stallTimers.set(chat, window.setTimeout(tell, LASTING_MS));
  }

  /** Delta may say who it was only afterwards. The one notice is then reworded. */
  #announceTakeover(chat: OpenChat): void {
    const connected = connectedOf(chat.state);
    if (!connected) return;
    const shown = this.#takeovers.get(chat);
    if (!connected.takeover) this.#takeovers.delete(chat);
    else if (shown) shown.setMessage(takeoverText(connected.takeover));
    else this.#takeovers.set(chat, new Notice(takeoverText(connected.takeover), READING_MS));
  }
}
