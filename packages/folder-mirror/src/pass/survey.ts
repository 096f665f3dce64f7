// Plans a step for each path that may have changed, as far as the gate's path rules allow.
import type { HeldFile, Reason, Side, Verdict } from "../api.ts";
import { SMALL_BYTES } from "../disk/disk.ts";
import { stampOf, trustedStamp, type FileEntry } from "../disk/entries.ts";
import { Moved } from "../disk/reader.ts";
import { isRuleFile } from "../paths.ts";
import { NOTHING, planPath, type Step } from "../plan/plan.ts";
import { isAccepted, isKeptOut, outgoingTicket, unreleased } from "../state/choices.ts";
import { askByPath, PASS, STAY } from "./ask.ts";
import { AWAY_FROM, pairOf, SIDES, type Context, type Files } from "./context.ts";
import { rememberWithheld, renamedReason, traceRenames } from "./privacy.ts";
import { reason, stuck } from "./reasons.ts";

export interface Planned extends Files {
  readonly step: Step;
  /** The verdict on the path going out, after the user's decisions. */
  readonly out: Verdict;
}

/** Plans a step for each dirty path that is not frozen by an obstacle or a decision. */
export async function survey(context: Context): Promise<Planned[]> {
  await applyChangedRules(context);
  const candidates = await gather(context);
  const paths = candidates.map(({ path }) => path);
  const verdictOn = await askByPath(context, "out", paths);
  await traceRenames(context, changedInFolder(context, candidates), verdictOn);

  const planned = [];
  for (const files of candidates) {
    if (context.disk.pace.due) await rest(context);
    const out = withDecisions(context, files.path, verdictOn(files.path));
    if (files.folder && out.kind !== "pass") {
      rememberWithheld(context.ledger, files.folder, keptOutOr(context, files.path, out.kind));
    }
    if (closeIfFrozen(context, files, out) || !(await readRest(context, files, out))) continue;
    planned.push({ ...files, out, step: plan(context, files) });
  }
  return planned;
}

export const heldOut = (path: string, reasons: readonly Reason[]): HeldFile[] => [
  { path, direction: "out", change: "write", reasons, ticket: outgoingTicket(reasons) },
];

/** Records that both sides are in step as they are. */
export function agree({ ledger, findings }: Context, files: Files): void {
  const { path } = files;
  const pair = pairOf(files);
  const folderStamp = trustedStamp(files.folder);
  const next = { ...pair, folderStamp, checkoutStamp: trustedStamp(files.checkout) };
  const known = ledger.agreed.get(path);
  if (pair.folder === null && pair.checkout === null) ledger.agreed.delete(path);
  else if (!known || JSON.stringify(known) !== JSON.stringify(next)) ledger.agreed.set(path, next);
  ledger.arriving.delete(path);
  ledger.deletions.delete(path);
  findings.doubted.delete(path);
}

async function rest({ disk, checkpoint }: Context): Promise<void> {
  await disk.pace.rest();
  checkpoint();
}

const keptOutOr = ({ ledger }: Context, path: string, why: "stay" | "hold") =>
  isKeptOut(ledger, path) ? "hold" : why;

async function applyChangedRules({ findings, trees, ledger, disk }: Context): Promise<void> {
  await disk.pace.each(findings.dirty, (path) => {
    if (isRuleFile(path) && !findings.retry.has(path)) {
      findings.rulesChanged = true;
    }
  });
  if (!findings.rulesChanged) return;
  findings.rulesChanged = false;
  findings.inStep.clear();
  findings.withheldIndex = undefined;
  for (const side of SIDES) {
    await disk.pace.each(trees[side].entries(), (entry) => {
      if (entry.kind !== "folder") findings.dirty.add(entry.path);
    });
  }
  for (const { rows } of [ledger.agreed, ledger.sent, ledger.arriving, ledger.deletions]) {
    await disk.pace.each(rows.keys(), (path) => findings.dirty.add(path));
  }
}

/** The dirty paths that the gate must be asked about, with their small files read. */
async function gather(context: Context): Promise<Files[]> {
  const { findings, trees, ledger, disk } = context;
  const candidates = [];
  for (const path of findings.dirty) {
    if (disk.pace.due) await rest(context);
    const files = { path, folder: trees.folder.file(path), checkout: trees.checkout.file(path) };
    const isObstructed = SIDES.some((side) => trees[side].obstacle(path));
    if (!files.folder && ledger.withheld.get(path)) findings.withheldIndex = undefined;
    if (!files.folder && !files.checkout && !isObstructed && !ledger.agreed.get(path)) {
      agree(context, files);
      findings.close(path);
      continue;
    }
    for (const side of SIDES) {
      const file = files[side];
      if (!file) continue;
      file.digest ??= savedDigest(context, side, file);
      // If the file is needed, it is read again later, and that failure is reported.
      if (!file.digest && file.size <= SMALL_BYTES) await context.reader.bytes(file).catch(() => 0);
    }
    const agreed = ledger.agreed.get(path);
    const isAsAgreed = SIDES.every((side) => agreed && files[side]?.digest === agreed[side]);
    if (findings.inStep.delete(path) && isAsAgreed) {
      agree(context, files);
      findings.close(path, "in step");
    } else candidates.push(files);
  }
  return candidates;
}

function savedDigest({ ledger }: Context, side: Side, file: FileEntry): string | undefined {
  const agreed = ledger.agreed.get(file.path);
  if (agreed && agreed[`${side}Stamp`] === stampOf(file)) return agreed[side] ?? undefined;
  const withheld = side === "folder" ? ledger.withheld.get(file.path) : undefined;
  return withheld && withheld.stamp === stampOf(file) ? withheld.digest : undefined;
}

function changedInFolder({ ledger }: Context, candidates: readonly Files[]): FileEntry[] {
  return candidates.flatMap(({ path, folder }) =>
    folder && (!folder.digest || folder.digest !== ledger.agreed.get(path)?.folder) ? [folder] : [],
  );
}

function withDecisions({ ledger }: Context, path: string, verdict: Verdict): Verdict {
  if (verdict.kind === "stay" || isKeptOut(ledger, path)) return STAY;
  const renamed = renamedReason(ledger, path);
  if (verdict.kind === "pass" && !renamed) return PASS;
  const all = [...(verdict.kind === "hold" ? verdict.reasons : []), ...(renamed ? [renamed] : [])];
  const reasons = unreleased(ledger, path, all);
  return reasons.length > 0 ? { kind: "hold", reasons } : PASS;
}

/** Deals with a path for which there is nothing to plan. */
function closeIfFrozen(context: Context, files: Files, out: Verdict): boolean {
  const { trees, ledger, findings } = context;
  const { path } = files;
  const side = SIDES.find((each) => trees[each].obstacle(path));
  const obstacle = side && trees[side].obstacle(path);
  const stay = () => findings.close(path, trees.folder.entry(path) ? "staying" : undefined);
  const isOnlyOurs = !files.checkout && !ledger.agreed.rows.has(path);

  if (isKeptOut(ledger, path) || (isOnlyOurs && out.kind === "stay")) stay();
  else if (obstacle) {
    const hidesNothing = !files.folder && isOnlyOurs;
    if (obstacle.kind === "skipped" || (obstacle.kind === "link" && hidesNothing)) stay();
    else {
      const isTheirs = side === "checkout" || (files.checkout && !ledger.agreed.rows.has(path));
      findings.close(path, stuck(path, isTheirs ? "in" : "out", obstacle.kind));
    }
    // An obstacle above a path can go without the path itself being touched.
    if (obstacle.path !== path) findings.retry.add(path);
  } else if (isOnlyOurs && out.kind === "hold") findings.close(path, heldOut(path, out.reasons));
  else return false;
  return true;
}

/** Reads the files that still have no digest. False if the path is dealt with instead. */
async function readRest(context: Context, files: Files, out: Verdict): Promise<boolean> {
  const { findings, reader } = context;
  const { path } = files;
  for (const side of SIDES) {
    const file = files[side];
    if (!file) continue;
    const tooLarge = holdIfTooLarge(context, files, side, file);
    if (tooLarge) {
      findings.close(path, side === "folder" && out.kind === "stay" ? "staying" : tooLarge);
      return false;
    }
    try {
      if (!file.digest) await reader.bytes(file);
    } catch (error) {
      if (error instanceof Moved) findings.postpone(path);
      else findings.close(path, stuck(path, AWAY_FROM[side], "unreadable"));
      return false;
    }
  }
  return true;
}

function holdIfTooLarge(context: Context, files: Files, side: Side, file: FileEntry) {
  const { ledger, maxFileBytes } = context;
  const { path } = file;
  if (file.size <= maxFileBytes) return undefined;
  if (file.digest && file.digest === ledger.agreed.get(path)?.[side]) return undefined;
  // Most likely a file that was released before, in a checkout that was made anew.
  if (ledger.agreed.rows.has(path) && files.folder?.size === files.checkout?.size) return undefined;
  const reasons = [reason("too_large")];
  if (side === "folder") {
    return unreleased(ledger, path, reasons).length > 0 ? heldOut(path, reasons) : undefined;
  }
  const ticket = stampOf(file);
  if (isAccepted(ledger, path, ticket)) return undefined;
  return [{ path, direction: "in", change: "write", reasons, ticket }] satisfies HeldFile[];
}

function plan({ ledger, findings }: Context, files: Files): Step {
  const { path } = files;
  const now = pairOf(files);
  const arriving = ledger.arriving.get(path);
  if (arriving?.written === now.folder) {
    ledger.agreed.set(path, { folder: arriving.checkout, checkout: arriving.checkout });
    if (arriving.checkout === null) ledger.sent.delete(path);
  }
  ledger.arriving.delete(path);

  const doubt = findings.doubted.has(path) ? ledger.sent.get(path) : undefined;
  const step = planPath({ now, agreed: ledger.agreed.get(path) ?? NOTHING, doubt });
  const deletion = ledger.deletions.get(path);
  if (step.kind !== "remove" || step.direction !== deletion?.direction) {
    ledger.deletions.delete(path);
    return step;
  }
  if (deletion.answer !== "put_back") return step;
  return { kind: "copy", direction: step.direction === "out" ? "in" : "out" };
}
