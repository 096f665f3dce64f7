import type { Direction } from "../api.ts";
import type { Context } from "./context.ts";
import { execute, keepLostBase, type Action, type WritingContext } from "./executor.ts";
import { reconcile } from "./reconcile.ts";
import { haltIfEmptied, holdMissing, scanUntilSettled, type Look } from "./roots.ts";
import { Screen } from "./screen.ts";
import { agree, heldOut, survey, type Planned } from "./survey.ts";
import { tellingEarly } from "./tell.ts";

/** A file that changes under every round is left for the next pass. */
const MAX_ROUNDS = 6;
const BATCH = { actions: 500, bytes: 16 << 20 };

const DIRECTIONS: readonly Direction[] = ["out", "in"];

/** Brings both sides into step, as far as the gate allows. */
export async function runPass(context: WritingContext, look: Look): Promise<void> {
  let planned = await lookAndPlan(context, look);
  for (let round = 1; ; round++) {
    await carryOut(context, planned);
    const { dirty, rulesChanged } = context.findings;
    if ((dirty.size === 0 && !rulesChanged) || round === MAX_ROUNDS) return;
    planned = await lookAndPlan(context, { ...look, files: new Set() }, { retry: false });
  }
}

export async function lookAndPlan(context: Context, look: Look, { retry = true } = {}) {
  const { findings, disk } = context;
  await scanUntilSettled(context, look);
  await holdMissing(context);
  if (retry) await disk.pace.each(findings.retry, (path) => findings.dirty.add(path));
  const planned = await survey(context);
  haltIfEmptied(context, planned);
  return planned;
}

/** Writes come before removals, so that a renamed file is never missing from either side. */
async function carryOut(context: WritingContext, planned: readonly Planned[]): Promise<void> {
  if (planned.length === 0) return;
  const screen = new Screen(context, context.bases);
  await screen.prepare(planned);
  await tellingEarly(context, (onWritten) =>
    inBatches(context, planned, (item) => writeFor(context, screen, item), onWritten),
  );

  for (const direction of DIRECTIONS) {
    const removals = await screen.removals(planned, direction);
    await inBatches(context, removals, (item) => ({ kind: "remove", item, direction }));
    if (removals.length === 0) continue;
    for (const path of screen.awaitingRoom[direction]) context.findings.postpone(path);
  }
}

async function writeFor(context: WritingContext, screen: Screen, item: Planned) {
  const { step } = item;
  if (step.kind === "merge") return reconcile(context, screen, item, step);
  if (step.kind === "copy") {
    const content = await screen.copy(item, step.direction);
    return content && ({ kind: "copy", item, direction: step.direction, content } as const);
  }
  if (step.kind === "agree") await keepLostBase(context, item);
  if (step.kind === "agree" && item.checkout?.digest) {
    const bytes = await context.reader.bytes(item.checkout).catch(() => undefined);
    if (!bytes) {
      context.findings.postpone(item.path);
      return undefined;
    }
    context.bases.add(item.checkout.digest, bytes);
    await context.bases.saveIfLarge();
  }
  if (step.kind !== "remove") closeInStep(context, item);
  return undefined;
}

function closeInStep(context: Context, item: Planned): void {
  const { path, out } = item;
  agree(context, item);
  if (!item.folder) context.findings.close(path);
  else if (out.kind === "hold") context.findings.close(path, heldOut(path, out.reasons));
  else if (out.kind === "stay") context.findings.close(path, "staying");
  else {
    context.ledger.withheld.delete(path);
    context.findings.close(path, "in step");
  }
}

/** Each batch costs one sync of the state, and holds its bytes in memory. */
async function inBatches(
  context: WritingContext,
  items: readonly Planned[],
  actionFor: (item: Planned) => Action | Promise<Action | undefined>,
  afterFullBatch?: (paths: readonly string[]) => void,
): Promise<void> {
  let actions: Action[] = [];
  let bytes = 0;
  for (const item of items) {
    if (context.disk.pace.due) await context.disk.pace.rest();
    context.checkpoint();
    const action = await actionFor(item);
    if (!action) continue;
    actions.push(action);
    bytes += (item.folder?.size ?? 0) + (item.checkout?.size ?? 0);
    if (actions.length < BATCH.actions && bytes < BATCH.bytes) continue;
    await execute(context, actions);
    afterFullBatch?.(actions.map((done) => done.item.path));
    [actions, bytes] = [[], 0];
  }
  await execute(context, actions);
}
