import type { Problem, SessionState } from "@delta-bridge/session";
import { Notice } from "obsidian";
import type { OpenChat } from "../chats/chat.ts";
import { connectedOf, filesOf, threadOf } from "../chats/state.ts";
import { READING_MS, showProblem } from "../ui/problem.ts";
import { stillSyncing, takeoverText } from "./details.ts";

/** How long a stall must last to be reported. Some end at once, as after discarding changes. */
const LASTING_MS = 3000;

/** Shows one notice for each event that the user should know of, such as a takeover or a stall. */
export class Announcer {
  readonly #takeovers = new WeakMap<OpenChat, Notice>();
  readonly #told = new Set<string>();
  readonly #stallTimers = new Map<OpenChat, number>();
  #isClosed = false;

  announce(chat: OpenChat, before: SessionState | undefined): void {
    if (this.#isClosed) return;
    const { state } = chat;
    this.#announceTakeover(chat);

    // Only for an owner: a joined chat also passes through a pause when the user leaves it.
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

  /** Reports each error code once, even if a retry or another chat runs into it again. */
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

  /** Delta may name who took over only later. The existing notice is then updated. */
  #announceTakeover(chat: OpenChat): void {
    const connected = connectedOf(chat.state);
    if (!connected) return;
    const shown = this.#takeovers.get(chat);
    if (!connected.takeover) this.#takeovers.delete(chat);
    else if (shown) shown.setMessage(takeoverText(connected.takeover));
    else this.#takeovers.set(chat, new Notice(takeoverText(connected.takeover), READING_MS));
  }
}
