import { rmSync } from "node:fs";
import { join, posix } from "node:path";
import type { Context } from "../computer/context.ts";
import { readSettings, type Settings } from "../computer/settings.ts";
import { CommandError } from "../errors.ts";
import { isAlive } from "../process/table.ts";
import { readJsonIfPresent, replaceFile } from "../storage/files.ts";
import type { Ledger } from "../storage/ledger.ts";
import { exclusively } from "../storage/processes.ts";
import { keyOf } from "../thread/ids.ts";
import { headOf, syncablePaths, trackedFolders } from "../worktree/git.ts";
import { readBlob, snapshotLedger, writeBlob } from "../worktree/store.ts";
import type { Snapshot, StoredFile } from "../worktree/store.ts";
import { changesBetween, conflictsBetween, isSameFile, withChanges } from "./changes.ts";
import type { FileChange } from "./changes.ts";
import { WorkingTree } from "./working-tree.ts";

/** A folder that holds a worktree. */
export interface Checkout {
  id: string;
  directory: string;
  remote: string;
  /** Whether `thread mount` made it. */
  isManaged?: boolean;
}

interface Progress {
  /** The files as they were when folder and server last agreed on each. */
  base: StoredFile[];
  /** The processes that have started to sync the folder. */
  pids: number[];
}

const folderOf = ({ home }: Context, { id, directory }: Checkout) =>
  join(home, "sync", keyOf(id, directory));

/**
 * Call it before a checkout is created again. Its missing files would otherwise count as deletions.
 */
export const forgetProgress = (context: Context, checkout: Checkout): void =>
  rmSync(join(folderOf(context, checkout), "progress.json"), { force: true });

/** Moves changes between a checkout and the server. Any number of processes may do so at once. */
export class CheckoutSync {
  readonly tree: WorkingTree;
  readonly snapshots: Ledger<Snapshot>;
  readonly #server: string;
  readonly #home: string;
  readonly #isManaged: boolean;
  readonly #remote: string;
  readonly #folder: string;

  constructor(context: Context, checkout: Checkout) {
    this.tree = new WorkingTree(checkout.directory);
    this.snapshots = snapshotLedger(context.server, checkout.id);
    this.#server = context.server;
    this.#home = context.home;
    this.#isManaged = checkout.isManaged ?? false;
    this.#remote = checkout.remote;
    this.#folder = folderOf(context, checkout);
  }

  /**
   * Brings both sides up to date. `remount` decides about changes made while no mount was running.
   */
  start(pid: number, remount: Settings["remount"]): void {
    this.#step((progress) => {
      const others = this.#mounts(progress);
      if (others.length === 0) this.#settle(progress, remount);
      this.#upload(progress);
      this.#download(progress);
      progress.pids = [...others, pid];
    });
  }

  /** Does nothing until a running mount has called `start`, which must resolve conflicts first. */
  upload(): void {
    this.#step((progress) => {
      if (this.#mounts(progress).length > 0) this.#upload(progress);
    });
  }

  download(): void {
    this.#step((progress) => this.#download(progress));
  }

  /** Syncs once, and leaves the folder unmounted. */
  exchange(): void {
    this.#step((progress) => {
      this.#upload(progress);
      this.#download(progress);
    });
  }

  #mounts({ pids }: Progress): number[] {
    return pids.filter((pid) => isAlive(this.#server, pid));
  }

  #step(work: (progress: Progress) => void): void {
    exclusively(join(this.#folder, "lock"), () => {
      const path = join(this.#folder, "progress.json");
      const progress = (readJsonIfPresent(path) ?? { base: [], pids: [] }) as Progress;
      work(progress);
      replaceFile(path, JSON.stringify(progress));
    });
  }

  /**
   * The paths that may sync. A file that has synced once keeps syncing, even in an untracked
   * folder.
   */
  #syncable(base: StoredFile[]): string[] {
    const paths = syncablePaths(this.tree.directory);
    if (this.#isManaged || readSettings(this.#home).untrackedFolders === "synced") return paths;
    const folders = trackedFolders(this.tree.directory);
    const known = new Set(base.map(({ path }) => path));
    return paths.filter((path) => known.has(path) || folders.has(posix.dirname(path)));
  }

  #outgoing({ base }: Progress): FileChange[] {
    const syncable = new Set(this.#syncable(base));
    const paths = new Set([...syncable, ...base.map(({ path }) => path)]);
    const files = [...paths].flatMap((path) => this.tree.find(path) ?? []);
    // A file that has since become ignored is not deleted for others, but its edits are not
    // uploaded.
    return changesBetween(base, files).filter(({ path, after }) => !after || syncable.has(path));
  }

  #incoming({ base }: Progress): FileChange[] {
    return changesBetween(base, this.snapshots.read()?.files ?? base);
  }

  #settle(progress: Progress, remount: Settings["remount"]): void {
    if (remount === "resets-local" && this.snapshots.version() > 0) {
      progress.base = withChanges(progress.base, this.#outgoing(progress));
      return;
    }
    const incoming = this.#incoming(progress);
    if (remount === "keeps-local" || incoming.length === 0) return;
    const outgoing = this.#outgoing(progress);
    if (remount === "refused" && outgoing.length > 0) {
      const message = `${this.tree.directory} and the thread have both changed`;
      throw new CommandError("failed", message, { reason: "worktree_directory_diverged" });
    }
    // Treat the conflicting local edits as already synced, so that the download overwrites them.
    progress.base = withChanges(progress.base, conflictsBetween(outgoing, incoming));
  }

  #upload(progress: Progress): void {
    if (readSettings(this.#home).fileUploads !== "succeed") return;
    const changes = this.#outgoing(progress).map(({ path }) => {
      const found = this.tree.read(path);
      if (found) writeBlob(this.#server, found.content);
      return { path, after: found?.file };
    });
    if (changes.length === 0 && this.snapshots.version() > 0) return;
    this.snapshots.commit((snapshot) => {
      snapshot ??= {
        remote: this.#remote,
        home: this.#home,
        head: headOf(this.tree.directory),
        files: [],
      };
      return { state: { ...snapshot, files: withChanges(snapshot.files, changes) } };
    });
    progress.base = withChanges(progress.base, changes);
  }

  #download(progress: Progress): void {
    const applied = this.#incoming(progress).filter(({ path, before, after }) => {
      const found = this.tree.find(path);
      if (isSameFile(found, after)) return true;
      // Keep a local file that was never uploaded: an ignored one, or one that was just edited.
      if (!isSameFile(found, before)) return false;
      if (after) return this.tree.write(after, readBlob(this.#server, after.blob));
      this.tree.remove(path);
      return true;
    });
    progress.base = withChanges(progress.base, applied);
  }
}
