// After a pass, drops the saved data that is no longer needed.
import { hashIn } from "../digest.ts";
import type { WritingContext } from "./executor.ts";

const SPARE_BASE_BYTES = 8 << 20;
const MAX_GONE_FILES = 5_000;

export async function tidy(context: WritingContext): Promise<void> {
  // Pruning may delete the versions that these refer to.
  context.spareVersions.clear();
  await context.versions.prune();
  await dropUnusedBases(context);
  const { withheld } = context.ledger;
  const gone: [number, string][] = [];
  await context.disk.pace.each(withheld.rows, ([path, { goneAt }]) => {
    if (goneAt !== undefined) gone.push([goneAt, path]);
  });
  const oldest = gone.sort(([a], [b]) => b - a).slice(MAX_GONE_FILES);
  await context.disk.pace.each(oldest, ([, path]) => withheld.delete(path));
}

async function dropUnusedBases({ ledger, bases, disk }: WritingContext): Promise<void> {
  await bases.save();
  const { baseBytes } = ledger.facts;
  if (baseBytes !== undefined) {
    if (bases.size() < 2 * baseBytes + SPARE_BASE_BYTES) return;
    const wanted = new Set<string>();
    const want = (digest: string | null) => digest && wanted.add(hashIn(digest));
    await disk.pace.each(ledger.agreed.rows.values(), ({ checkout }) => want(checkout));
    await disk.pace.each(ledger.arriving.rows.values(), ({ checkout }) => want(checkout));
    await disk.pace.each(ledger.sent.rows.values(), ({ base, since }) => {
      for (const digest of [base, ...since]) want(digest);
    });
    await bases.keepOnly(wanted);
  }
  ledger.note({ baseBytes: bases.size() });
}
