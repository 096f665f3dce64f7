import type { Context } from "../context.ts";
import type { folderRecord } from "../device/folders.ts";
import { SessionError } from "../problems.ts";
import { createTask } from "../task.ts";
import { backUp, changedPaths } from "./backup.ts";
import { allowInFolder, notAllowed, preflightFor } from "./consent.ts";
import { superviseMount } from "./supervisor.ts";
import { folderTrust } from "./trust/index.ts";

/** Teammates can change the host's code at any time, and it runs at the host's next start. */
const CODE_CHECK_MS = 15_000;

export interface Checkout {
  directory: string;
  reference: string;
}

export interface FolderMountOptions {
  checkout: Checkout;
  record: ReturnType<typeof folderRecord>;
  /** A chat that is in the folder now, whose settings and listeners apply. */
  chat: () => Context;
  onChange: () => void;
}

/** The mount of a user's own folder, with the checks that come before it and go on beside it. */
export function createFolderMount({ checkout, record, chat, onChange }: FolderMountOptions) {
  const { directory, reference } = checkout;
  const { stateDirectory, clock, log } = chat();
  const trust = folderTrust({ stateDirectory, directory });
  const codeCheck = createTask(watchCode, (error) => log.error("trust", error));
  /** The files as the user was last asked about them, and as they agreed to mount them. */
  let askedTree: string | undefined;
  let approvedTree: string | undefined;

  async function watchCode(signal: AbortSignal) {
    for (;;) {
      await clock.sleep(CODE_CHECK_MS, signal);
      (await trust.check()).warnings.forEach(chat().warn);
    }
  }

  async function blockingFiles(signal?: AbortSignal) {
    const found = await preflightFor(chat(), directory, { signal, allowUnpushed: true });
    if (found.kind === "unavailable") throw new SessionError(found.problem);
    found.warnings.forEach(chat().warn);
    return notAllowed(found.flagged, (await record.read()).allowed);
  }

  const supervisor = superviseMount(chat(), {
    async mount(signal) {
      const flagged = await blockingFiles(signal);
      if (flagged.length > 0) return { kind: "blocked", flagged };

      // What a mount does to a folder that changed while it was away is not known.
      const [tree, { syncedTree }] = await Promise.all([backUp(directory), record.read()]);
      if (syncedTree !== undefined && syncedTree !== tree && approvedTree !== tree) {
        askedTree = tree;
        return { kind: "needs_approval", changed: await changedPaths(directory, syncedTree, tree) };
      }
      await record.update({ syncedTree: tree });
      await trust.guard({ trustCurrent: true, hostCode: chat().hostCode });
      signal.throwIfAborted();
      void codeCheck.start();
      return chat().delta.mountWorktree(reference, directory, { signal });
    },
    async afterStop() {
      await record.update({ syncedTree: await backUp(directory) });
      await trust.unguard();
    },
    onChange,
  });

  return {
    get state() {
      return supervisor.state;
    },
    start: () => supervisor.start(),
    async stop() {
      await Promise.all([supervisor.stop(), codeCheck.stop()]);
    },
    async approve() {
      if (supervisor.state.kind !== "needs_approval") return;
      approvedTree = askedTree;
      await supervisor.start();
    },
    allow: (paths: string[]) => allowInFolder(record, paths),
    /** Whether the mount is running although it would not be started now. */
    async isOverdue() {
      if (supervisor.state.kind !== "syncing") return false;
      return blockingFiles().then(
        (flagged) => flagged.length > 0,
        () => true,
      );
    },
  };
}
