import { createReadStream, existsSync, readdirSync, statSync, type Stats } from "node:fs";
import { join } from "node:path";
import { JsonLines, LineTooLongError } from "../text/json-lines.ts";
import { fileError, TranscriptError } from "./errors.ts";

/** The first `size` bytes of a file. A transcript only grows, so they stay the same. */
export interface Snapshot {
  path: string;
  size: number;
}

/** Synchronous, so that the size is the one at the time of the call. It costs one `stat`. */
export function snapshot(path: string): Snapshot & { modifiedAt: number } {
  let stats: Stats;
  try {
    stats = statSync(path);
  } catch (cause) {
    throw fileError(path, cause);
  }
  if (stats.isFile()) return { path, size: stats.size, modifiedAt: stats.mtimeMs };
  const kind = stats.isDirectory() ? "a folder" : "a device or a pipe";
  throw new TranscriptError("not_a_file", `${path} is ${kind}, not a transcript.`);
}

export const projectsFolder = (claudeFolder: string): string => join(claudeFolder, "projects");

export const isSessionId = (text: string): boolean => /^[\w-]+$/.test(text);

/** A project's folder is named after its directory by rules that vary, so this looks in each. */
export function findTranscript(sessionId: string, claudeFolder: string): string | undefined {
  if (!isSessionId(sessionId)) return undefined;
  return listFolder(projectsFolder(claudeFolder))
    .map((project) => join(project, `${sessionId}.jsonl`))
    .find((path) => existsSync(path));
}

/** The paths in a folder, which need not exist. */
export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name));
  } catch (cause) {
    const error = fileError(folder, cause);
    if (error.code === "missing") return [];
    throw error;
  }
}

/** A file or folder that is gone or closed to this user must not hide the others. */
export function orNone<Item>(find: () => Item[]): Item[] {
  try {
    return find();
  } catch {
    return [];
  }
}

/** Streams the lines of a file, giving way to the event loop between chunks. */
export async function* readLines(
  { path, size, start }: Snapshot & { start?: number },
  signal?: AbortSignal,
): AsyncGenerator {
  if (size === 0) return;
  const lines = new JsonLines();
  try {
    for await (const chunk of createReadStream(path, { start, end: size - 1 })) {
      signal?.throwIfAborted();
      yield* lines.push(chunk as Buffer);
    }
  } catch (cause) {
    signal?.throwIfAborted();
    if (!(cause instanceof LineTooLongError)) throw fileError(path, cause);
    const message = `${path} has a line that is over the limit of 64 MiB.`;
    throw new TranscriptError("line_too_long", message, { cause });
  }
  yield* lines.end();
}
