import type { SessionState } from "@delta-bridge/session";
import { Notice } from "obsidian";
import type { Chat } from "../chats/chat.ts";
import { stillSyncing, takeoverText } from "../wording/notes.ts";
import { connectedOf, filesOf, needsReview, threadOf } from "../wording/status.ts";
import { READING_MS, showProblem } from "./problem.ts";

/** A mount that is restarting by itself needs nobody's attention beyond the status bar. */
function lastingFailure(state: SessionState | undefined) {
  const files = filesOf(state);
  return files.kind === "failed" && !files.retrying ? files.problem : undefined;
}

/** Tells each piece of news about a chat once, when its state first shows it. */
export class Announcer {
  readonly #takeovers = new WeakMap<Chat, Notice>();
  readonly #told = new Set<string>();
  readonly #askAboutFiles: (chat: Chat) => void;

  constructor(askAboutFiles: (chat: Chat) => void) {
    this.#askAboutFiles = askAboutFiles;
  }

  announce(chat: Chat, before: SessionState | undefined): void {
    const { state } = chat;
    this.#announceTakeover(chat);

    // Not for a joined chat, which also passes through a pause when it is left.
    const warning = threadOf(state)?.role === "owner" && stillSyncing(state);
    if (warning && before && !stillSyncing(before)) new Notice(warning, READING_MS);

    // A retry that fails again, or a second chat with the same trouble, is not news.
    const failure = state?.kind === "stalled" ? state.problem : lastingFailure(state);
    if (failure && !this.#told.has(failure.cause)) {
      this.#told.add(failure.cause);
      showProblem(failure);
    }

    const files = filesOf(state);
    if (needsReview(files) && filesOf(before).kind !== files.kind) this.#askAboutFiles(chat);
  }

  /** Delta may say who it was only afterwards. The one notice is then reworded. */
  #announceTakeover(chat: Chat): void {
    const connected = connectedOf(chat.state);
    if (!connected) return;
    const shown = this.#takeovers.get(chat);
    if (!connected.takeover) this.#takeovers.delete(chat);
    else if (shown) shown.setMessage(takeoverText(connected.takeover));
    else this.#takeovers.set(chat, new Notice(takeoverText(connected.takeover), READING_MS));
  }
}
