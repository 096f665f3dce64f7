import { mkdir, readdir, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { JoinOptions } from "../api.ts";
import type { Context } from "../context.ts";
import { threadOf, type FolderTie } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { newFolder } from "../device/folders.ts";
import { isMissing, removeStored } from "../device/stored.ts";
import { explain, refusal, SessionError } from "../problems.ts";
import { someOf } from "../render/inert.ts";
import { untilAborted } from "../task.ts";
import { isIgnoreFile } from "./decisions.ts";
import { canonical, exists, filesIn, foldersAbove, readWithin } from "./disk.ts";
import { hasRealHistory, makeClone } from "./git/clone.ts";
import { checkoutAround } from "./git/own-repository.ts";
import { findGit } from "./git/run.ts";
import { enterFolder, type LiveFolder, type Seat } from "./live-folder.ts";
import { pickWorktree } from "./mounts.ts";
import { placeOf, requireApart } from "./places.ts";
import { questionAbout } from "./trust/question.ts";

/** What whoever joins with files must be told, and agree to, first. */
export const SET_UP_NOTICE =
  "When Delta fetches a thread's files, it may run a set-up script that is among them (.delta/prepare or .agents/prepare), with full access to this computer. Join with files only if you trust the people in the thread.";

export type HowToFetch = Pick<JoinOptions, "worktree" | "clone" | "trustBeforeStart"> & {
  directory: string;
  signal: AbortSignal;
};

/** A joiner's folder, filled and syncing, whose chat is still to be started. */
export interface FetchedFolder {
  tie: FolderTie;
  /** Call it once the session has entered the folder itself, so that the mount keeps running. */
  handOver(): Promise<void>;
  /** Cleans up after a failed join. It removes only files that are identical to the thread's. */
  undo(): Promise<void>;
}

async function requireEmpty(directory: string) {
  const names = await readdir(directory).catch((error: unknown) => {
    if (isMissing(error)) return [];
    throw error;
  });
  if (names.every((name) => name === ".DS_Store")) return;
  throw refusal(
    "folder_not_empty",
    `${directory} is not empty, and what it holds would go to the thread.`,
    "Choose a new or an empty folder.",
  );
}

const incoming = ({ shared: { state } }: LiveFolder) =>
  (state.kind === "none" ? [] : state.held).filter(
    ({ direction, ticket }) => direction === "in" && ticket !== undefined,
  );

function requireSyncing({ shared: { state } }: LiveFolder) {
  if (state.kind === "syncing") return;
  const problem = "problem" in state ? state.problem : explain("The mount has stopped");
  if (["mount_failed", "several_worktrees", "cancelled"].includes(problem.code))
    throw new SessionError(problem);
  const cause = `The thread's files could not be fetched. ${problem.cause}`;
  throw refusal("mount_failed", cause, "Try again, or join without the files.");
}

/** One question covers all that is held. Resolves to whether nothing is left held. */
async function askForTrust(context: Context, folder: LiveFolder, how: HowToFetch) {
  const { shared } = folder;
  const { signal } = how;
  // These can only keep more files from leaving: the gate remembers what the user ignored before.
  await shared.release(incoming(folder).filter(isIgnoreFile));
  const held = incoming(folder);
  if (held.length === 0) return true;
  const asked = context.confirmTrust?.(await questionAbout(shared, held), signal);
  if (asked && (await untilAborted(asked, signal))) {
    await shared.release(held);
    return incoming(folder).length === 0;
  }
  if (!how.trustBeforeStart) return false;
  throw refusal(
    "not_trusted",
    `The thread has files that you have not trusted: ${someOf(held.map(({ path }) => path))}.`,
    "Trust them, or join without the files.",
  );
}

/**
 * Makes the folder a Git clone, so that the agent can commit. Not inside a vault or another
 * checkout.
 */
async function cloneIfFitting(context: Context, { local }: LiveFolder) {
  const { directory, scope, joined } = await local.refresh();
  const checkout = joined?.checkout;
  if (!checkout || scope || (await checkoutAround(directory))) return false;
  if (!(await hasRealHistory(checkout))) return false;
  try {
    await makeClone(directory, checkout);
    return true;
  } catch (error) {
    const cause = `${directory} has the files, but is not a Git clone. ${explain(error).cause}`;
    context.warn({ code: "git_failed", cause, cure: "The files sync all the same." });
    return false;
  }
}

/** The files that are identical to the checkout's. */
async function copiesIn(directory: string, checkout: string | undefined): Promise<string[]> {
  const copies: string[] = [];
  for await (const path of filesIn(directory)) {
    const theirs = checkout === undefined ? undefined : await readWithin(checkout, path);
    if (theirs && isDeepStrictEqual(theirs, await readWithin(directory, path))) copies.push(path);
  }
  return copies;
}

async function removeCopies(directory: string, copies: string[]) {
  for (const path of copies) await rm(join(directory, path), { force: true });
  const folders = [...new Set(copies.flatMap(foldersAbove))].sort().reverse();
  for (const folder of folders) await rmdir(join(directory, folder)).catch(() => undefined);
}

/** Removes a folder, and those around it up to `outermost`, for as long as they are empty. */
async function removeEmpty(directory: string, outermost: string) {
  await rmdir(directory).catch(() => undefined);
  if (directory.length > outermost.length) await removeEmpty(dirname(directory), outermost);
}

function chooser({ worktree, signal }: HowToFetch): NonNullable<Seat["choose"]> {
  return async (worktrees) => {
    if (typeof worktree !== "function") return pickWorktree(worktrees, worktree);
    const asked =
      worktrees.length > 1 ? await untilAborted(worktree(worktrees, signal), signal) : undefined;
    return pickWorktree(worktrees, asked);
  };
}

/** Mounts a thread, and fills the joiner's folder from it through the gate. */
export async function fetchFolder(
  context: Context,
  binding: HeldBinding,
  how: HowToFetch,
): Promise<FetchedFolder> {
  const { folders } = context;
  const { signal } = how;
  const directory = canonical(how.directory);
  const { externalId: owner } = binding.value;
  const fresh = { ...newFolder("member", directory), chats: [owner] };
  await findGit();
  await requireEmpty(directory);
  await requireApart(context, fresh);

  const wasThere = await exists(directory);
  const outermostMade = await mkdir(dirname(directory), { recursive: true, mode: 0o700 });
  await mkdir(directory, { recursive: true });
  const place = await placeOf(context, directory);
  const joined = { thread: threadOf(binding), owner };
  await folders.put(() => Promise.resolve({ ...fresh, ...place, joined }));

  const tie = { id: fresh.id, directory };
  const seat = {
    context,
    wantsFor: () => [owner],
    onChange: () => undefined,
    choose: chooser(how),
  };
  const folder = enterFolder(tie, "member", seat);
  let isCloned = false;
  async function undo() {
    const copies = await copiesIn(directory, folder.local.record?.joined?.checkout);
    // The mirror stops first, or it would take the removals for the user's.
    await folder.leave(seat);
    await removeCopies(directory, copies);
    if (isCloned) await removeStored(join(directory, ".git"));
    if (!wasThere) await removeEmpty(directory, outermostMade ?? directory);
    await removeStored(folders.placesOf(tie).directory);
  }

  try {
    await untilAborted(folder.reconcile(), signal);
    requireSyncing(folder);
    const isWhole = await askForTrust(context, folder, how);
    await folder.shared.clearChanges();
    if (isWhole && how.clone !== false) isCloned = await cloneIfFitting(context, folder);
    return { tie, undo, handOver: () => folder.leave(seat) };
  } catch (error) {
    await undo();
    throw error;
  }
}
