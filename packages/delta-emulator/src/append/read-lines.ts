import { maxLineBytes } from "./parse-record.ts";

const newline = 0x0a;

/** Yields the lines that each chunk completes. Stops early at a line that is past the limit. */
export async function* readLines(
  input: AsyncIterable<Buffer> | Iterable<Buffer>,
): AsyncGenerator<Buffer[]> {
  let pieces: Buffer[] = [];
  for await (let chunk of input) {
    const lines: Buffer[] = [];
    for (let end; (end = chunk.indexOf(newline)) !== -1; chunk = chunk.subarray(end + 1)) {
      lines.push(Buffer.concat([...pieces, chunk.subarray(0, end)]));
      pieces = [];
    }
    pieces.push(chunk);
    yield lines.filter((line) => line.length > 0);
    if (pieces.reduce((total, piece) => total + piece.length, 0) > maxLineBytes) break;
  }
  yield [Buffer.concat(pieces)].filter((line) => line.length > 0);
}

/** Holds everything back until the input ends. */
export async function* allAtOnce(batches: AsyncIterable<Buffer[]>): AsyncGenerator<Buffer[]> {
  const all: Buffer[][] = [];
  for await (const batch of batches) all.push(batch);
  yield all.flat();
}
