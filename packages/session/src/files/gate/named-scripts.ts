import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { isAgentInstructions } from "@delta-bridge/acp-records";
import { filesIn, folded, readWithin } from "../disk.ts";
import { readConfig } from "../trust/effects.ts";
import { isScript, namedFiles, scriptsNamedIn } from "./named-files.ts";

const MAX_LOOK_UPS = 20_000;
const READ_BYTES = 1_000_000;

class TooMany extends Error {}

/** The instructions and configuration at the top of a folder. */
async function* configurationAtTop(root: string) {
  for (const entry of await readdir(root, { withFileTypes: true }).catch(() => [])) {
    if (!isAgentInstructions(entry.name)) continue;
    if (!entry.isDirectory()) yield entry.name;
    // Whole checkouts that an agent made for itself are kept there too.
    else
      for (const name of await readdir(join(root, entry.name)).catch(() => [])) {
        if (name === "worktrees") continue;
        yield `${entry.name}/${name}`;
        yield* filesIn(root, `${entry.name}/${name}`);
      }
  }
}

/**
 * Tells whether agents' instructions or configuration name a file, directly or through a script, in
 * the folder or in the thread. `deeper` lists such files below the top. If there is too much to
 * follow, every file counts as named.
 */
export async function findNamedScripts(
  roots: readonly [folder: string, checkout: string],
  deeper: Iterable<string>,
): Promise<(path: string) => boolean> {
  const sources = new Set(deeper);
  const named = new Set<string>();
  let lookUps = 0;
  function spend() {
    if (++lookUps > MAX_LOOK_UPS) throw new TooMany();
  }
  async function commandsIn(root: string, path: string): Promise<string[]> {
    const text = (await readWithin(root, path, READ_BYTES).catch(() => undefined))?.toString();
    if (text === undefined || !(isAgentInstructions(path) || isScript(path, text))) return [];
    return [...readConfig(path, text).commands, ...scriptsNamedIn(text)];
  }

  try {
    for (const root of roots) for await (const path of configurationAtTop(root)) sources.add(path);
    // This loop also reaches the files that it adds.
    for (const source of sources) {
      spend();
      const commands = await Promise.all(roots.map((root) => commandsIn(root, source)));
      for await (const path of namedFiles(roots, source, commands.flat(), spend)) {
        named.add(folded(path));
        sources.add(path);
      }
    }
  } catch (error) {
    if (error instanceof TooMany) return () => true;
    throw error;
  }
  return (path) => named.has(folded(path));
}
