// Scans both roots, and keeps a missing root from being mistaken for deleted files.
import { setTimeout } from "node:timers/promises";
import type { Side } from "../api.ts";
import type { FolderWatch } from "../disk/tree.ts";
import { AWAY_FROM, Halted, looksEmpty, SIDES, type Context } from "./context.ts";
import type { Planned } from "./survey.ts";

const NAMES = { folder: "The folder", checkout: "The shared copy of the folder" };

export interface Look {
  /** The files to compare on both sides. */
  readonly files: "all" | ReadonlySet<string>;
  readonly watches?: Record<Side, FolderWatch> | undefined;
  readonly settleMs: number;
}

/** Scans both roots, and again for as long as agreed files keep going missing. */
export async function scanUntilSettled(context: Context, look: Look): Promise<void> {
  let { files } = look;
  while (await scan(context, { ...look, files })) {
    await setTimeout(look.settleMs);
    context.checkpoint();
    files = new Set();
  }
}

/** Resolves to whether an agreed file has just gone. */
async function scan({ trees, findings, ledger }: Context, look: Look): Promise<boolean> {
  const files = look.files === "all" ? "all" : new Set([...look.files, ...findings.moved]);
  findings.moved.clear();
  let lostFile = false;
  for (const side of SIDES) {
    const tree = trees[side];
    const touch = (path: string) => {
      findings.dirty.add(path);
      lostFile ||= !tree.entry(path) && ledger.agreed.rows.has(path);
    };
    if (await tree.scan({ files, touch, watch: look.watches?.[side] })) continue;
    throw new Halted({ code: "vanished", side, message: `${NAMES[side]} is not at ${tree.root}.` });
  }
  return lostFile;
}

/** Holds as deletions all that a fresh checkout lacks, or an emptied root that was approved. */
export async function holdMissing({ ledger, trees, disk, findings }: Context): Promise<void> {
  for (const side of ledger.facts.holdMissing ?? []) {
    const cause = side === "checkout" ? "missing_from_checkout" : "many_deletions";
    await disk.pace.each(ledger.agreed.rows, ([path, agreed]) => {
      if (agreed[side] === null || trees[side].file(path) || ledger.deletions.get(path)?.cause)
        return;
      ledger.deletions.set(path, { direction: AWAY_FROM[side], cause });
      findings.dirty.add(path);
    });
  }
  ledger.note({ holdMissing: undefined });
}

/** Halts if the plan would delete files because a root has none left. */
export function haltIfEmptied(context: Context, planned: readonly Planned[]): void {
  const { ledger } = context;
  for (const side of SIDES) {
    const isNewDeletion = ({ step, path }: Planned) =>
      step.kind === "remove" && step.direction === AWAY_FROM[side] && !ledger.deletions.get(path);
    if (!planned.some(isNewDeletion) || !looksEmpty(context, side)) continue;
    throw new Halted({ code: "emptied", side, message: `${NAMES[side]} is empty.` });
  }
}
