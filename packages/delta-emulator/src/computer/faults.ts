import { join } from "node:path";
import type { Failure } from "../errors.ts";
import { readJsonIfPresent, replaceFile, uniqueName } from "../storage/files.ts";
import { Ledger } from "../storage/ledger.ts";

/** What goes wrong with one run of a command. */
export interface CommandFault {
  /**
   * - `error` (the default): it reports `error`.
   * - `hang`: it prints nothing more until it is stopped.
   * - `kill`: it dies by SIGKILL.
   * - `garbage`: it prints bytes that are not JSON, and exits with 0.
   * - `torn`: it dies in the middle of its last line.
   */
  kind?: "error" | "hang" | "kill" | "garbage" | "torn";
  /** `before` it does anything (the default), or `after` it took effect, in place of its answer. */
  when?: "before" | "after";
  /** Default: a retryable `failed`, as when the connection drops. */
  error?: Failure;
}

/** An append can also break in mid-batch. */
export interface AppendFault extends CommandFault {
  /** How many records are taken before the fault. Default: none, or all if receipts are lost. */
  afterRecords?: number;
  /** The records that are taken get no receipt. The same as `when: "after"`. */
  loseReceipts?: boolean;
}

/** How one watch ends before its snapshot does. */
export interface SnapshotFault {
  /** How many items and comments still arrive. Default: half of them. */
  afterItems?: number;
  /** Default: `watch_reset`. */
  error?: Failure;
}

/** The name that a `SnapshotFault` is queued under. */
export const snapshotCommand = "snapshot";

export interface Fault extends AppendFault, SnapshotFault {
  command: string;
}

const queueIn = (home: string) => new Ledger<Fault[]>(join(home, "faults"));

export function queueFault(home: string, fault: Fault): void {
  queueIn(home).commit((faults = []) => ({ state: [...faults, fault] }));
}

export function clearFaults(home: string): void {
  queueIn(home).commit(() => ({ state: [] }));
}

/** Removes and returns the oldest fault for a command. Only one process gets it. */
export function takeFault(home: string, command: string): Fault | undefined {
  const queue = queueIn(home);
  const matches = (fault: Fault) => fault.command === command;
  if (!queue.read()?.some(matches)) return undefined;
  return queue.commit((faults = []) => {
    const taken = faults.find(matches);
    return { state: faults.filter((fault) => fault !== taken), taken };
  }).taken;
}

interface Interruption {
  id: string;
  error: Failure;
}

const interruptionIn = (home: string) => join(home, "interruption.json");

export function interruptWatches(home: string, error: Failure): void {
  replaceFile(interruptionIn(home), JSON.stringify({ id: uniqueName(), error }));
}

export const lastInterruption = (home: string): Interruption | undefined =>
  readJsonIfPresent(interruptionIn(home)) as Interruption | undefined;
