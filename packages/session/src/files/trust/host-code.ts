import { join } from "node:path";
import * as z from "zod/mini";
import type { Problem } from "../../problems.ts";
import { someOf } from "../../render/inert.ts";
import { budget, Flood, folded, hashFile, stampOf, statOf } from "./disk.ts";
import { filesUnder } from "./find-config.ts";

const FILE_LIMIT = 50_000;
/** Plugins keep settings, logs and caches beside their code, and rewrite those all day. */
const CODE = /\.([cm]?js|node|wasm)$/;
/** A plugin under development has these, and the host loads nothing from them. */
const NOT_LOADED = new Set(["node_modules", ".git"]);

const codeFile = z.object({ path: z.string(), stamp: z.string(), hash: z.string() });

export const hostFolder = z.object({
  folder: z.string(),
  files: z.array(codeFile),
  isFlooded: z.boolean(),
});

type HostFolder = z.infer<typeof hostFolder>;

/** The code in one of the host's folders. Files that are as they were `before` are not read. */
export async function readHostFolder(
  directory: string,
  folder: string,
  before?: HostFolder,
): Promise<HostFolder> {
  const known = new Map(before?.files.map((file) => [file.path, file]));
  const files: HostFolder["files"] = [];
  try {
    for await (const path of filesUnder(
      directory,
      folder,
      budget(FILE_LIMIT, "files"),
      NOT_LOADED,
    )) {
      const absolute = join(directory, path);
      const stats = CODE.test(folded(path)) ? await statOf(absolute) : undefined;
      if (!stats?.isFile()) continue;
      const stamp = stampOf(stats);
      const old = known.get(path);
      const hash = old?.stamp === stamp ? old.hash : await hashFile(absolute).catch(() => stamp);
      files.push({ path, stamp, hash });
    }
    return { folder, files, isFlooded: false };
  } catch (error) {
    if (error instanceof Flood) return { folder, files, isFlooded: true };
    throw error;
  }
}

function warningsAbout(before: HostFolder, now: HostFolder): Problem[] {
  const known = new Map(before.files.map(({ path, hash }) => [path, hash]));
  const changed = now.files.filter(({ path, hash }) => known.get(path) !== hash);
  const causes = [
    changed.length > 0 &&
      `Plugin code changed while this folder was shared: ${someOf(changed.map(({ path }) => path))}.`,
    now.isFlooded &&
      !before.isFlooded &&
      `${now.folder} now has too many files to check for changed plugin code.`,
  ];
  return causes
    .filter((cause) => cause !== false)
    .map((cause) => ({
      code: "host_code_changed",
      cause,
      cure: "Unless you updated it yourself, restore or reinstall it before you restart the app: it runs with full access to this computer.",
    }));
}

/** The host's folders as they are now, and what to say about the difference. */
export async function checkHostCode(directory: string, before: HostFolder[]) {
  const hostCode: HostFolder[] = [];
  const warnings: Problem[] = [];
  for (const old of before) {
    const now = await readHostFolder(directory, old.folder, old);
    hostCode.push(now);
    warnings.push(...warningsAbout(old, now));
  }
  return { hostCode, warnings };
}
