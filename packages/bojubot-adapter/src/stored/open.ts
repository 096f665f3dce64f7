import { createClaudeReader } from "@delta-bridge/acp-records";
import type { Agent, HistoryEntry, HistoryOptions } from "@delta-bridge/acp-records";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import * as z from "zod/mini";
import { DEFAULT_CONFIG_DIR, privatePathsOf, savedSettings } from "../host/private-paths.ts";
import { hasContext, titleOf, typedPart } from "../text/prompt.ts";
import { claudeHistory } from "./claude-history.ts";
import { notUnderstood, TranscriptError } from "./errors.ts";
import { findTranscript, isSessionId, readLines, snapshot } from "./files.ts";
import { fixPast } from "./past.ts";

export interface TranscriptOptions {
  /** The folder that holds `.claude`. Default: the user's home. */
  claudeHome?: string | undefined;
  /** The absolute path of the chat's vault. Default: the directory in which it ran. */
  vault?: string | undefined;
  /** The name of the vault's config folder. Default: `.obsidian`. */
  configDir?: string | undefined;
}

/** A stored chat: an `Agent` that has only a history. */
export interface Transcript extends Agent {
  readonly chatId: string;
  readonly conversationId: string;
  readonly privatePaths: readonly string[];
  history(options?: HistoryOptions): AsyncIterable<HistoryEntry>;
}

const text = z.catch(z.optional(z.string().check(z.minLength(1))), undefined);
const facts = z.object({ sessionId: text, cwd: text, customTitle: text, aiTitle: text });

/** Opens a BojuBot or Claude Code chat by its path or session id. Throws `TranscriptError`. */
export async function openTranscript(
  fileOrSessionId: string,
  { claudeHome = homedir(), vault, configDir = DEFAULT_CONFIG_DIR }: TranscriptOptions = {},
): Promise<Transcript> {
  const path = locate(fileOrSessionId, claudeHome);
  const chat = await describe(path);
  const places = { vault: vault ?? chat.directory ?? resolve(), configDir, claudeHome };
  return {
    ...chat,
    privatePaths: privatePathsOf(places, savedSettings(places)),
    history: (options = {}) =>
      fixPast(() => ({ ...snapshot(path), settled: false }), claudeHistory)(options),
  };
}

function locate(given: string, claudeHome: string): string {
  if (!isSessionId(given) || existsSync(given)) return resolve(given);
  const path = findTranscript(given, claudeHome);
  if (path) return path;
  const projects = join(claudeHome, ".claude", "projects");
  throw new TranscriptError("missing", `"${given}" is not a file, nor a session in ${projects}.`);
}

/** Reads the whole file, because a rename is stored at its end. */
async function describe(path: string) {
  const reader = createClaudeReader();
  const found: z.infer<typeof facts> = {};
  let firstTyped = "";
  let hasMessages = false;
  let isBojuBot = false;

  for await (const line of readLines(snapshot(path))) {
    const { sessionId, cwd, customTitle, aiTitle } = facts.parse(line);
    found.cwd ??= cwd;
    found.sessionId = sessionId ?? found.sessionId;
    found.customTitle = customTitle ?? found.customTitle;
    found.aiTitle = aiTitle ?? found.aiTitle;
    for (const event of reader.read(line)) {
      hasMessages ||= event.type !== "title";
      if (event.type !== "user_message") continue;
      isBojuBot ||= hasContext(event.text);
      firstTyped ||= typedPart(event.text).trim();
    }
  }
  if (!hasMessages) throw notUnderstood(path);

  const id = found.sessionId ?? basename(path, ".jsonl");
  // Claude writes its title from the whole first prompt, which in BojuBot holds the memory file.
  const storedTitle = found.customTitle ?? (isBojuBot ? undefined : found.aiTitle);
  return {
    name: isBojuBot ? "BojuBot" : "Claude Code",
    chatId: id,
    conversationId: id,
    title: storedTitle ?? (titleOf(firstTyped) || undefined),
    directory: found.cwd,
  };
}
