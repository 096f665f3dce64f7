import { cp, mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import type { Context } from "../context.ts";
import { threadOf, worktreeIdOf, type Binding } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import type { Folder } from "../device/folders.ts";
import { nameFor, readStored, removeStored, stored } from "../device/stored.ts";
import type { Problem } from "../problems.ts";
import { someOf } from "../render/inert.ts";
import { canonical, exists, filesIn, readWithin, wayDown } from "./disk.ts";
import { contentsOf, entriesOf, isPlainFile } from "./git/own-repository.ts";
import { track } from "./git/staging.ts";

// Version 0.1 had Delta mount the owner's own checkout. Teammates may have changed that worktree
// since it last synced, so their changes are taken from it before it leaves the thread.

type OldCheckout = NonNullable<Binding["checkout"]>;

interface Change {
  path: string;
  /** Each is undefined where there was no such file. */
  before: Buffer | undefined;
  theirs: Buffer | undefined;
}

const oldRecordSchema = stored({ syncedTree: z.optional(z.string()) });

/** What the user must know before `carryOver` runs. */
export const CARRY_OVER: Problem = {
  code: "files_outdated",
  cause:
    "Sharing files again first fetches what teammates changed in the thread's old copy. Delta may then run a set-up script that is in it (.delta/prepare or .agents/prepare).",
  cure: "If you do not trust it, stop sharing this chat first: their changes then stay in Delta only.",
};

/** The files as they were at the last clean stop, or else as committed. Git may have dropped both. */
async function* lastSynced({ stateDirectory }: Context, accountId: string, directory: string) {
  const name = nameFor(JSON.stringify([accountId, directory]));
  const record = await readStored(oldRecordSchema, join(stateDirectory, "folders", `${name}.json`));
  const entries = await entriesOf(directory, record?.syncedTree ?? "HEAD")
    .catch(() => entriesOf(directory, "HEAD"))
    .catch(() => []);
  yield* contentsOf(directory, entries.filter(isPlainFile));
}

/** What differs in the old worktree from its last sync, and is not in the owner's folder already. */
async function changesIn(context: Context, accountId: string, old: OldCheckout, mounted: string) {
  const changes: Change[] = [];
  const known = new Set<string>();
  async function compare(path: string, before: Buffer | undefined) {
    const theirs = await readWithin(mounted, path);
    const isNews = async () => !isDeepStrictEqual(theirs, await readWithin(old.directory, path));
    if (!isDeepStrictEqual(theirs, before) && (await isNews()))
      changes.push({ path, before, theirs });
  }
  for await (const { path, bytes } of lastSynced(context, accountId, old.directory)) {
    known.add(path);
    await compare(path, bytes);
  }
  for await (const path of filesIn(mounted)) if (!known.has(path)) await compare(path, undefined);
  return changes;
}

async function fetchChanges(
  context: Context,
  binding: HeldBinding,
  old: OldCheckout,
  signal: AbortSignal,
) {
  const { externalId: owner, account } = binding.value;
  const mount = await context.delta.mountThread(threadOf(binding), { owner, signal });
  try {
    const { directory } =
      mount.ready.worktrees.find(
        ({ reference }) => worktreeIdOf(reference) === worktreeIdOf(old.reference),
      ) ?? {};
    return directory === undefined ? [] : await changesIn(context, account.id, old, directory);
  } finally {
    await mount.stop();
  }
}

async function put(root: string, path: string, bytes: Buffer | undefined) {
  await removeStored(join(root, path));
  if (!bytes) return;
  await mkdir(dirname(join(root, path)), { recursive: true, mode: 0o700 });
  await writeFile(join(root, path), bytes);
}

/**
 * Puts teammates' changes into a new staging checkout, with their base, so that the mirror brings
 * them in through the gate. Those that it cannot take are saved, and the user is told where.
 */
export async function carryOver(
  context: Context,
  binding: HeldBinding,
  { old, folder }: { old: OldCheckout; folder: Folder },
  signal: AbortSignal,
) {
  const changes = await fetchChanges(context, binding, old, signal);
  const { checkout, firstTree, directory } = context.folders.placesOf(folder);
  const aside = join(directory, "from-teammates", binding.value.externalId);
  const savedAside: string[] = [];
  const added: string[] = [];
  if (changes.length > 0 && !folder.hasSynced && !(await exists(firstTree)))
    await cp(checkout, firstTree, { recursive: true, filter: (path) => basename(path) !== ".git" });

  for (const { path, before, theirs } of changes) {
    const way = wayDown(folder.directory, join(old.directory, path));
    // A committed link could lead a write out of the checkout.
    const isPlain = way && dirname(join(checkout, way)) === canonical(dirname(join(checkout, way)));
    if (way && isPlain && !folder.hasSynced) {
      await Promise.all([put(firstTree, way, before), put(checkout, way, theirs)]);
      added.push(way);
    } else if (theirs) {
      await put(aside, path, theirs);
      savedAside.push(path);
    }
  }
  await track(checkout, added);
  if (savedAside.length === 0) return;
  context.warn({
    code: "changes_set_aside",
    cause: `Teammates had changed ${someOf(savedAside)}, which this share does not take in. Their versions are in ${aside}.`,
    cure: "Copy what you want from there.",
  });
}
