import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { isAgentInstructions, readPrivatePath, type PrivatePath } from "@delta-bridge/acp-records";
import { canonical, filesIn, folded, isWithin, readWithin } from "../disk.ts";
import { isSettings, readConfig } from "../trust/effects.ts";
import { instructionsListedIn, isScript, namedFiles, scriptsNamedIn } from "./named-files.ts";

const MAX_LOOK_UPS = 20_000;
const READ_BYTES = 1_000_000;

class TooMany extends Error {}

/** The instructions and configuration at the top of a folder. `isDeep` adds skills and the like. */
async function* configurationAtTop(root: string, { isDeep = true } = {}) {
  for (const entry of await readdir(root, { withFileTypes: true }).catch(() => [])) {
    if (!isAgentInstructions(entry.name)) continue;
    if (!entry.isDirectory()) yield entry.name;
    // Whole checkouts that an agent made for itself are kept there too.
    else
      for (const name of await readdir(join(root, entry.name)).catch(() => [])) {
        if (name === "worktrees") continue;
        yield `${entry.name}/${name}`;
        if (isDeep) yield* filesIn(root, `${entry.name}/${name}`);
      }
  }
}

/**
 * Agents also read settings from parent folders, such as the vault. The home folder is skipped: it
 * has mostly logs.
 */
function* foldersAround(directory: string) {
  const home = canonical(homedir());
  for (let folder = dirname(directory); folder !== dirname(folder); folder = dirname(folder))
    if (!isWithin(folder, home)) yield folder;
}

/**
 * Tells whether agents' instructions or configuration name a file, directly or through a script, in
 * the folder, around it or in the thread. `deeper` lists such files below the top. If there is too
 * much to follow, every file counts as named.
 */
export async function findNamedScripts(
  roots: readonly [folder: string, checkout: string],
  deeper: Iterable<string>,
): Promise<(path: string) => boolean> {
  const sources = new Set(deeper);
  const named = new Set<string>();
  const listed: PrivatePath[] = [];
  const [directory] = roots;
  let lookUps = 0;
  function spend() {
    if (++lookUps > MAX_LOOK_UPS) throw new TooMany();
  }
  async function commandsIn(root: string, path: string): Promise<string[]> {
    const text = (await readWithin(root, path, READ_BYTES).catch(() => undefined))?.toString();
    if (text === undefined || !(isAgentInstructions(path) || isScript(path, text))) return [];
    const from = roots.includes(root) ? directory : root;
    for (const entry of isSettings(path) ? instructionsListedIn(text) : []) {
      spend();
      listed.push(readPrivatePath(entry, from));
    }
    return [...readConfig(path, text).commands, ...scriptsNamedIn(text)];
  }
  async function follow(commands: string[], starts: string[]) {
    for await (const path of namedFiles(roots, starts, commands, spend)) {
      named.add(folded(path));
      sources.add(path);
    }
  }

  try {
    for (const folder of foldersAround(directory)) {
      for await (const path of configurationAtTop(folder, { isDeep: false }))
        await follow(await commandsIn(folder, path), [folder, dirname(join(folder, path))]);
    }
    for (const root of roots) for await (const path of configurationAtTop(root)) sources.add(path);
    // This loop also reaches the files that it adds.
    for (const source of sources) {
      spend();
      const commands = await Promise.all(roots.map((root) => commandsIn(root, source)));
      await follow(commands.flat(), [dirname(join(directory, source))]);
    }
  } catch (error) {
    if (error instanceof TooMany) return () => true;
    throw error;
  }
  return (path) =>
    named.has(folded(path)) || listed.some((each) => each.covers(join(directory, path)));
}
