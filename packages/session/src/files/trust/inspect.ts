import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { hashOf } from "../../device/stored.ts";
import { budget, Flood, stampOf, statOf } from "./disk.ts";
import { readConfig, type Reading } from "./effects.ts";
import { configFiles } from "./find-config.ts";
import { namedFiles, scriptsNamedIn } from "./named-files.ts";

const FILE_LIMIT = 2000;
const WORD_LIMIT = 20_000;
const READ_MB = 1;

export interface ConfigFile extends Reading {
  path: string;
  /** Of the very bytes that `effects` describes. */
  fingerprint: string;
}

export interface Inspection {
  files: ConfigFile[];
  /** The limit that was passed, if `files` is not all of them. */
  flood?: string;
}

async function inspectFile(directory: string, path: string): Promise<ConfigFile | undefined> {
  const absolute = join(directory, path);
  const stats = await statOf(absolute);
  if (!stats) return undefined;
  const isReadable = stats.isFile() && stats.size <= READ_MB * 1024 * 1024;
  const bytes = isReadable ? await readFile(absolute).catch(() => undefined) : undefined;
  if (!bytes) {
    const effects = [`Is over ${READ_MB} MB or unreadable, so what it would run is not known`];
    return { path, fingerprint: stampOf(stats), effects, commands: [] };
  }
  const text = new TextDecoder().decode(bytes);
  const reading = readConfig(path, text);
  const commands = [...reading.commands, ...scriptsNamedIn(path, text)];
  return { ...reading, path, fingerprint: hashOf(bytes), commands };
}

/** Reads all that Claude Code would obey in a folder, and the files there that this would run. */
export async function inspect(directory: string): Promise<Inspection> {
  const files = new Map<string, ConfigFile>();
  const spendFile = budget(FILE_LIMIT, "configuration files");
  const spendWord = budget(WORD_LIMIT, "words in its commands");
  async function add(path: string) {
    const file = await inspectFile(directory, path);
    if (file) files.set(path, file);
  }

  try {
    for await (const path of configFiles(directory, spendFile)) await add(path);
    // This loop also reaches the files that it adds.
    for (const { path: source, commands } of files.values()) {
      for await (const path of namedFiles(directory, source, commands, spendWord)) {
        if (files.has(path)) continue;
        spendFile();
        await add(path);
      }
    }
    return { files: [...files.values()] };
  } catch (error) {
    if (error instanceof Flood) return { files: [...files.values()], flood: error.message };
    throw error;
  }
}
