import type { Agent, FileRules, HistoryEntry, HistoryOptions } from "@delta-bridge/acp-records";
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { obsidianFileRules } from "../files/rules.ts";
import { claudeFolder } from "../host/claude-folder.ts";
import { member } from "../host/members.ts";
import {
  DEFAULT_CONFIG_DIR,
  PRIVATE_PROPERTIES,
  savedPrivatePaths,
} from "../host/private-paths.ts";
import { claudeHistory } from "./claude-history.ts";
import { Description } from "./describe.ts";
import { notUnderstood, TranscriptError } from "./errors.ts";
import { findTranscript, isSessionId, projectsFolder, readLines, snapshot } from "./files.ts";
import type { Snapshot } from "./files.ts";
import { fixPast } from "./past.ts";
import { readSavedSkills } from "./skill-files.ts";
import { Survey } from "./survey.ts";

/** Options of `openTranscript`. */
export interface TranscriptOptions {
  /** The folder that holds `.claude`. Default: the user's home, unless `CLAUDE_CONFIG_DIR` is set. */
  claudeHome?: string | undefined;
  /** The absolute path of the chat's vault. Default: the directory in which it ran. */
  vault?: string | undefined;
  /** The name of the vault's config folder. Default: `.obsidian`. */
  configDir?: string | undefined;
  /** Cancels the opening, which reads the whole file. */
  signal?: AbortSignal | undefined;
}

/** A stored chat: an `Agent` that has only a history. */
export interface Transcript extends Agent {
  readonly chatId: string;
  readonly conversationId: string;
  readonly privatePaths: readonly string[];
  readonly fileRules: FileRules;
  history(options?: HistoryOptions): AsyncIterable<HistoryEntry>;
}

/**
 * Opens a BojuBot or Claude Code chat by its path or session id. Throws `TranscriptError`, or
 * `HostSettingsError` if the settings that name its vault's private files cannot be read.
 */
export async function openTranscript(
  fileOrSessionId: string,
  { claudeHome, vault, configDir = DEFAULT_CONFIG_DIR, signal }: TranscriptOptions = {},
): Promise<Transcript> {
  const path = locate(fileOrSessionId, claudeFolder(claudeHome));
  const opened = snapshot(path);
  const { description, findings } = await describe(opened, signal);
  const id = description.sessionId ?? basename(path, ".jsonl");
  const root = vault ?? description.directory ?? resolve();
  const places = { vault: root, configDir, claudeHome };
  const skills = readSavedSkills(root, configDir);
  function markPast() {
    const now = snapshot(path);
    const isSame = now.size === opened.size && now.modifiedAt === opened.modifiedAt;
    return { ...now, settled: false, skills: () => skills, ...(isSame && { findings }) };
  }
  return {
    ...description.chat(skills),
    chatId: id,
    conversationId: id,
    privatePaths: savedPrivatePaths(places),
    privateProperties: PRIVATE_PROPERTIES,
    fileRules: obsidianFileRules(places),
    hasUniqueIds: true,
    history: (options = {}) => fixPast(markPast, claudeHistory)(options),
  };
}

function locate(given: string, folder: string): string {
  if (!isSessionId(given) || existsSync(given)) return resolve(given);
  const path = findTranscript(given, folder);
  if (path) return path;
  const projects = projectsFolder(folder);
  throw new TranscriptError("missing", `"${given}" is not a file, nor a session in ${projects}.`);
}

/** Reads the whole file, because a rename is stored at its end. */
async function describe(file: Snapshot, signal?: AbortSignal) {
  const whole = new Description();
  const survey = new Survey();
  for await (const line of readLines(file, signal)) {
    whole.read(line);
    survey.read(line);
  }
  if (!whole.hasMessages) throw notUnderstood(file.path);
  const findings = survey.finish();
  if (!findings.hasRewound) return { description: whole, findings };

  const kept = new Description();
  let position = 0;
  for await (const line of readLines(file, signal)) {
    // A rename belongs to the whole chat, wherever it stands.
    if (!findings.omissionOf(position++) || member(line, "type") === "custom-title")
      kept.read(line);
  }
  kept.forgetGeneratedTitle();
  return { description: kept, findings };
}
