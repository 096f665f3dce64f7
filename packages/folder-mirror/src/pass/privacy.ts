// What is private stays private when it is renamed.
import type { Reason, Verdict } from "../api.ts";
import { EMPTY_HASH, hashIn } from "../digest.ts";
import { identityOf, trustedStamp, type FileEntry } from "../disk/entries.ts";
import { childOf, extensionOf, foldersAbove, isDotPath, nameOf, parentOf } from "../paths.ts";
import { isKeptOut } from "../state/choices.ts";
import type { Ledger, Withheld } from "../state/ledger.ts";
import { askByPath } from "./ask.ts";
import { looksEmpty, type Context, type WithheldFile } from "./context.ts";

/** Editors save by renaming such files. If they counted as private, every save would be held. */
const EDITORS_TEMPORARY = /\.(tmp|temp|swp|crswap)(?![a-z])|___jb_\w+___$|~$|^\.goutputstream-/i;

type Move = { readonly source: WithheldFile; readonly file: FileEntry };

/** Why `path` is held, if it or a folder above it had a private name before. */
export function renamedReason({ renamed }: Ledger, path: string): Reason | undefined {
  if (renamed.rows.size === 0) return undefined;
  const mark = [path, ...foldersAbove(path)].map((at) => renamed.get(at)).find(Boolean);
  if (!mark) return undefined;
  const message = `It may come from ${mark.from}, which is not shared.`;
  return { code: "renamed_private", message, fingerprint: mark.identity };
}

/** Saves the identity and hash of a file that may not leave, to recognise it after a rename. */
export function rememberWithheld({ withheld }: Ledger, file: FileEntry, why: Withheld["why"]) {
  if (why !== "hold" && EDITORS_TEMPORARY.test(nameOf(file.path))) return;
  const known = withheld.get(file.path);
  const next = { why, identity: identityOf(file), digest: file.digest, stamp: trustedStamp(file) };
  if (JSON.stringify(known) !== JSON.stringify(next)) withheld.set(file.path, next);
}

/** Marks those of the `changed` files that are, or may be, withheld files under a new name. */
export async function traceRenames(
  context: Context,
  changed: readonly FileEntry[],
  verdictOn: (path: string) => Verdict,
): Promise<void> {
  const { ledger, disk } = context;
  if (ledger.withheld.rows.size === 0) return;
  const { sources, vanished, hidden } = await indexSources(context);

  const moves: Move[] = [];
  const untraced: FileEntry[] = [];
  await disk.pace.each(changed, (file) => {
    const own = ledger.withheld.get(file.path);
    if (own?.identity === identityOf(file) && own.goneAt === undefined) return;
    const keys = [identityOf(file), ...(file.digest ? [hashIn(file.digest)] : [])];
    const source = keys.flatMap((key) => sources.get(key) ?? []).find((s) => s.path !== file.path);
    if (source) moves.push({ source, file });
    else if (!own && !ledger.agreed.rows.has(file.path)) untraced.push(file);
  });
  const traced = new Set(moves.map(({ source }) => source.path));
  const lost = [...vanished, ...hidden].filter(({ path }) => !traced.has(path));

  await markFolders(context, moves);
  await disk.pace.each([...moves, ...(await guessMoves(context, lost, untraced))], (move) => {
    const { source, file } = move;
    const { path } = file;
    // At once, since the source is about to be forgotten.
    rememberWithheld(ledger, file, source.why);
    // The gate judges content again, but its rules may depend on the kind of file.
    if (source.why === "content" && extensionOf(source.path) === extensionOf(path)) return;
    if (verdictOn(path).kind === "stay") return;
    ledger.renamed.set(path, { from: source.path, identity: source.identity });
  });
  if (vanished.length === 0 || mayTurnUp(context)) return;
  await disk.pace.each(vanished, ({ path, ...source }) => {
    if (traced.has(path)) ledger.withheld.delete(path);
    else ledger.withheld.set(path, { ...source, goneAt: Date.now() });
  });
}

/** Whether missing files may be on an unplugged disk, or where the scan has just failed to look. */
function mayTurnUp(context: Context): boolean {
  const { dirty, held, staying } = context.findings;
  const isNewlyUnreadable = (path: string) =>
    context.trees.folder.entry(path)?.kind === "unreadable" &&
    !held.has(path) &&
    !staying.has(path);
  return looksEmpty(context, "folder") || [...dirty].some(isNewlyUnreadable);
}

/** The withheld files by identity and by hash, those that have just gone, and those that may have. */
async function indexSources({ ledger, trees, disk, findings }: Context) {
  const { revision } = ledger.withheld;
  const known = findings.withheldIndex;
  if (known?.revision === revision) return { sources: known.sources, vanished: [], hidden: [] };
  const sources = new Map<string, WithheldFile[]>();
  const vanished: WithheldFile[] = [];
  const hidden: WithheldFile[] = [];
  const index = (key: string, source: WithheldFile) => {
    // Two are enough for one to have another path than the file in question.
    if (key !== EMPTY_HASH) sources.set(key, [source, ...(sources.get(key)?.slice(0, 1) ?? [])]);
  };
  await disk.pace.each(ledger.withheld.rows, ([path, withheld]) => {
    const source = { path, ...withheld };
    const obstacle = trees.folder.obstacle(path);
    const isGone = !trees.folder.file(path) && !obstacle;
    if (obstacle?.kind === "unreadable" && source.goneAt === undefined) hidden.push(source);
    if (isGone && source.goneAt === undefined) vanished.push(source);
    index(source.identity, source);
    // An ignored file that is still there is often a build's copy of a shared one.
    if (source.digest && (isGone || source.why === "hold")) index(hashIn(source.digest), source);
  });
  if (vanished.length + hidden.length === 0) findings.withheldIndex = { revision, sources };
  return { sources, vanished, hidden };
}

/**
 * A file that was renamed and then saved anew keeps neither its identity nor its bytes. So when a
 * private file goes without trace, new files of its name or kind are taken for it.
 */
async function guessMoves(
  context: Context,
  lost: WithheldFile[],
  added: FileEntry[],
): Promise<Move[]> {
  const { ledger, trees, findings, disk } = context;
  if (lost.length === 0 || added.length === 0) return [];
  const suspects = new Map<string, WithheldFile>();
  await disk.pace.each(lost, (source) => {
    if (source.why === "content") return;
    suspects.set(`name ${nameOf(source.path)}`, source);
    if (!isDotPath(source.path)) suspects.set(`kind ${extensionOf(source.path)}`, source);
  });
  const renamedShared = new Set<string | null | undefined>();
  await disk.pace.each(findings.dirty, (path) => {
    const agreed = ledger.agreed.get(path);
    if (agreed && !trees.folder.file(path)) renamedShared.add(agreed.folder);
  });
  return added.flatMap((file) => {
    const { path, digest } = file;
    const source =
      suspects.get(`name ${nameOf(path)}`) ?? suspects.get(`kind ${extensionOf(path)}`);
    return source && !renamedShared.has(digest) ? [{ source, file }] : [];
  });
}

/** Marks the new names of private folders, so that files which are added to them stay too. */
async function markFolders(context: Context, moves: readonly Move[]): Promise<void> {
  const { ledger, trees, disk } = context;
  const candidates = new Map<string, { from: string; identity: string }>();
  await disk.pace.each(moves, ({ source, file }) => {
    let [from, to] = [source.path, file.path];
    while (nameOf(from) === nameOf(to)) {
      [from, to] = [parentOf(from), parentOf(to)];
      if (from === "" || to === "" || trees.folder.entry(from)) break;
      candidates.set(to, { from, identity: source.identity });
    }
  });
  if (candidates.size === 0) return;
  await disk.pace.each(ledger.agreed.rows.keys(), (path) => {
    if (!trees.folder.file(path)) return;
    for (const shared of foldersAbove(path)) candidates.delete(shared);
  });

  // A folder was private if any file in it would have been.
  const anyFileIn = (folder: string) => childOf(folder, "file");
  const probes = [...candidates.values()].map(({ from }) => anyFileIn(from));
  const verdictOn = await askByPath(context, "out", probes);
  for (const [to, mark] of candidates) {
    const probe = anyFileIn(mark.from);
    const wasPrivate =
      verdictOn(probe).kind !== "pass" || isKeptOut(ledger, probe) || renamedReason(ledger, probe);
    if (wasPrivate) ledger.renamed.set(to, mark);
  }
}
