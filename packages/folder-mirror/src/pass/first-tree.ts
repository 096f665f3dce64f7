import type { FirstTree } from "../api.ts";
import { trustedStamp } from "../disk/entries.ts";
import type { Tree } from "../disk/tree.ts";
import { MirrorError } from "../errors.ts";
import type { WritingContext } from "./executor.ts";

/** Takes the files of `base` as what both sides last had. */
export async function agreeOnTree(
  context: WritingContext,
  base: Tree,
  { unchanged }: FirstTree,
): Promise<void> {
  const { trees, ledger, reader, bases, disk, findings } = context;
  for (const tree of [base, trees.folder]) {
    if (await tree.scan({ files: "all", touch: () => undefined })) continue;
    throw new MirrorError("vanished", `${tree.root} is not there.`);
  }

  const agreed = new Map<string, { folder: string | null; checkout: string }>();
  const differing = new Map<string, string | null>();
  for (const entry of base.entries()) {
    if (entry.kind !== "file") continue;
    if (disk.pace.due) await disk.pace.rest();
    const { path } = entry;
    const bytes = await reader.bytes(entry);
    const { digest = "" } = entry;
    bases.add(digest, bytes);
    await bases.saveIfLarge();
    agreed.set(path, { folder: digest, checkout: digest });
    const ours = trees.folder.file(path);
    if (ours) await reader.bytes(ours).catch(() => undefined);
    const isKnown = ours ? ours.digest !== undefined : !trees.folder.obstacle(path);
    if (isKnown && ours?.digest !== digest) differing.set(path, ours?.digest ?? null);
  }

  for (const path of (await unchanged?.([...differing.keys()])) ?? []) {
    const pair = agreed.get(path);
    const folder = differing.get(path);
    if (pair && folder !== undefined) pair.folder = folder;
  }
  // An earlier attempt may have been cut short.
  await disk.pace.each(ledger.agreed.rows.keys(), (path) => ledger.agreed.delete(path));
  await disk.pace.each(agreed, ([path, pair]) => {
    const ours = trees.folder.file(path);
    const folderStamp = ours?.digest === pair.folder ? trustedStamp(ours) : undefined;
    ledger.agreed.set(path, { ...pair, folderStamp });
  });
  ledger.note({ begun: true });
  findings.rulesChanged = true;
}
