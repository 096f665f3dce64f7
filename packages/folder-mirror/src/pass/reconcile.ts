// What to do about a file that both sides changed.
import { digestOf, hashIn, hashOf, isExecutable, type Digest } from "../digest.ts";
import { conflictPath } from "../paths.ts";
import { mergeText } from "../plan/merge.ts";
import type { Step } from "../plan/plan.ts";
import type { Action, WritingContext } from "./executor.ts";
import type { Passed, Screen } from "./screen.ts";
import type { Planned } from "./survey.ts";

type Merge = Extract<Step, { kind: "merge" }>;

/** A merge, or else a copy of the teammate's file. Undefined while either side's file is held. */
export async function reconcile(
  context: WritingContext,
  screen: Screen,
  item: Planned,
  step: Merge,
): Promise<Action | undefined> {
  const ours = await readOurs(context, screen, item);
  const theirs = ours && (await screen.content(item, "in"));
  if (!ours || !theirs) return undefined;

  const content = await merge(context, step, ours, theirs);
  if (content) {
    const isNew = content.digest !== ours.digest && content.digest !== theirs.digest;
    const executable = isExecutable(content.digest);
    if (!isNew || (await screen.merged(item, content.bytes, ours.bytes, executable))) {
      return { kind: "merge", item, content, theirs };
    }
  }
  const copy = await nameCopy(context, screen, item.path, theirs.digest);
  return { kind: "conflict", item, copy, theirs };
}

/** A file whose path may not leave can still take in a change that the user has released. */
async function readOurs(context: WritingContext, screen: Screen, item: Planned) {
  if (item.out.kind === "pass") return screen.content(item, "out");
  const bytes = item.folder && (await context.reader.bytes(item.folder).catch(() => undefined));
  if (bytes && item.folder.digest) return { bytes, digest: item.folder.digest };
  context.findings.postpone(item.path);
  return undefined;
}

async function merge(context: WritingContext, step: Merge, ours: Passed, theirs: Passed) {
  const bytes = await mergeBytes(context, step, ours, theirs);
  if (!bytes) return undefined;
  const wasExecutable = step.base !== null && isExecutable(step.base);
  const changedBit = isExecutable(ours.digest) === wasExecutable ? theirs : ours;
  const hash = await hashOf(bytes, context.disk.pace);
  return { bytes, digest: digestOf(hash, isExecutable(changedBit.digest)) };
}

async function mergeBytes({ bases }: WritingContext, step: Merge, ours: Passed, theirs: Passed) {
  const isLike = (digest: Digest | null, other: Passed) =>
    digest !== null && hashIn(digest) === hashIn(other.digest);
  // One side changed only the executable bit.
  if (isLike(ours.digest, theirs) || isLike(step.base, theirs)) return ours.bytes;
  if (isLike(step.base, ours) && step.later.length === 0) return theirs.bytes;

  const base = await bases.get(step.base);
  if (step.base !== null && !base) return undefined;
  const later = [];
  for (const digest of step.later) {
    const text = await bases.get(digest);
    if (text) later.push(text);
  }
  return mergeText({ ours: ours.bytes, theirs: theirs.bytes, base, later });
}

/** A free name, or that of a copy which has these bytes already. */
async function nameCopy(context: WritingContext, screen: Screen, path: string, digest: Digest) {
  const { trees, ledger } = context;
  for (let attempt = 1; ; attempt++) {
    const copy = conflictPath(path, attempt);
    const isAgreed = ledger.agreed.rows.has(copy);
    // An agreed copy may be about to be changed or removed.
    if (!isAgreed && trees.folder.file(copy)?.digest === digest) return copy;
    if (isAgreed || trees.checkout.entry(copy)) continue;
    if ((await screen.names.in.claim(copy)) === undefined) return copy;
  }
}
