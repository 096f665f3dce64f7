import { dirname } from "node:path";
import type { OutboxRecord, StoredState } from "../store.ts";
import type { Disk } from "./disk.ts";
import { encodeEntry, header } from "./format.ts";

const chunkBytes = 1024 * 1024;

/** Puts a log of one transaction at the path. A crash leaves the old log or the new, whole. */
export async function rewrite(
  disk: Disk,
  path: string,
  state: StoredState,
  records: AsyncIterable<OutboxRecord> | OutboxRecord[],
): Promise<void> {
  const draft = `${path}.new`;
  let chunk: Buffer[] = [header];
  let written = 0;
  let size = header.length;
  const writeChunk = async () => {
    const bytes = Buffer.concat(chunk);
    await disk.write(draft, written, bytes);
    written += bytes.length;
    chunk = [];
  };

  await disk.create(draft);
  for await (const { sequence, line } of records) {
    const entry = encodeEntry({ sequence, line });
    chunk.push(entry);
    size += entry.length;
    if (size - written >= chunkBytes) await writeChunk();
  }
  chunk.push(encodeEntry({ recordBytes: size - header.length, ...state }));
  await writeChunk();
  await disk.sync(draft);
  await disk.rename(draft, path);
  await disk.syncDirectory(dirname(path));
}
