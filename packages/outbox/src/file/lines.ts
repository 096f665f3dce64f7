import type { Disk } from "./disk.ts";

const chunkBytes = 256 * 1024;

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
  for (let position = range.start; position < range.end;) {
    const chunk = await disk.read(path, position, Math.min(chunkBytes, range.end - position));
    if (chunk.length === 0) return;
    position += chunk.length;
    yield chunk;
  }
}

/** The lines of part of a file, read a chunk at a time. */
export async function* readLines(
  disk: Disk,
  path: string,
  range: { start: number; end: number },
): AsyncGenerator<Line> {
  let start = range.start;
  let pieces: Buffer[] = [];
  const takeLine = (): Line => {
    const [first] = pieces;
    const bytes = first && pieces.length === 1 ? first : Buffer.concat(pieces);
    const line = { bytes, start, end: start + bytes.length };
    start = line.end;
    pieces = [];
    return line;
  };

  for await (let chunk of readChunks(disk, path, range)) {
    for (let feed = chunk.indexOf(0x0a); feed !== -1; feed = chunk.indexOf(0x0a)) {
      pieces.push(chunk.subarray(0, feed + 1));
      chunk = chunk.subarray(feed + 1);
      yield takeLine();
    }
    if (chunk.length > 0) pieces.push(chunk);
  }
  if (pieces.length > 0) yield takeLine();
}
