import { statSync } from "node:fs";
import { basename } from "node:path";
import { claudeFolder } from "../host/claude-folder.ts";
import { DEFAULT_CONFIG_DIR } from "../host/private-paths.ts";
import { Description } from "./describe.ts";
import { TranscriptError } from "./errors.ts";
import { listFolder, orNone, projectsFolder, readLines, type Snapshot } from "./files.ts";
import { readSavedSkills } from "./skill-files.ts";

/** Room for a first prompt with pictures. Reading stops as soon as that prompt is found. */
const HEAD_BYTES = 8 * 1024 * 1024;
/** Claude Code appends a rename to the transcript. */
const TAIL_BYTES = 128 * 1024;

/** Options of `listTranscripts`. */
export interface ListOptions {
  /** The folder that holds `.claude`. Default: the user's home, unless `CLAUDE_CONFIG_DIR` is set. */
  claudeHome?: string | undefined;
  /** Default: 20. */
  limit?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** A stored chat, as the start and the end of its transcript describe it. */
export interface ListedTranscript {
  /** What `openTranscript` takes. */
  id: string;
  path: string;
  title: string | null;
  /** Where the chat ran. */
  directory: string | null;
  modifiedAt: Date;
}

/** The folder in which `listTranscripts` looks, and `openTranscript` for a session id. */
export const transcriptsFolder = ({ claudeHome }: Pick<ListOptions, "claudeHome"> = {}): string =>
  projectsFolder(claudeFolder(claudeHome));

function transcriptFiles(folder: string) {
  return (
    listFolder(folder)
      .flatMap((project) => orNone(() => listFolder(project)))
      // Older versions of Claude Code keep subagents beside their chats.
      .filter((path) => path.endsWith(".jsonl") && !basename(path).startsWith("agent-"))
      .flatMap((path) => orNone(() => [{ path, stats: statSync(path) }]))
      .filter(({ stats }) => stats.isFile())
  );
}

async function skim({ path, size }: Snapshot, signal?: AbortSignal) {
  const description = new Description();
  for await (const line of readLines({ path, size: Math.min(size, HEAD_BYTES) }, signal)) {
    description.read(line);
    if (description.hasPrompt) break;
  }
  const start = Math.max(0, size - TAIL_BYTES);
  for await (const line of readLines({ path, size, start }, signal)) description.read(line);
  if (!description.hasMessages) return undefined;
  const { directory } = description;
  return description.chat(directory ? readSavedSkills(directory, DEFAULT_CONFIG_DIR) : []);
}

/**
 * The latest BojuBot and Claude Code chats on this computer, newest first. It opens only those, and
 * reads only their ends. Files that hold no chat, or cannot be read, are left out.
 */
export async function listTranscripts(options: ListOptions = {}): Promise<ListedTranscript[]> {
  const { limit = 20, signal } = options;
  const files = transcriptFiles(transcriptsFolder(options)).sort(
    (a, b) => b.stats.mtimeMs - a.stats.mtimeMs,
  );
  const listed: ListedTranscript[] = [];
  for (const { path, stats } of files) {
    if (listed.length >= limit) break;
    const chat = await skim({ path, size: stats.size }, signal).catch((error: unknown) => {
      if (!(error instanceof TranscriptError)) throw error;
    });
    if (!chat) continue;
    const { title = null, directory = null } = chat;
    listed.push({ id: basename(path, ".jsonl"), path, title, directory, modifiedAt: stats.mtime });
  }
  return listed;
}
