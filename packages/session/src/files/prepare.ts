import { randomUUID } from "node:crypto";
import { basename } from "node:path";
import { saveDecisions } from "@delta-bridge/folder-mirror";
import type { Context } from "../context.ts";
import type { HeldBinding } from "../device/bindings.ts";
import type { Folder, StagingCopy } from "../device/folders.ts";
import { removeStored } from "../device/stored.ts";
import { refusal } from "../problems.ts";
import { createQueue, type Queue } from "../queue.ts";
import { someOf } from "../render/inert.ts";
import { union } from "../union.ts";
import type { Files } from "./chat-files.ts";
import { canonical } from "./disk.ts";
import { headMark } from "./git/head.ts";
import { entriesOf, isSubmodule } from "./git/own-repository.ts";
import { makeBareRemote, stageEmpty, stageHistory } from "./git/staging.ts";
import { flaggedInHistory } from "./history.ts";
import { liveFolderAt } from "./live-folder.ts";
import { ownFolderAt, placeOf } from "./places.ts";
import { planShare, withChoices, type FileOptions, type Plan } from "./plan.ts";
import { previewAll, renamedPrivate } from "./preflight.ts";

// All of sharing a folder that needs no thread. It comes first, so that a folder that cannot be
// shared leaves no thread behind.

export interface Sharer {
  accountId: string;
  /** The chat's own, if it has a thread already. */
  connection: { binding: HeldBinding; files: Files } | undefined;
}

/** Two chats that share one folder at once must end up with one staging checkout. */
const queues = new Map<string, Queue>();

/** Resolves to the paths in the history that the user allows with this share. */
async function requireCleanHistory(
  { folder, backing }: Plan,
  allowed: string[],
  signal: AbortSignal,
) {
  if (backing.kind !== "own") return [];
  const flagged = (await flaggedInHistory(folder, backing.commit, signal)).map(({ path }) => path);
  const blocking = flagged.filter((path) => !allowed.includes(path));
  if (blocking.length === 0) return flagged;
  throw refusal(
    "files_flagged",
    `The repository's history, which teammates would get, holds files that look private: ${someOf(blocking)}.`,
    "Allow them knowingly, or share the folder without its repository.",
  );
}

/** Allowing a file covers what it is held for now, and not what it gains later. */
async function ticketsFor(context: Context, plan: Plan, allowed: string[], signal: AbortSignal) {
  if (allowed.length === 0) return [];
  const { held } = await previewAll(context, plan, signal);
  return held.flatMap(({ path, ticket }) =>
    ticket !== undefined && allowed.includes(path) ? { path, ticket } : [],
  );
}

async function stage(context: Context, plan: Plan, accountId: string, signal: AbortSignal) {
  const { folder, backing } = plan;
  const { kind, url } = backing;
  const made = { id: randomUUID(), name: basename(folder.directory) || "folder" };
  const { checkout, ofCopy } = context.folders.placesOf({ id: folder.id, copy: made });
  const copy = { ...made, accountId, kind, url };
  try {
    if (backing.kind === "own") {
      const { commit } = backing;
      await stageHistory(checkout, { folder: folder.directory, url, commit }, signal);
      const submodules = (await entriesOf(folder.directory, commit)).filter(isSubmodule);
      return { ...copy, commit, submodules: submodules.map(({ path }) => path) };
    }
    if (kind === "none") await makeBareRemote(url);
    const commit = await stageEmpty(checkout, { folderId: folder.id, url }, signal);
    return { ...copy, commit, submodules: [] };
  } catch (error) {
    await removeStored(ofCopy);
    throw error;
  }
}

/** Detaches the chat's old worktree, and tells the new mirror which files the old one withheld. */
async function replaceCopy(
  context: Context,
  { connection }: Sharer,
  folder: Folder,
  copy: StagingCopy,
) {
  if (connection?.binding.value.folder?.id === folder.id) {
    await connection.files.flush();
    await Promise.all([
      connection.binding.apply({ type: "folder_dropped" }),
      connection.files.stop(),
    ]);
  }
  await liveFolderAt(context, folder.id)?.local.idle();
  const renamed = await renamedPrivate(context.folders.placesOf(folder).mirror);
  return context.folders.update(folder.id, (latest) => {
    if (latest.copy?.id !== folder.copy?.id)
      throw refusal("folder_in_use", "Another program is sharing this folder.", "Try again.");
    return {
      ...{ copy, hasSynced: undefined },
      excluded: union(
        latest.excluded,
        renamed.map(({ path }) => path),
      ),
      addresses: union(latest.addresses, copy.kind === "own" ? [] : [copy.url]),
    };
  });
}

async function prepare(
  context: Context,
  sharer: Sharer,
  options: FileOptions,
  signal: AbortSignal,
) {
  const { folders } = context;
  const { accountId, connection } = sharer;
  const { allowFlagged = [] } = options;
  const chat = { accountId, binding: connection?.binding.value };
  let plan = await planShare(context, chat, options);
  const inHistory = await requireCleanHistory(plan, allowFlagged, signal);
  const released = await ticketsFor(context, plan, allowFlagged, signal);

  const { directory } = plan.folder;
  const [place, head] = await Promise.all([placeOf(context, directory), headMark(directory)]);
  const folder = await folders.put(async () => {
    const latest = withChoices(context, await ownFolderAt(context, directory), options);
    return {
      ...{ ...latest, ...place, head },
      released: [...latest.released, ...released],
      allowedInHistory: union(latest.allowedInHistory, inHistory),
    };
  });
  // A new folder gets its id only now, and the path of its local remote depends on that.
  if (folder.id !== plan.folder.id) plan = await planShare(context, chat, options);

  if (!plan.kept)
    return replaceCopy(context, sharer, folder, await stage(context, plan, accountId, signal));
  if (folder.hasSynced && released.length > 0) {
    const decisions = released.map(
      (file) => ({ kind: "release", direction: "out", ...file }) as const,
    );
    await saveDecisions(folders.placesOf(folder).mirror, decisions);
  }
  return folder;
}

/** Checks a folder, saves the user's choices, and makes its staging checkout. Safe to repeat. */
export function prepareFolder(
  context: Context,
  sharer: Sharer,
  options: FileOptions,
  signal: AbortSignal,
): Promise<Folder> {
  const key = canonical(options.files);
  const inOrder = queues.get(key) ?? createQueue();
  queues.set(key, inOrder);
  return inOrder(() => prepare(context, sharer, options, signal));
}
