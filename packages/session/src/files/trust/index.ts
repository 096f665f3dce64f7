import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import { nameFor, readStored, removeStored, stored, writeStored } from "../../device/stored.ts";
import type { Problem } from "../../problems.ts";
import { createQueue } from "../../queue.ts";
import { checkHostCode, hostFolder, readHostFolder } from "./host-code.ts";
import { inspect } from "./inspect.ts";
import { toTrusted, trustedFiles, untrustedItems } from "./question.ts";
import type { TrustQuestion } from "./types.ts";

/** A folder is guarded for as long as it has one of these. */
const guardSchema = stored({
  directory: z.string(),
  isMounted: z.boolean(),
  trusted: trustedFiles,
  hostCode: z.array(hostFolder),
});

type Guard = z.infer<typeof guardSchema>;

export interface TrustCheck {
  /** Undefined when the agent may run. */
  question: TrustQuestion | undefined;
  /** Trusts exactly what this check inspected, and nothing that has arrived since. */
  accept(): Promise<void>;
  /** Changes to the host's own code. Each is reported by one check only. */
  warnings: Problem[];
}

export interface FolderTrust {
  /** Whether teammates may have written something here that has not been checked. Cheap. */
  isGuarded(): boolean;
  /** Call before each mount. With `trustCurrent`, the first call trusts the folder as it is. */
  guard(options: { trustCurrent: boolean; hostCode?: string[] | undefined }): Promise<void>;
  check(): Promise<TrustCheck>;
  /** Call when the mount has stopped for good. The guard lifts once nothing is left to tell. */
  unguard(): Promise<void>;
}

/** Several chats can be in one folder, each with a `FolderTrust` of its own. */
const inOrder = createQueue();

/** One name for a folder however it is reached, even before it exists. */
function canonical(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(canonical(dirname(path)), basename(path));
  }
}

/** What the user has agreed to let an agent obey in a folder that teammates can write to. */
export function folderTrust(options: { stateDirectory: string; directory: string }): FolderTrust {
  const directory = canonical(resolve(options.directory));
  const path = join(options.stateDirectory, "trust", `${nameFor(directory)}.json`);
  const read = () => readStored(guardSchema, path);
  const save = (guard: Guard) => writeStored(path, guard);
  const lift = () => removeStored(path);

  async function saveOrLift(guard: Guard, { toleratesFlood = false } = {}) {
    await save(guard);
    if (guard.isMounted) return;
    const inspection = await inspect(directory);
    if (toleratesFlood) delete inspection.flood;
    const { warnings } = await checkHostCode(directory, guard.hostCode);
    if (warnings.length + untrustedItems(inspection, guard.trusted).length === 0) await lift();
  }

  async function check(): Promise<TrustCheck> {
    const guard = await read();
    if (!guard) return { question: undefined, accept: () => Promise.resolve(), warnings: [] };
    const inspection = await inspect(directory);
    const items = untrustedItems(inspection, guard.trusted);
    const { hostCode, warnings } = await checkHostCode(directory, guard.hostCode);
    if (!guard.isMounted && items.length === 0) await lift();
    else if (!isDeepStrictEqual(hostCode, guard.hostCode)) await save({ ...guard, hostCode });

    async function accept() {
      const latest = await read();
      if (!latest) return;
      // A flood can hide a change, so accepting one lasts only if nobody can write here any more.
      const toleratesFlood = inspection.flood !== undefined && guard?.isMounted === false;
      await saveOrLift({ ...latest, trusted: toTrusted(inspection) }, { toleratesFlood });
    }
    return {
      question: items.length > 0 ? { directory: options.directory, items } : undefined,
      accept: () => inOrder(accept),
      warnings,
    };
  }

  return {
    isGuarded: () => existsSync(path),
    guard: ({ trustCurrent, hostCode: folders = [] }) =>
      inOrder(async () => {
        const before = await read();
        const trusted =
          before?.trusted ?? (trustCurrent ? toTrusted(await inspect(directory)) : []);
        const hostCode = before?.hostCode ?? [];
        for (const folder of folders) {
          if (hostCode.some((known) => known.folder === folder)) continue;
          hostCode.push(await readHostFolder(directory, folder));
        }
        await save({ version: 1, directory, isMounted: true, trusted, hostCode });
      }),
    check: () => inOrder(check),
    unguard: () =>
      inOrder(async () => {
        const guard = await read();
        if (guard) await saveOrLift({ ...guard, isMounted: false });
      }),
  };
}
