import { existsSync } from "node:fs";
import { claudeFolder } from "../host/claude-folder.ts";
import type { Probe } from "../host/probe.ts";
import { claudeHistory } from "../stored/claude-history.ts";
import { TranscriptError } from "../stored/errors.ts";
import { findTranscript, snapshot } from "../stored/files.ts";
import { ownHistory } from "../stored/own-history.ts";
import { fixPast, NO_PAST, type Past } from "../stored/past.ts";
import { readSkills } from "../stored/skill-files.ts";
import type { Skill } from "../text/skills.ts";

export interface StoredChat {
  chatId: string | undefined;
  conversationId: string | undefined;
  usesClaude: boolean;
}

/** Finds the transcripts of a panel's chats. It searches once for each, since every turn asks. */
export class Archive {
  readonly #probe: Probe;
  readonly #vault: string;
  readonly #claudeHome: string | undefined;
  readonly #paths = new Map<string, string | undefined>();

  constructor(probe: Probe, vault: string, claudeHome: string | undefined) {
    this.#probe = probe;
    this.#vault = vault;
    this.#claudeHome = claudeHome;
  }

  /** The vault's skills, as they are now. */
  skills(): Skill[] {
    return readSkills(this.#vault, this.#probe.settings());
  }

  /** All that the chat's transcript holds at this moment. It never throws. */
  pastOf({ chatId, conversationId, usesClaude }: StoredChat): Past {
    if (conversationId === undefined) return NO_PAST;
    const skills = () => this.skills();
    if (!usesClaude) {
      const path = () => this.#probe.ownTranscript(chatId ?? conversationId);
      return fixPast(() => ({ ...mark(path()), skills }), ownHistory);
    }
    const path = () => this.#find(conversationId);
    return fixPast(() => ({ ...mark(path()), settled: true, skills }), claudeHistory);
  }

  #find(conversationId: string): string | undefined {
    const folder = claudeFolder(this.#claudeHome, this.#probe.shellEnv());
    const path = this.#paths.get(conversationId) ?? findTranscript(conversationId, folder);
    this.#paths.set(conversationId, path);
    return path;
  }
}

function mark(path: string | undefined) {
  if (path !== undefined && existsSync(path)) return snapshot(path);
  const message = "The earlier messages of this chat are not stored on this computer.";
  throw new TranscriptError("not_on_this_computer", message);
}
