import { dirname } from "node:path";
import type { OutboxRecord, StoredState } from "../store.ts";
import type { Disk } from "./disk.ts";
import { encodeEntries, header } from "./format.ts";

const chunkBytes = 1024 * 1024;

const draftOf = (path: string) => `${path}.new`;

/** Writes a durable log of one transaction beside the path. A failure gives its space back. */
export async function writeDraft(
  disk: Disk,
  path: string,
  state: StoredState,
  records: AsyncIterable<OutboxRecord> | OutboxRecord[],
): Promise<void> {
  const draft = draftOf(path);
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
  try {
    for await (const { sequence, line } of records) {
      const entry = encodeEntries([{ sequence, line }]);
      chunk.push(entry);
      size += entry.length;
      if (size - written >= chunkBytes) await writeChunk();
    }
    chunk.push(encodeEntries([{ recordBytes: size - header.length, ...state }]));
    await writeChunk();
    await disk.sync(draft);
  } catch (error) {
    await disk.truncate(draft, 0).catch(() => undefined);
    throw error;
  }
}

/** Puts the draft at the path. A crash leaves the old log or the new, whole. */
export async function installDraft(disk: Disk, path: string): Promise<void> {
  await disk.rename(draftOf(path), path);
  await disk.syncDirectory(dirname(path));
}
