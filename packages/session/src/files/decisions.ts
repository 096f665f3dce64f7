import { join, posix } from "node:path";
import { saveDecisions, type Decision } from "@delta-bridge/folder-mirror";
import type { Folders } from "../device/folders.ts";
import { identityOf } from "../device/scopes.ts";
import { explain, refusal } from "../problems.ts";
import { someOf } from "../render/inert.ts";
import type { HeldFile } from "../state.ts";
import { union } from "../union.ts";
import { exists, folded } from "./disk.ts";
import { headMark } from "./git/head.ts";
import { allIgnored, ignoreFilesAround } from "./git/ignores.ts";
import type { LocalMirror } from "./local-mirror.ts";
import { FOLDER_REPLACED } from "./places.ts";

// What the user says about a folder's files. Each resolves once it is saved and, if the folder is
// syncing, carried out.

/** Paths as the user gave them, once they are known to lie within the folder. */
export function readPaths(paths: readonly string[]): string[] {
  const strays = paths.filter((path) => /^(\/|$)|(^|\/)\.\.?(\/|$)/.test(path));
  if (strays.length === 0) return paths.map((path) => path.replace(/\/+$/, ""));
  throw refusal(
    "invalid_path",
    `Only paths within the folder can be chosen, unlike ${someOf(strays)}.`,
    "Give each path from the top of the folder, as the preview lists it.",
  );
}

export const isIgnoreFile = ({ path }: HeldFile) => posix.basename(folded(path)) === ".gitignore";

/** The files that are left out now, but would be shared once these incoming files are accepted. */
async function stayingUntil(directory: string, incoming: readonly HeldFile[]) {
  const staying = incoming.some(isIgnoreFile) ? await allIgnored(directory) : [];
  // A hidden file of the user's would count as shared once a teammate's of that name is let in.
  for (const { path, codes } of incoming)
    if (codes.includes("private_here") && (await exists(join(directory, path)))) staying.push(path);
  return staying;
}

export function createDecisions(folders: Folders, local: LocalMirror, flush: () => Promise<void>) {
  async function decide(decisions: Decision[]) {
    if (decisions.length === 0) return;
    await local
      .use((mirror) => mirror.decide(decisions))
      .catch(async (error: unknown) => {
        if (explain(error).code !== "folder_locked") throw error;
        await saveDecisions(folders.placesOf(await local.refresh()).mirror, decisions);
      });
    await flush();
  }

  return {
    async release(files: readonly HeldFile[]) {
      const decisions = files.flatMap(({ path, direction, ticket }) =>
        ticket === undefined ? [] : { kind: "release" as const, path, direction, ticket },
      );
      const incoming = files.filter(({ direction }) => direction === "in");
      const { directory } = await local.refresh();
      const stayed = await stayingUntil(directory, incoming);
      const replaced = incoming.filter(isIgnoreFile).map(({ path }) => path);
      const ownIgnores = replaced.length > 0 ? await ignoreFilesAround(directory, replaced) : {};
      const leaving = files.flatMap(({ path, direction, change, ticket }) =>
        ticket !== undefined && direction === "out" && change === "write" ? { path, ticket } : [],
      );
      await local.refresh((folder) => ({
        stayedBefore: union(folder.stayedBefore, stayed),
        ownIgnores: { ...ownIgnores, ...folder.ownIgnores },
        released: [...folder.released, ...leaving],
      }));
      await decide(decisions);
    },
    async keepOut(paths: readonly string[]) {
      const chosen = readPaths(paths);
      await local.refresh(({ excluded }) => ({ excluded: union(excluded, chosen) }));
      await flush();
    },
    async letBackIn(paths: readonly string[]) {
      const chosen = new Set(readPaths(paths));
      await local.refresh(({ excluded }) => ({
        excluded: excluded.filter((path) => !chosen.has(path)),
      }));
      await flush();
    },
    putBack: async (paths: readonly string[]) =>
      decide(readPaths(paths).map((path) => ({ kind: "put_back", path }))),
    async approve() {
      const { directory } = await local.refresh();
      const [head, found] = await Promise.all([headMark(directory), identityOf(directory)]);
      // The user's answer does not apply if the folder has been replaced since the question.
      const isChosen = found !== undefined && local.report.halted?.message === FOLDER_REPLACED;
      await local.refresh(({ identity }) => ({ head, identity: isChosen ? found : identity }));
      await local.use((mirror) => mirror.approve());
      await flush();
    },
  };
}
