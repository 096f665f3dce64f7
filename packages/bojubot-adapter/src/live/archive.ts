import { existsSync } from "node:fs";
import type { Probe } from "../host/probe.ts";
import { claudeHistory } from "../stored/claude-history.ts";
import { TranscriptError } from "../stored/errors.ts";
import { findTranscript, snapshot } from "../stored/files.ts";
import { ownHistory } from "../stored/own-history.ts";
import { fixPast, NO_PAST, type Past } from "../stored/past.ts";

export interface StoredChat {
  chatId: string | undefined;
  conversationId: string | undefined;
  usesClaude: boolean;
}

/** Finds the transcripts of a panel's chats. It searches once for each, since every turn asks. */
export class Archive {
  readonly #probe: Probe;
  readonly #claudeHome: string;
  readonly #paths = new Map<string, string | undefined>();

  constructor(probe: Probe, claudeHome: string) {
    this.#probe = probe;
    this.#claudeHome = claudeHome;
  }

  /** All that the chat's transcript holds at this moment. It never throws. */
  pastOf({ chatId, conversationId, usesClaude }: StoredChat): Past {
    if (conversationId === undefined) return NO_PAST;
    if (!usesClaude) {
      return fixPast(() => mark(this.#probe.ownTranscript(chatId ?? conversationId)), ownHistory);
    }
    return fixPast(() => ({ ...mark(this.#find(conversationId)), settled: true }), claudeHistory);
  }

  #find(conversationId: string): string | undefined {
    const path =
      this.#paths.get(conversationId) ?? findTranscript(conversationId, this.#claudeHome);
    this.#paths.set(conversationId, path);
    return path;
  }
}

function mark(path: string | undefined) {
  if (path !== undefined && existsSync(path)) return snapshot(path);
  const message = "The earlier messages of this chat are not stored on this computer.";
  throw new TranscriptError("not_on_this_computer", message);
}
