import { openMirror, readStatus } from "@delta-bridge/folder-mirror";
import type { Gate, Mirror, MirrorState } from "@delta-bridge/folder-mirror";
import type { Context } from "../context.ts";
import type { Folder } from "../device/folders.ts";
import { tryLock, type Lock } from "../device/lock.ts";
import { explain, refusal } from "../problems.ts";
import { createQueue } from "../queue.ts";
import { createGate } from "./gate/index.ts";
import { withRulesOf, type RuleSource } from "./gate/rules.ts";
import { headMark } from "./git/head.ts";
import { track } from "./git/staging.ts";
import { FOLDER_REPLACED, isReplaced, whereIs } from "./places.ts";

const HEAD_MOVED = "The Git checkout has switched branches, merged, rebased or been reset.";

export interface LocalMirrorOptions {
  device: Pick<Context, "stateDirectory" | "folders" | "bindings">;
  id: string;
  /** The chats that are in the folder now, and the app. */
  sources: () => RuleSource[];
  onChange: () => void;
}

export type LocalMirror = ReturnType<typeof createLocalMirror>;

/** A folder's record and its mirror. The mirror is open, and locked, only while it is in use. */
export function createLocalMirror({ device, id, sources, onChange }: LocalMirrorOptions) {
  const { folders } = device;
  const inOrder = createQueue();
  let open: { mirror: Mirror; unlock: Lock } | undefined;
  let users = 0;
  let record: Folder | undefined;
  let report: MirrorState = { held: [], keptOut: [], halted: undefined, changes: [] };
  /** Where the user's checkout stood as the running pass began. */
  let headAtPass: string | undefined;
  let wasReplacedAtPass: boolean | undefined;

  const keyOf = (folder?: Folder) =>
    JSON.stringify([folder?.directory, folder?.rules, folder?.excluded, folder?.stayedBefore]);

  /** Saves the rules of every chat in the folder, and reads what other processes have saved. */
  async function refresh(changesTo?: (folder: Folder) => Partial<Folder>): Promise<Folder> {
    const withRules = (folder: Folder) => {
      const changed = { ...folder, ...changesTo?.(folder) };
      for (const source of sources())
        changed.rules = withRulesOf(changed.rules, source, changed.directory);
      return changed;
    };
    const before = record;
    const folder = (record = await folders.update(id, withRules));
    if (keyOf(folder) === keyOf(before)) return folder;
    open?.mirror.moveFolder(folder.directory);
    open?.mirror.rulesChanged();
    onChange();
    return folder;
  }

  async function follow(): Promise<Folder> {
    const directory = await whereIs(device, await folders.read(id));
    return refresh(() => ({ directory }));
  }

  async function beforePass() {
    const folder = await refresh();
    const { directory, head } = folder;
    const now = (headAtPass = await headMark(directory));
    wasReplacedAtPass = await isReplaced(folder);
    if (wasReplacedAtPass) return FOLDER_REPLACED;
    if (now === undefined || now === head) return undefined;
    if (head !== undefined) return HEAD_MOVED;
    // Making a repository changes no file.
    await refresh(() => ({ head: now }));
    return undefined;
  }

  const gate: Gate = createGate({
    async folder() {
      const folder = await refresh();
      // Another branch's files may have been read since the pass began.
      const now = headAtPass && (await headMark(folder.directory));
      if (now !== undefined && now !== headAtPass) throw new Error(HEAD_MOVED);
      if (wasReplacedAtPass === false && (await isReplaced(folder)))
        throw new Error(FOLDER_REPLACED);
      return folder;
    },
    checkout: () => open?.mirror.checkout ?? "",
    fileRules: () => sources().flatMap(({ agent }) => agent.fileRules ?? []),
  });

  function show(state: MirrorState) {
    report = state;
    onChange();
  }

  async function openNow() {
    const folder = await follow();
    const places = folders.placesOf(folder);
    const unlock = await tryLock(places.lock);
    if (!unlock) {
      const cause = `Another program on this computer is syncing ${folder.directory}.`;
      throw refusal("folder_locked", cause, "This one takes over when that one stops.");
    }
    try {
      const mirror = await openMirror({
        ...{ folder: folder.directory, checkout: folder.joined?.checkout ?? places.checkout },
        ...{ stateDirectory: places.mirror, versionsDirectory: places.versions },
        ...{ gate, beforePass, mustExist: folder.hasSynced === true },
        afterCheckoutChanged: ({ checkout, added }) => track(checkout, added),
      }).catch(lostState);
      await refresh(() => ({ hasSynced: true }));
      mirror.subscribe(show);
      open = { mirror, unlock };
      show(mirror.state);
      return mirror;
    } catch (error) {
      await unlock();
      throw error;
    }
  }

  async function closeNow() {
    const closing = open;
    open = headAtPass = wasReplacedAtPass = undefined;
    try {
      await closing?.mirror.close();
    } finally {
      await closing?.unlock();
    }
  }

  async function use<T>(work: (mirror: Mirror) => Promise<T>): Promise<T> {
    users++;
    try {
      return await work(await inOrder(() => open?.mirror ?? openNow()));
    } finally {
      users--;
      await inOrder(() => (users === 0 ? closeNow() : undefined));
    }
  }

  return {
    use,
    refresh,
    follow,
    /** As last read. */
    get record() {
      return record;
    },
    /** As of the last pass. */
    get report() {
      return report;
    },
    /** For a folder that does not sync in this process. */
    async readReport() {
      if (!(await follow()).hasSynced) return;
      await use(() => Promise.resolve()).catch(async () => {
        const saved = await readStatus(folders.placesOf(await folders.read(id)).mirror);
        if (saved) show({ ...report, ...saved });
      });
    },
    idle: () => inOrder(() => undefined),
  };
}

/** The thread is unharmed, so this error must not make the session start a new one. */
function lostState(error: unknown): never {
  const { code, cause } = explain(error);
  if (code !== "state_lost" && code !== "damaged") throw error;
  throw refusal("folder_state_lost", cause, "Your files are safe. Share them, or join, again.");
}
