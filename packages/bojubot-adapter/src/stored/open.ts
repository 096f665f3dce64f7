import type { Agent, HistoryEntry, HistoryOptions } from "@delta-bridge/acp-records";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, resolve } from "node:path";
import {
  DEFAULT_CONFIG_DIR,
  PRIVATE_PROPERTIES,
  savedPrivatePaths,
} from "../host/private-paths.ts";
import { claudeHistory } from "./claude-history.ts";
import { Description } from "./describe.ts";
import { notUnderstood, TranscriptError } from "./errors.ts";
import { findTranscript, isSessionId, projectsFolder, readLines, snapshot } from "./files.ts";
import { fixPast } from "./past.ts";

/** Options of `openTranscript`. */
export interface TranscriptOptions {
  /** The folder that holds `.claude`. Default: the user's home. */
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
  const path = locate(fileOrSessionId, claudeHome ?? homedir());
  const chat = await describe(path, signal);
  const places = { vault: vault ?? chat.directory ?? resolve(), configDir, claudeHome };
  return {
    ...chat,
    privatePaths: savedPrivatePaths(places),
    privateProperties: PRIVATE_PROPERTIES,
    history: (options = {}) =>
      fixPast(() => ({ ...snapshot(path), settled: false }), claudeHistory)(options),
  };
}

function locate(given: string, claudeHome: string): string {
  if (!isSessionId(given) || existsSync(given)) return resolve(given);
  const path = findTranscript(given, claudeHome);
  if (path) return path;
  const projects = projectsFolder(claudeHome);
  throw new TranscriptError("missing", `"${given}" is not a file, nor a session in ${projects}.`);
}

/** Reads the whole file, because a rename is stored at its end. */
async function describe(path: string, signal?: AbortSignal) {
  const description = new Description();
  for await (const line of readLines(snapshot(path), signal)) description.read(line);
  if (!description.hasMessages) throw notUnderstood(path);
  const id = description.sessionId ?? basename(path, ".jsonl");
  return { ...description.chat, chatId: id, conversationId: id };
}
