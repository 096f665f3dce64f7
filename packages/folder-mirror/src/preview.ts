import type { HeldFile, Preview, PreviewOptions } from "./api.ts";
import { checked } from "./checked.ts";
import { Disk } from "./disk/disk.ts";
import { Reader } from "./disk/reader.ts";
import { Tree } from "./disk/tree.ts";
import { MirrorError } from "./errors.ts";
import { settleFolderOptions } from "./options.ts";
import { askByPath } from "./pass/ask.ts";
import { Findings, type Context } from "./pass/context.ts";
import { Screen } from "./pass/screen.ts";
import { heldOut, survey, type Planned } from "./pass/survey.ts";
import { byPath } from "./paths.ts";
import type { Bases } from "./state/bases.ts";
import { applyDecision, decisionsSchema, isKeptOut } from "./state/choices.ts";
import { Ledger } from "./state/ledger.ts";

/** What a first pass would send to an empty checkout. Writes nothing, and needs no state. */
export async function previewFolder(options: PreviewOptions): Promise<Preview> {
  const { folder, skipFolder, ...rules } = settleFolderOptions(options);
  const disk = new Disk();
  const context: Context = {
    ...rules,
    disk,
    // The checkout's tree is never scanned, and the ledger never committed.
    trees: { folder: new Tree(folder, disk, skipFolder), checkout: new Tree("", disk, skipFolder) },
    ledger: new Ledger(disk, ""),
    findings: new Findings(),
    reader: new Reader(disk),
    maxDeletions: Infinity,
    checkpoint: () => undefined,
  };
  for (const decision of checked(decisionsSchema, options.decisions ?? [])) {
    applyDecision(context.ledger, decision);
  }
  if (!(await context.trees.folder.scan({ files: "all", touch: () => undefined }))) {
    throw new MirrorError("vanished", `${folder} is not there.`);
  }
  return describe(context, { get: () => Promise.resolve(undefined) }, await survey(context));
}

/** What has changed in the folder since the sides last agreed, while there is no checkout. */
export async function describeWithoutCheckout(
  context: Context,
  bases: Pick<Bases, "get">,
): Promise<Preview> {
  const { trees, ledger, disk } = context;
  if (!(await trees.folder.scan({ files: "all", touch: () => undefined }))) {
    throw new MirrorError("vanished", `${trees.folder.root} is not there.`);
  }
  const gone: string[] = [];
  await disk.pace.each(ledger.agreed.rows, ([path, { folder }]) => {
    if (folder !== null && !trees.folder.entry(path) && !trees.folder.obstacle(path))
      gone.push(path);
  });
  const verdictOn = await askByPath(context, "out", gone);
  const deleting = gone.filter(
    (path) => verdictOn(path).kind === "pass" && !isKeptOut(ledger, path),
  );
  return { ...(await describe(context, bases, await survey(context))), deleting: deleting.sort() };
}

/** Puts the outgoing steps through the gate, and applies none. */
export async function describe(
  context: Context,
  bases: Pick<Bases, "get">,
  planned: readonly Planned[],
): Promise<Preview> {
  const { findings, disk, trees } = context;
  const screen = new Screen(context, bases);
  await screen.prepare(planned);
  const leaving = new Map<string, number>();
  for (const item of planned) {
    if (disk.pace.due) await disk.pace.rest();
    context.checkpoint();
    const { path, step, folder, out } = item;
    if (!folder || step.kind === "remove") continue;
    if (step.kind === "merge" || (step.kind === "copy" && step.direction === "out")) {
      if (await screen.copy(item, "out")) leaving.set(path, folder.size);
    } else if (step.kind !== "copy" && out.kind !== "pass") {
      findings.close(path, out.kind === "stay" ? "staying" : heldOut(path, out.reasons));
    }
    findings.dirty.add(path);
  }
  const deleting = (await screen.removals(planned, "out")).map(({ path }) => path);

  // A file that is being written, or waits for its old name to go, may leave a moment later.
  const unsure = [...findings.moved].filter((path) => !findings.held.has(path));
  for (const path of [...unsure, ...screen.awaitingRoom.out]) {
    const file = trees.folder.file(path);
    if (file) leaving.set(path, file.size);
  }
  const isListed = new Set([...leaving.keys(), ...deleting]);
  const isHeld = ({ direction, path }: HeldFile) => direction === "out" && !isListed.has(path);
  return {
    leaving: [...leaving].map(([path, size]) => ({ path, size })).sort(byPath),
    deleting: deleting.sort(),
    staying: [...findings.staying].filter((path) => !isListed.has(path)).sort(),
    held: [...findings.held.values()].flat().filter(isHeld).sort(byPath),
  };
}
