import { isDeepStrictEqual } from "node:util";
import type { Mirror } from "@delta-bridge/folder-mirror";
import type { Context } from "../context.ts";
import type { Folder } from "../device/folders.ts";
import { refusal } from "../problems.ts";
import { exists, readWithin } from "./disk.ts";
import { changedSince } from "./git/own-repository.ts";
import { findGit } from "./git/run.ts";
import type { LocalMirror } from "./local-mirror.ts";
import { mountJoined, mountStaging, type ChooseWorktree, type Mounted } from "./mounts.ts";
import { otherSyncWarnings } from "./other-sync.ts";
import { requireApart } from "./places.ts";

export interface SyncRun {
  context: Context;
  local: LocalMirror;
  choose: ChooseWorktree | undefined;
  signal: AbortSignal;
  /** The first pass is over, and the mirror is watching. */
  onReady: () => void;
  /** The mount has ended. If it was killed, it had no time for its last upload. */
  onUnmounted: (wasKilled: boolean) => void;
}

/** Fills a new staging checkout before it is mounted, so that Delta's first upload is complete. */
async function fillStaging({ context, signal }: SyncRun, folder: Folder, mirror: Mirror) {
  const { firstTree, checkout } = context.folders.placesOf(folder);
  const from = (await exists(firstTree)) ? firstTree : checkout;
  async function unchanged(differing: readonly string[]) {
    if (folder.copy?.kind !== "own") return [];
    const changed = await changedSince(folder.directory, folder.copy.commit);
    const same = differing.filter((path) => !changed.has(path));
    if (from === checkout) return same;
    // What a teammate changed under version 0.1 has another base than the commit.
    const asCommitted: string[] = [];
    for (const path of same)
      if (isDeepStrictEqual(await readWithin(from, path), await readWithin(checkout, path)))
        asCommitted.push(path);
    return asCommitted;
  }
  await mirror.decide(
    folder.released.map((file) => ({ kind: "release", direction: "out", ...file })),
  );
  await mirror.agreeOn({ from, unchanged });
  signal.throwIfAborted();
  await mirror.sync();
}

function mount({ context, choose, signal }: SyncRun, folder: Folder): Promise<Mounted> {
  const { joined, copy } = folder;
  if (joined) return mountJoined(context, { ...folder, joined }, { choose, signal });
  if (copy?.reference === undefined)
    throw refusal("not_shared", "The folder is in no thread.", "Share it again.");
  const { checkout } = context.folders.placesOf(folder);
  return mountStaging(context.delta, { reference: copy.reference, checkout }, signal);
}

/** Files cross only between the mount's ready line and the moment that it is told to stop, or dies. */
async function mirrorWhileMounted(run: SyncRun, folder: Folder, mirror: Mirror) {
  const { signal } = run;
  let mounted: Mounted | undefined;
  let uploaded: Promise<boolean> | undefined;
  function onStop() {
    mirror.mountStopping();
    uploaded = mounted?.wasUploaded();
  }
  // Added before the mount's own listener, and so called first.
  signal.addEventListener("abort", onStop);
  try {
    signal.throwIfAborted();
    if (folder.copy && mirror.isNew) await fillStaging(run, folder, mirror);
    signal.throwIfAborted();
    mirror.mountStarting();
    mounted = await mount(run, folder);
    signal.throwIfAborted();
    const died = new AbortController();
    const ended = mounted.mount.ended.finally(() => {
      died.abort();
      mirror.mountStopping();
    });
    await mirror.mountReady({ checkout: mounted.checkout, fresh: folder.joined !== undefined });
    await mirror.sync();
    if (!died.signal.aborted && !signal.aborted) {
      mirror.startWatching();
      run.onReady();
    }
    const death = await ended;
    if (!death) return;
    uploaded = undefined;
    throw death;
  } finally {
    signal.removeEventListener("abort", onStop);
    mirror.mountStopping();
    await mounted?.mount.stop();
    if (mounted) run.onUnmounted(await mounted.mount.wasKilled);
    await mirror.mountStopped({ uploaded: (await uploaded) ?? false });
  }
}

/** Syncs for the life of one mount. Resolves when the signal aborts, and throws if syncing fails. */
export async function syncFolder(run: SyncRun): Promise<void> {
  const { context, local, signal } = run;
  await findGit();
  const folder = await local.follow();
  await requireApart(context, folder);
  (await otherSyncWarnings(folder.directory, context.agent.privatePaths)).forEach(context.warn);
  signal.throwIfAborted();
  await local.use((mirror) => mirrorWhileMounted(run, folder, mirror));
}
