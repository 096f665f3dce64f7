import type { Disk } from "./disk.ts";

/** Chunks double in size, since a reader wants either the first record or a great many. */
const firstChunkBytes = 32 * 1024;
const maxChunkBytes = 1024 * 1024;

export interface Line {
  /** With its line feed, which only the last line can lack. */
  bytes: Buffer;
  start: number;
  end: number;
}

export async function* readChunks(
  disk: Disk,
  path: string,
  range: { start: number; end: number },
): AsyncGenerator<Buffer> {
  let chunkBytes = firstChunkBytes;
  for (let position = range.start; position < range.end;) {
    const chunk = await disk.read(path, position, Math.min(chunkBytes, range.end - position));
    if (chunk.length === 0) return;
    position += chunk.length;
    chunkBytes = Math.min(2 * chunkBytes, maxChunkBytes);
    yield chunk;
  }
}

/** The lines of part of a file. Those of one chunk come together, which saves a promise for each. */
export async function* readLines(
  disk: Disk,
  path: string,
  range: { start: number; end: number },
): AsyncGenerator<Line[]> {
  let start = range.start;
  /** What earlier chunks held of the next line. */
  let begun: Buffer[] = [];
  const endLine = (last: Buffer): Line => {
    const bytes = begun.length === 0 ? last : Buffer.concat([...begun, last]);
    const line = { bytes, start, end: start + bytes.length };
    start = line.end;
    begun = [];
    return line;
  };

  for await (const chunk of readChunks(disk, path, range)) {
    const lines: Line[] = [];
    let from = 0;
    for (let feed = chunk.indexOf(0x0a); feed !== -1; feed = chunk.indexOf(0x0a, from)) {
      lines.push(endLine(chunk.subarray(from, feed + 1)));
      from = feed + 1;
    }
    if (from < chunk.length) begun.push(chunk.subarray(from));
    yield lines;
  }
  if (begun.length > 0) yield [endLine(Buffer.alloc(0))];
}
