import type { StoredState } from "../store.ts";
import type { Disk } from "./disk.ts";
import { checkHeader, damaged, decodeEntry, header, looksTorn } from "./format.ts";
import { readLines } from "./lines.ts";

/**
 * Checks a whole log and finds its last commit, changing nothing. Each transaction is synced before
 * the next begins, so only the last one can be torn: a fault anywhere else is damage.
 */
export async function replay(
  disk: Disk,
  path: string,
  fileSize: number,
): Promise<{ state: StoredState; lastStart: number; committedSize: number }> {
  checkHeader(await disk.read(path, 0, 64), path);

  let state: StoredState | undefined;
  let committedSize = header.length;
  let lastStart = header.length;
  let records = 0;
  let tornAt: number | undefined;

  for await (const lines of readLines(disk, path, { start: header.length, end: fileSize })) {
    for (const line of lines) {
      const entry = decodeEntry(line.bytes);
      if (!entry) {
        if (!looksTorn(line.bytes)) throw damaged(path, line.start);
        tornAt ??= line.start;
      } else if ("sequence" in entry) {
        records++;
      } else if (line.start - entry.recordBytes !== committedSize) {
        throw damaged(path, tornAt ?? committedSize);
      } else if (tornAt !== undefined) {
        if (line.end < fileSize) throw damaged(path, tornAt);
      } else {
        const { nextSequence, acknowledged, progress = state?.progress } = entry;
        if (state && nextSequence !== state.nextSequence + records)
          throw damaged(path, committedSize);
        state = { nextSequence, acknowledged, progress };
        lastStart = committedSize;
        committedSize = line.end;
        records = 0;
      }
    }
  }

  // A log gets its name only once its first transaction is durable.
  if (!state) throw damaged(path, tornAt ?? committedSize);
  return { state, lastStart, committedSize };
}
