// Applies steps that have passed the gate: a file changes only once the intent and its version are saved.
import { join } from "node:path";
import type { Direction, MirrorOptions, Side } from "../api.ts";
import { digestOf, hashIn, isExecutable, type Digest } from "../digest.ts";
import { hasExecutableBit, type FileEntry } from "../disk/entries.ts";
import { Moved } from "../disk/reader.ts";
import type { Writer } from "../disk/writer.ts";
import { foldersAbove, isRuleFile } from "../paths.ts";
import { afterSending } from "../plan/plan.ts";
import type { Bases } from "../state/bases.ts";
import type { VersionStore } from "../versions.ts";
import { recordChange } from "./changes.ts";
import { Interrupted, SOURCE, TARGET, type Context } from "./context.ts";
import { stuck } from "./reasons.ts";
import type { Passed } from "./screen.ts";
import { agree, type Planned } from "./survey.ts";

/** What is needed to change files, as well as to plan. */
export interface WritingContext extends Context {
  readonly writers: Record<Side, Writer>;
  readonly bases: Bases;
  readonly versions: VersionStore;
  readonly afterCheckoutChanged: MirrorOptions["afterCheckoutChanged"];
  /** Versions saved for a step that then failed, so that a retry does not save them again. */
  readonly spareVersions: Map<string, { digest: Digest | undefined; id: string }>;
}

export type Action = { readonly item: Planned } & (
  | { readonly kind: "copy"; readonly direction: Direction; readonly content: Passed }
  | { readonly kind: "remove"; readonly direction: Direction }
  /** Each of these takes the checkout's change into the folder. The next round sends the result. */
  | { readonly kind: "merge"; readonly content: Passed; readonly theirs: Passed }
  | { readonly kind: "conflict"; readonly copy: string; readonly theirs: Passed }
);

/** In a larger batch, new files are not synced one by one. Their source still has the bytes. */
const MAX_DURABLE_BATCH = 20;

/** The disk refused one file. The others go on. */
class Refused extends Error {}

export async function execute(context: WritingContext, actions: readonly Action[]): Promise<void> {
  const { disk, findings, ledger, bases } = context;
  if (actions.length === 0) return;
  for (const action of actions) await keepAhead(context, action);
  await disk.pace.each(actions, (action) => noteIntent(context, action));
  await bases.save();
  await ledger.log.commit();

  for (const action of actions) {
    if (disk.pace.due) await disk.pace.rest();
    context.checkpoint();
    const { path } = action.item;
    if (isRuleFile(path)) findings.rulesChanged = true;
    try {
      await apply(context, action, actions.length <= MAX_DURABLE_BATCH);
      context.spareVersions.delete(path);
    } catch (error) {
      const direction = "direction" in action ? action.direction : "in";
      if (error instanceof Refused) findings.close(path, stuck(path, direction, "unwritable"));
      else if (error instanceof Moved) findings.postpone(path);
      else throw error;
    }
  }
}

/** Saves the versions that would be lost if we crashed after logging the step but before doing it. */
async function keepAhead(context: WritingContext, action: Action): Promise<void> {
  const { item } = action;
  if (context.disk.pace.due) await context.disk.pace.rest();
  context.checkpoint();
  await keepLostBase(context, item, leavesFolderAhead(action));
  if (!("direction" in action) || action.direction !== "in") return;
  await keep(context, "folder", item.folder).catch((error: unknown) => {
    // The step itself runs into the same error, and handles it.
    if (!(error instanceof Moved || error instanceof Refused)) throw error;
  });
}

function noteIntent({ ledger, bases }: WritingContext, action: Action): void {
  const { path, checkout } = action.item;
  const theirs = checkout?.digest ?? null;
  const written = "content" in action ? action.content.digest : null;
  const base = "theirs" in action ? action.theirs : action.kind === "copy" && action.content;
  if (base) bases.add(base.digest, base.bytes);
  if (action.kind === "conflict") return;
  if (action.kind === "merge" || action.direction === "in") {
    ledger.arriving.set(path, { written, checkout: theirs });
  } else {
    // Nobody else can have made a file of the first copy, so any edit to one starts from ours.
    const first = !ledger.facts.passed && !checkout ? { base: written, since: [] } : undefined;
    ledger.sent.set(path, afterSending(ledger.sent.get(path) ?? first, theirs, written));
    if (!ledger.untold.get(path)) ledger.untold.set(path, !checkout);
  }
}

async function apply(context: WritingContext, action: Action, durable: boolean): Promise<void> {
  const { ledger, findings, trees } = context;
  const { item } = action;
  const { path } = item;
  switch (action.kind) {
    case "copy": {
      const [from, to] = [SOURCE[action.direction], TARGET[action.direction]];
      const versionId = await keep(context, to, item[to]);
      const file = await write(context, to, path, action.content, { old: item[to], durable });
      agree(context, { ...item, [to]: file });
      recordChange(ledger, { path, kind: item[to] ? "changed" : "added", from, versionId });
      if (item.out.kind === "pass") findings.close(path, "in step");
      else findings.postpone(path);
      return;
    }
    case "remove": {
      const [from, to] = [SOURCE[action.direction], TARGET[action.direction]];
      const versionId = await keep(context, to, item[to]);
      await remove(context, item, from, to);
      agree(context, { path, folder: undefined, checkout: undefined });
      // If the file comes back, that is the teammate's doing, and no failed upload of ours.
      if (to === "folder") ledger.sent.delete(path);
      recordChange(ledger, { path, kind: "deleted", from, versionId });
      findings.close(path);
      return;
    }
    case "merge":
      if (action.content.digest !== item.folder?.digest) {
        const versionId = await keep(context, "folder", item.folder);
        await write(context, "folder", path, action.content, { old: item.folder, durable: true });
        recordChange(ledger, { path, kind: "changed", from: "checkout", versionId });
      }
      {
        takeAsBase(context, path, action.theirs.digest);
        return;
      }
    case "conflict": {
      const { copy, theirs } = action;
      if (!trees.folder.file(copy)) await write(context, "folder", copy, theirs, { durable: true });
      findings.postpone(copy);
      recordChange(ledger, { path, kind: "conflict", from: "checkout", copy });
      takeAsBase(context, path, theirs.digest);
      return;
    }
  }
}

/** The folder now has the checkout's change, so what differs from it is the folder's own. */
function takeAsBase({ ledger, findings }: Context, path: string, theirs: Digest): void {
  ledger.agreed.set(path, { folder: theirs, checkout: theirs });
  ledger.arriving.delete(path);
  findings.doubted.delete(path);
  findings.postpone(path);
}

/** Whether the folder's file stays as it is, and yet stops being the agreed one. */
const leavesFolderAhead = (action: Action) =>
  action.kind === "conflict" ||
  (action.kind === "merge" && action.content.digest === action.item.folder?.digest);

/** Saves the agreed text if it is about to be forgotten, and no step would save it. */
export async function keepLostBase(
  context: WritingContext,
  item: Planned,
  folderIsAhead = false,
): Promise<void> {
  const { path, folder, checkout } = item;
  const agreed = context.ledger.agreed.get(path);
  const digest = agreed?.checkout;
  if (!digest || checkout?.digest === digest) return;
  if (folder?.digest === agreed.folder && !folderIsAhead) return;
  const key = `${path}/base`;
  if (context.spareVersions.get(key)?.digest === digest) return;
  const bytes = await context.bases.get(digest);
  if (!bytes) return;
  const executable = isExecutable(digest);
  const id = await context.versions.keep({ path, side: "checkout", bytes, executable });
  context.spareVersions.set(key, { digest, id });
}

/** Saves a file that is about to go. If that fails, so does the pass. */
async function keep(context: WritingContext, side: Side, file: FileEntry | undefined) {
  if (!file) return undefined;
  const { path, digest } = file;
  const spare = context.spareVersions.get(path);
  if (spare && spare.digest === digest) return spare.id;
  const bytes = await orRefused(() => context.reader.bytes(file));
  const id = await context.versions.keep({ path, side, bytes, executable: hasExecutableBit(file) });
  context.spareVersions.set(path, { digest, id });
  return id;
}

async function write(
  { writers, trees }: WritingContext,
  side: Side,
  path: string,
  { bytes, digest }: Passed,
  { old, durable }: { old?: FileEntry | undefined; durable: boolean },
): Promise<FileEntry> {
  const executable = isExecutable(digest);
  const file = await orRefused(() =>
    writers[side].write({ path, bytes, executable, replacing: old, durable: durable || !!old }),
  );
  // Not every disk keeps the executable bit.
  file.digest = digestOf(hashIn(digest), hasExecutableBit(file));
  trees[side].add(file);
  return file;
}

async function remove(context: WritingContext, item: Planned, from: Side, to: Side): Promise<void> {
  const { trees, writers, disk } = context;
  const file = item[to];
  await orRefused(async () => {
    if (!file || !trees[from].lacks(item.path) || !trees[from].isRooted()) throw new Moved();
    await writers[to].remove(file);
  });
  trees[to].delete(item.path);
  for (const folder of foldersAbove(item.path).reverse()) {
    if (trees[from].entry(folder)?.kind === "folder") return;
    try {
      disk.rmdir(join(trees[to].root, folder));
      trees[to].delete(folder);
    } catch {
      return; // It is not empty.
    }
  }
}

async function orRefused<Result>(attempt: () => Promise<Result>): Promise<Result> {
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof Moved || error instanceof Interrupted) throw error;
    throw new Refused("The disk refused a file.", { cause: error });
  }
}
