import { readdir, readFile, realpath } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import * as z from "zod/mini";
import type { Problem } from "../problems.ts";
import { exists } from "./disk.ts";

/** Sync tools that are recognised by the name of a parent folder. */
const CLOUD_FOLDERS: [RegExp, string][] = [
  [/^(Mobile Documents|iCloud ?Drive)$/, "iCloud"],
  [/^Dropbox($|[ -])/, "Dropbox"],
  [/^OneDrive($|[ -])/, "OneDrive"],
  [/^(Google ?Drive($|[ -])|My Drive$|Shared drives$)/, "Google Drive"],
  [/^(Box-Box|Box Sync)$/, "Box"],
  [/^Proton ?Drive($|-)/, "Proton Drive"],
  [/^Nextcloud($|[ -])/, "Nextcloud"],
];

/** Sync tools that are recognised by a file at the top of the folder that they sync. */
const MARKERS = new Map([
  [".stfolder", "Syncthing"],
  [".dropbox.cache", "Dropbox"],
  [".tmp.drivedownload", "Google Drive"],
  [".sync/ID", "Resilio Sync"],
]);

const PLUGINS = new Map([
  ["sync", "Obsidian Sync"],
  ["obsidian-git", "The Git plugin"],
  ["remotely-save", "Remotely Save"],
  ["remotely-secure", "Remotely Sync"],
  ["obsidian-livesync", "Self-hosted LiveSync"],
  ["github-gitless-sync", "GitHub Gitless Sync"],
  ["system3-relay", "Relay"],
]);

/** Obsidian has written its enabled plugins both as a list and as a table. */
const enabledPlugins = z.union([
  z.array(z.string()),
  z.pipe(
    z.record(z.string(), z.unknown()),
    z.transform((all) => Object.keys(all).filter((id) => all[id])),
  ),
]);

const readPlugins = (path: string) =>
  readFile(path)
    .then((bytes) => enabledPlugins.parse(JSON.parse(new TextDecoder().decode(bytes))))
    .catch(() => []);

/** The folder may lie anywhere in a vault. */
async function configFoldersAround(directory: string): Promise<string[]> {
  const names = await readdir(directory).catch(() => []);
  const here = names.filter((name) => /^\.obsidian/i.test(name));
  if (here.length > 0 || dirname(directory) === directory)
    return here.map((name) => join(directory, name));
  return configFoldersAround(dirname(directory));
}

async function syncingPlugins(directory: string, hostPaths: readonly string[]) {
  const usual = await configFoldersAround(directory);
  const lists = [...usual, ...hostPaths].flatMap((folder) =>
    ["core", "community"].map((kind) => resolve(directory, folder, `${kind}-plugins.json`)),
  );
  const ids = await Promise.all(lists.map(readPlugins));
  return ids.flat().flatMap((id) => PLUGINS.get(id) ?? []);
}

async function syncingServices(directory: string) {
  const real = await realpath(directory);
  const names = real.split(/[\\/]/);
  const tools = CLOUD_FOLDERS.filter(([pattern]) => names.some((name) => pattern.test(name))).map(
    ([, tool]) => tool,
  );
  for (let folder = real; folder !== dirname(folder); folder = dirname(folder)) {
    for (const [marker, tool] of MARKERS) {
      if (await exists(join(folder, marker))) tools.push(tool);
    }
  }
  return tools;
}

/** One warning for each other tool that, by its traces, syncs this folder. */
export async function otherSyncWarnings(
  directory: string,
  hostPaths: readonly string[] = [],
): Promise<Problem[]> {
  const found = await Promise.all([
    syncingPlugins(directory, hostPaths),
    syncingServices(directory),
  ]);
  return [...new Set(found.flat())].map((tool) => ({
    code: "other_sync",
    cause: `${tool} may be syncing this folder too. Two tools can undo each other's changes, and teammates' edits would reach your other devices.`,
    cure: "If it is, pause it while you share files, or share the conversation only.",
  }));
}
