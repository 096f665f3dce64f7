// The public types. A `path` is always relative to the two roots, with `/` between its names.
//
//   openMirror(options: MirrorOptions): Promise<Mirror>
//   previewFolder(options: PreviewOptions): Promise<Preview>
//   openVersions(options: VersionsOptions): Versions
//   readStatus(stateDirectory: string): Promise<SavedStatus | undefined>
//   saveDecisions(stateDirectory: string, decisions: readonly Decision[]): Promise<void>

/** The folder is the user's own. The checkout is what other people see and change. */
export type Side = "folder" | "checkout";

/** `out` is from the folder to the checkout. */
export type Direction = "out" | "in";

/** The codes of the reasons that the mirror gives by itself. A gate adds its own. */
export type MirrorReasonCode =
  | "too_large"
  | "many_deletions"
  | "missing_from_checkout"
  | "renamed_private"
  | "private_here"
  | "link"
  | "placeholder"
  | "unreadable"
  | "unwritable"
  | "name_collision"
  | "forbidden_name";

/** Why a file is held. */
export interface Reason {
  /** A {@link MirrorReasonCode}, or a gate's own. */
  readonly code: string;
  /** A sentence for the user. It is saved, so it must not quote a secret. */
  readonly message: string;
  /** Tells findings with one code apart, so that releasing one secret does not release the next. */
  readonly fingerprint?: string | undefined;
}

export type Verdict =
  | { readonly kind: "pass" }
  /** The file stays where it is, and nobody is asked. It cannot be released. */
  | { readonly kind: "stay" }
  /** Give every reason that applies: a release covers only those that the user was shown. */
  | { readonly kind: "hold"; readonly reasons: readonly Reason[] };

export interface PathQuery {
  readonly path: string;
  /** Whether the two sides have agreed on a file at this path, so that it is already shared. */
  readonly agreed: boolean;
}

export interface ContentQuery {
  readonly path: string;
  /** Exactly what would be written. */
  readonly bytes: Uint8Array;
  /** The last agreed bytes, if any. For merged bytes, what the folder holds now. */
  readonly before: Uint8Array | undefined;
  readonly executable: boolean;
}

/** Decides what may cross. If it throws, nothing crosses, and the mirror halts with `failed`. */
export interface Gate {
  /**
   * One verdict for each query, in order. It is asked afresh before any change crosses, deletions
   * too. `out` is also asked about each file of the folder once, and about incoming paths: what may
   * not leave is private, so it is frozen in both directions and stays private if it is renamed.
   */
  byPath(
    direction: Direction,
    queries: readonly PathQuery[],
  ): readonly Verdict[] | Promise<readonly Verdict[]>;
  /** Asked about bytes whose path has passed or been released. */
  byContent(direction: Direction, query: ContentQuery): Verdict | Promise<Verdict>;
  /**
   * Whether a change in the folder is only a program's rewriting of what was agreed. It is not sent,
   * and the two sides count as being in step.
   */
  isRewrite?(query: ContentQuery): boolean;
}

export interface HeldFile {
  readonly path: string;
  readonly direction: Direction;
  readonly change: "write" | "delete";
  /** Never empty. */
  readonly reasons: readonly Reason[];
  /** What to give in a `release`. Absent if a release cannot help, as with an unreadable file. */
  readonly ticket?: string | undefined;
}

/** A choice of the user's. It is saved, and holds until `forget`. */
export type Decision =
  /**
   * Coming in, a ticket covers those bytes only. Going out, it covers later edits too, for as long
   * as they are held for the same reasons. A ticket for a deletion is used once.
   */
  | {
      readonly kind: "release";
      readonly path: string;
      readonly direction: Direction;
      readonly ticket: string;
    }
  /** Lets a file leave whatever it is held for, now or later. For a choice made in advance. */
  | { readonly kind: "allow"; readonly path: string }
  /** Freezes a file or a whole folder in both directions. The checkout keeps what it has. */
  | { readonly kind: "keep_out"; readonly path: string }
  /** Answers a held deletion by copying the surviving file back, through the gate. */
  | { readonly kind: "put_back"; readonly path: string }
  /** Drops the releases, `allow` and `keep_out` of this path. */
  | { readonly kind: "forget"; readonly path: string };

/** Why nothing crosses. Each pass looks again, so a halt ends when its cause does. */
export type Halt =
  | { readonly code: "vanished"; readonly side: Side; readonly message: string }
  /** `approve()` carries on, with the missing files held as deletions. */
  | { readonly code: "emptied"; readonly side: Side; readonly message: string }
  /** `beforePass` gave this message. It lasts, through restarts too, until `approve()`. */
  | { readonly code: "needs_approval"; readonly message: string }
  /** The state folder was deleted while the mirror was open. */
  | { readonly code: "state_lost"; readonly message: string }
  /** A callback threw, or the state or a version could not be saved. */
  | { readonly code: "failed"; readonly message: string };

/** What another process can read with `readStatus`, as of the last pass. */
export interface SavedStatus {
  /** Sorted by path. */
  readonly held: readonly HeldFile[];
  readonly keptOut: readonly string[];
  readonly halted: Halt | undefined;
}

/** The latest change to one file. What the first pass copies is not listed. */
export interface Change {
  readonly path: string;
  readonly kind: "added" | "changed" | "deleted" | "conflict";
  /** Milliseconds since 1970. */
  readonly at: number;
  /** Where the change was made. */
  readonly from: Side;
  /** The version from before this side's run of changes, to compare with or to restore. */
  readonly versionId?: string | undefined;
  /** For a conflict, the path of the teammate's copy. */
  readonly copy?: string | undefined;
}

/** Replaced as a whole whenever any of it changes. */
export interface MirrorState extends SavedStatus {
  /** Newest first, each file once, and at most 1,000. */
  readonly changes: readonly Change[];
}

export interface Preview {
  /** Files that would be written to the checkout. */
  readonly leaving: readonly { readonly path: string; readonly size: number }[];
  /** Files that would be deleted from it. */
  readonly deleting: readonly string[];
  /** What stays unasked or is kept out. A link or a skipped folder is one path. */
  readonly staying: readonly string[];
  /** Outgoing files only. Their tickets are good for a mirror that is opened later. */
  readonly held: readonly HeldFile[];
}

/** What a mirror and a preview have in common. */
export interface FolderOptions {
  readonly folder: string;
  readonly gate: Gate;
  /**
   * Folders that are never looked into on either side, because they are large and nobody shares
   * them. Default: those named `node_modules`, `.venv` or `__pycache__`.
   */
  readonly skipFolder?: (path: string) => boolean;
  /** Larger files are held. Default: 100,000,000. */
  readonly maxFileBytes?: number;
}

export interface PreviewOptions extends FolderOptions {
  readonly decisions?: readonly Decision[];
}

export interface VersionsOptions {
  /** Outside both roots. It outlives the share, and belongs to one folder. */
  readonly versionsDirectory: string;
  /** Default: 30. */
  readonly keepVersionsDays?: number;
  /** Past this, the oldest versions go, those over 1 MB first. Default: 1,000,000,000. */
  readonly maxVersionsBytes?: number;
}

export interface MirrorOptions extends FolderOptions, VersionsOptions {
  /** It need not exist yet. `mountReady` can name another. */
  readonly checkout: string;
  /** The mirror's own, outside both roots. The caller lets one process open it at a time. */
  readonly stateDirectory: string;
  /** Rejects with `state_lost` if there is no saved state. Set it for a share that has run before. */
  readonly mustExist?: boolean;
  /** Runs before each pass. A message halts the mirror until `approve()`. Keep it cheap. */
  readonly beforePass?: () => string | undefined | Promise<string | undefined>;
  /**
   * Runs after files were written to or removed from the checkout, before the pass counts as done.
   * A large copy is reported in parts, one call at a time, while other files are still being written.
   * After a crash or a throw it is called again, with those paths as they are by then.
   */
  readonly afterCheckoutChanged?: (changed: {
    readonly checkout: string;
    readonly written: readonly string[];
    /** Those of `written` that the checkout did not have before. */
    readonly added: readonly string[];
    readonly removed: readonly string[];
  }) => void | Promise<void>;
  /** More deletions than this at once are held. A rename is not counted. Default: 25. */
  readonly maxDeletions?: number;
  /** How often a watching mirror compares every file, in case an event was lost. Default: 60,000. */
  readonly pollMs?: number;
  /** How long deletions must stop coming before they are counted. Default: 100. */
  readonly settleMs?: number;
  /** For tests: runs before each disk operation, and can throw in its place. */
  readonly intercept?: (operation: string, path: string) => void;
}

export interface FirstTree {
  /** A directory that holds the earlier base of an old share. Default: the checkout as it is. */
  readonly from?: string;
  /**
   * Given the paths where the folder differs from that tree or lacks the file, names those that are
   * unchanged all the same (line endings, filters, a sparse checkout). It is asked after the files
   * were read, so that an edit made meanwhile is not missed.
   */
  readonly unchanged?: (
    differing: readonly string[],
  ) => Iterable<string> | Promise<Iterable<string>>;
}

/** `stopped`: cut short by `stopWatching` or `close`, or a mount is starting or stopping. */
export type SyncResult = "done" | "halted" | "stopped";

/** Opening starts nothing. Files cross only during `sync()`, or while the mirror is watching. */
export interface Mirror {
  readonly folder: string;
  readonly checkout: string;
  /** True until `agreeOn` or a first pass has finished, in this process or an earlier one. */
  readonly isNew: boolean;
  readonly state: MirrorState;
  /** Calls `listener` after each change of `state`. Returns the way to unsubscribe. */
  subscribe(listener: (state: MirrorState) => void): () => void;
  /** Whether both sides had the agreed file at the last pass, and it may leave. Reads no disk. */
  isInStep(path: string): boolean;

  /** Sets the first agreed tree. Does nothing unless `isNew`. Without it, that tree is empty. */
  agreeOn(tree?: FirstTree): Promise<void>;
  /** Resolves once a pass that began after the call has ended, watching or not. Never rejects. */
  sync(): Promise<SyncResult>;
  /** Runs a pass now, and whenever either side changes. */
  startWatching(): void;
  /** No file crosses after this returns, until the next `sync()` or `startWatching()`. */
  stopWatching(): void;
  /** What would leave now, even with no checkout. Changes neither side. Rejects if the folder has vanished. */
  preview(): Promise<Preview>;

  /** Call before a mount starts. No file crosses until `mountReady` or `mountStopped`. */
  mountStarting(): void;
  /**
   * The mount has done whatever it does to the checkout. Changes that may never have been uploaded
   * are merged against their earlier base. If the checkout is `fresh` (made anew), the files that
   * it lacks are held as deletions. Await this before `sync()` or `startWatching()`.
   */
  mountReady(mount?: { readonly checkout?: string; readonly fresh?: boolean }): Promise<void>;
  /** Call before a mount is told to stop. No file crosses until `mountStopped` or `mountReady`. */
  mountStopping(): void;
  /**
   * Also stops watching. `uploaded` says that the stop was clean and online, so that earlier bases
   * can be forgotten. It counts only after `mountReady` and then `mountStopping`.
   */
  mountStopped(stop: { readonly uploaded: boolean }): Promise<void>;
  /** The folder was renamed or moved. The caller gives the new path at the next `openMirror`. */
  moveFolder(folder: string): void;

  /** The gate would now answer differently. A changed `.gitignore` or `.gitattributes` is noticed. */
  rulesChanged(): void;
  /** Resolves once they are saved. They take effect at the next pass, at once if watching. */
  decide(decisions: readonly Decision[]): Promise<void>;
  /** Ends a `needs_approval` or `emptied` halt. `beforePass` is still asked at the next pass. */
  approve(): Promise<void>;
  /** Takes these paths, or all, off `state.changes`. */
  clearChanges(paths?: readonly string[]): Promise<void>;
  readonly versions: Versions;
  /** Restores into the folder, between passes. The bytes leave through the gate like any edit. */
  restore(id: string): Promise<Version>;
  /** Stops at once, and resolves when the state is saved. Safe to call twice. */
  close(): Promise<void>;
}

/** Bytes that were replaced or deleted. */
export interface Version {
  readonly id: string;
  readonly path: string;
  /** When they were replaced, in milliseconds since 1970. */
  readonly at: number;
  readonly size: number;
  /** Where they were. */
  readonly side: Side;
}

/** Needs no open mirror and no lock. */
export interface Versions {
  /** Newest first. */
  list(): Promise<Version[]>;
  /** Rejects with `unknown_version` if there is none, or it has expired. */
  read(id: string): Promise<Uint8Array>;
  /** Puts a version back at its path in `folder`, and keeps what it replaces. */
  restore(id: string, folder: string): Promise<Version>;
}
