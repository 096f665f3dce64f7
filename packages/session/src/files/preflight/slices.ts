import { setImmediate } from "node:timers/promises";

const SLICE = 32;

/** Maps a long list a little at a time, so that few files are open and the window keeps drawing. */
export async function mapInSlices<Item, Result>(
  items: Item[],
  signal: AbortSignal | undefined,
  map: (item: Item) => Promise<Result | undefined> | Result | undefined,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += SLICE) {
    signal?.throwIfAborted();
    const slice = await Promise.all(
      items.slice(start, start + SLICE).map(async (item) => map(item)),
    );
    results.push(...slice.filter((result) => result !== undefined));
    await setImmediate();
  }
  return results;
}
