import { isDeepStrictEqual } from "node:util";
import type { MirrorState } from "@delta-bridge/folder-mirror";
import type { Context } from "../context.ts";
import type { FolderTie } from "../device/binding.ts";
import type { Folder } from "../device/folders.ts";
import { toSessionError } from "../problems.ts";
import type { SharedFolder } from "./api.ts";
import { createDecisions } from "./decisions.ts";
import { coveredBy, readWithin } from "./disk.ts";
import { createLocalMirror } from "./local-mirror.ts";
import type { ChooseWorktree } from "./mounts.ts";
import { supervise } from "./supervisor.ts";
import { syncFolder } from "./sync.ts";
import { changedFile, filesState, heldFile, leavingOf, versionsOf } from "./view.ts";

/** One user of a synced folder in this process: a chat, a join in progress, or the keeper. */
export interface Seat {
  /** Supplies the privacy rules, and the Delta client that mounts. */
  context: Context;
  /** The names of the chats for which it wants the folder to sync now. */
  wantsFor(): string[];
  onChange(): void;
  choose?: ChooseWorktree;
}

export type LiveFolder = ReturnType<typeof createLiveFolder>;

/** A folder has one mirror and one mount, however many of this process's chats are in it. */
const liveFolders = new Map<string, LiveFolder>();

/** Caches the result for the latest arguments. */
function remembering<Args extends unknown[], Result>(work: (...args: Args) => Result) {
  let last: { args: Args; result: Result } | undefined;
  return (...args: Args) => {
    if (!last || args.some((each, at) => each !== last?.args[at]))
      last = { args, result: work(...args) };
    return last.result;
  };
}

function createLiveFolder(first: Context, tie: FolderTie, role: Folder["role"]) {
  const { folders, log } = first;
  const seats = new Set<Seat>();
  const listeners = new Set<() => void>();
  const wanting = () => [...seats].filter((seat) => seat.wantsFor().length > 0);

  function onChange() {
    for (const listener of [...[...seats].map((seat) => () => seat.onChange()), ...listeners]) {
      try {
        listener();
      } catch (error) {
        log.error("listener", error);
      }
    }
  }

  const sources = () => [...seats].map(({ context }) => context);
  const local = createLocalMirror({ device: first, id: tie.id, sources, onChange });
  let wasMountKilled = false;
  const onUnmounted = (wasKilled: boolean) => (wasMountKilled = wasKilled);
  const supervisor = supervise(first, {
    run(signal, onReady) {
      const { context = first, choose } = wanting()[0] ?? {};
      return syncFolder({ context, local, choose, signal, onReady, onUnmounted });
    },
    onChange,
  });
  const isRunning = () => supervisor.phase.kind === "running";
  const directory = () => local.record?.directory ?? tie.directory;

  /** Never waits for a mount that is not ready, and never rejects. */
  async function flush() {
    if (!isRunning()) return;
    await local
      .use(async (mirror) => isRunning() && mirror.sync())
      .catch((error: unknown) => log.error("sync", error));
  }

  /** Whether the thread's copy is identical to the file as it is now. */
  async function isSynced(path: string): Promise<boolean> {
    if (!isRunning()) return false;
    return local.use(async (mirror) => {
      async function isInStep() {
        if (!mirror.isInStep(path)) return false;
        const sides = [mirror.folder, mirror.checkout].map((root) => readWithin(root, path));
        const [ours, theirs] = await Promise.all(sides);
        return ours !== undefined && isDeepStrictEqual(ours, theirs);
      }
      if (await isInStep()) return true;
      return isRunning() && (await mirror.sync()) === "done" && isInStep();
    });
  }

  const heldIn = remembering((held: MirrorState["held"], excluded: string) => {
    const isKeptOut = coveredBy(excluded.split("\0").filter(Boolean));
    return held.filter(({ path }) => !isKeptOut(path)).map(heldFile);
  });
  const changesIn = remembering((changes: MirrorState["changes"]) => changes.map(changedFile));
  const decisions = createDecisions(folders, local, flush);
  const kept = versionsOf(folders.placesOf(tie).versions, async () => {
    return (await local.follow()).directory;
  });

  const told =
    <Args extends unknown[], Result>(work: (...args: Args) => Promise<Result>) =>
    (...args: Args) =>
      work(...args).catch((error: unknown) => {
        log.error("files", error);
        throw toSessionError(error);
      });

  const shared: SharedFolder = {
    id: tie.id,
    role,
    get directory() {
      return directory();
    },
    get state() {
      const keptOut = local.record?.excluded ?? [];
      const held = heldIn(local.report.held, keptOut.join("\0"));
      const facts = { directory: directory(), held, keptOut };
      return filesState(supervisor.phase, local.report.halted, facts);
    },
    get changes() {
      return changesIn(local.report.changes);
    },
    subscribe(listener) {
      const entry = () => listener();
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    release: told((files) => decisions.release(files)),
    keepOut: told((paths) => decisions.keepOut(paths)),
    letBackIn: told((paths) => decisions.letBackIn(paths)),
    putBack: told((paths) => decisions.putBack(paths)),
    approve: told(() => decisions.approve()),
    readIncoming: told(async (path) => {
      const folder = await local.refresh();
      return readWithin(folder.joined?.checkout ?? folders.placesOf(folder).checkout, path);
    }),
    preview: told(() => local.use((mirror) => mirror.preview()).then(leavingOf)),
    clearChanges: told((paths) => local.use((mirror) => mirror.clearChanges(paths))),
    retry: told(async () => {
      await reconcile({ isRetry: true });
      await flush();
    }),
    versions: told(() => kept.versions()),
    readVersion: told((id) => kept.readVersion(id)),
    restore: told(async (id) => {
      const version = await kept.restore(id);
      await flush();
      return version;
    }),
  };

  /** Starts or stops the sync, as the seats require. A stop is signalled synchronously. */
  function reconcile({ isRetry = false } = {}): Promise<void> {
    if (wanting().length === 0) return supervisor.stop();
    return isRetry || supervisor.phase.kind !== "failed" ? supervisor.start() : Promise.resolve();
  }

  return {
    ...{ shared, local, seats, flush, isSynced, reconcile },
    restart: supervisor.restart,
    /** Whether the latest mount to end was killed. */
    wasMountKilled: () => wasMountKilled,
    /** The chats that keep it in sync. */
    keptBy: () => [...new Set([...seats].flatMap((seat) => seat.wantsFor()))],
    async leave(seat: Seat) {
      seats.delete(seat);
      const done = reconcile();
      onChange();
      if (wanting().length === 0) await done.then(local.idle);
      const key = folders.placesOf(tie).directory;
      if (seats.size === 0 && liveFolders.get(key)?.shared === shared) liveFolders.delete(key);
    },
  };
}

/** Registers `seat` as a user of the folder. Nothing starts before `reconcile()`. */
export function enterFolder(tie: FolderTie, role: Folder["role"], seat: Seat): LiveFolder {
  const key = seat.context.folders.placesOf(tie).directory;
  const folder = liveFolders.get(key) ?? createLiveFolder(seat.context, tie, role);
  liveFolders.set(key, folder);
  folder.seats.add(seat);
  return folder;
}

/** The folder, if anyone in this process is in it. */
export const liveFolderAt = ({ folders }: Pick<Context, "folders">, id: string) =>
  liveFolders.get(folders.placesOf({ id }).directory);
