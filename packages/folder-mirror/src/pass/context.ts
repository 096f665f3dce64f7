import type { Direction, Gate, Halt, HeldFile, Side } from "../api.ts";
import type { Disk } from "../disk/disk.ts";
import type { FileEntry } from "../disk/entries.ts";
import type { Reader } from "../disk/reader.ts";
import type { Tree } from "../disk/tree.ts";
import { isDotPath } from "../paths.ts";
import type { Pair } from "../plan/plan.ts";
import type { Ledger, Withheld } from "../state/ledger.ts";

export const SIDES = ["folder", "checkout"] as const;
export const SOURCE = { out: "folder", in: "checkout" } as const satisfies Record<Direction, Side>;
export const TARGET = { out: "checkout", in: "folder" } as const satisfies Record<Direction, Side>;
export const AWAY_FROM = { folder: "out", checkout: "in" } as const;

export type WithheldFile = Withheld & { readonly path: string };

/** What passes have found out. None of it is saved: after a restart, every path is looked at. */
export class Findings {
  /** Paths that the next round must look at. A path leaves only once it has an outcome. */
  readonly dirty = new Set<string>();
  /** Paths whose problem can go away without a change to the file. Each pass checks them again. */
  readonly retry = new Set<string>();
  readonly inStep = new Set<string>();
  readonly staying = new Set<string>();
  readonly held = new Map<string, readonly HeldFile[]>();
  /** Paths with a sent change that a mount may have overwritten. */
  readonly doubted = new Set<string>();
  /** Paths that changed under a step, which the next scan must compare. */
  readonly moved = new Set<string>();
  /** Whether the gate must be asked about every path again. */
  rulesChanged = true;
  heldRevision = 0;
  /** The withheld files by identity and by hash, as of one revision of their table. */
  withheldIndex: { revision: number; sources: Map<string, WithheldFile[]> } | undefined;

  /** Ends the work on `path`, which is neither held nor staying unless `outcome` says so. */
  close(path: string, outcome?: "in step" | "staying" | readonly HeldFile[]): void {
    this.dirty.delete(path);
    this.retry.delete(path);
    toggle(this.inStep, path, outcome === "in step");
    toggle(this.staying, path, outcome === "staying");
    if (typeof outcome !== "object") {
      if (this.held.delete(path)) this.heldRevision++;
      return;
    }
    if (outcome.some((file) => file.ticket === undefined)) this.retry.add(path);
    if (JSON.stringify(outcome) === JSON.stringify(this.held.get(path))) return;
    this.held.set(path, outcome);
    this.heldRevision++;
  }

  /** Leaves `path` for the next round. */
  postpone(path: string): void {
    this.inStep.delete(path);
    this.dirty.add(path);
    this.moved.add(path);
  }
}

function toggle(set: Set<string>, path: string, member: boolean): void {
  if (member) set.add(path);
  else set.delete(path);
}

/** What is needed to work out a round's steps. */
export interface Context {
  readonly disk: Disk;
  readonly trees: Record<Side, Tree>;
  readonly ledger: Ledger;
  readonly findings: Findings;
  readonly reader: Reader;
  readonly gate: Gate;
  readonly maxFileBytes: number;
  readonly maxDeletions: number;
  /** Throws `Interrupted` if the pass must not go on. */
  readonly checkpoint: () => void;
}

/** Whether a root has no files, but for a `.DS_Store` or the like. */
export function looksEmpty({ trees, ledger }: Context, side: Side): boolean {
  for (const { kind, path } of trees[side].entries()) {
    const isFile = kind === "file" || kind === "placeholder";
    if (isFile && (!isDotPath(path) || ledger.agreed.rows.has(path))) return false;
  }
  return true;
}

/** The files at one path. */
export interface Files {
  readonly path: string;
  readonly folder: FileEntry | undefined;
  readonly checkout: FileEntry | undefined;
}

/** Only for files that have been read, since one without a digest would look deleted. */
export function pairOf({ path, folder, checkout }: Files): Pair {
  if ((folder && !folder.digest) || (checkout && !checkout.digest)) {
    throw new TypeError(`${path} has not been read.`);
  }
  return { folder: folder?.digest ?? null, checkout: checkout?.digest ?? null };
}

/** The pass was told to stop, or what it was told about the rules is out of date. */
export class Interrupted extends Error {}

export class Halted extends Error {
  readonly halt: Halt;

  constructor(halt: Halt) {
    super(halt.message);
    this.halt = halt;
  }
}
