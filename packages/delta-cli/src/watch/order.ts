/** What decides an entry's place in a thread. */
export interface Position {
  id: string;
  after_id: string | null;
  created_at: number | null;
}

/**
 * Puts each entry after the one that it names, in O(n log n) and whatever order they came in.
 * Runs whose predecessor is missing follow the thread's beginning, oldest first; cycles come last.
 */
export function orderByPredecessor(entries: ReadonlyMap<string, Position>): string[] {
  const sorted = [...entries.values()].sort(byAge);
  const successors = Map.groupBy(sorted, (entry) => entry.after_id);
  const predecessorOf = ({ after_id }: Position) =>
    after_id === null ? undefined : entries.get(after_id);
  const placed = new Set<string>();

  function placeFrom(first: Position) {
    const stack = [first];
    for (let entry = stack.pop(); entry; entry = stack.pop()) {
      if (placed.has(entry.id)) continue;
      placed.add(entry.id);
      for (const next of successors.get(entry.id)?.toReversed() ?? []) stack.push(next);
    }
  }

  function cycleBehind(entry: Position): Position {
    const seen = new Set<Position>();
    for (; !seen.has(entry); entry = predecessorOf(entry) ?? entry) seen.add(entry);
    return entry;
  }

  for (const entry of successors.get(null) ?? []) placeFrom(entry);
  for (const entry of sorted) if (!predecessorOf(entry)) placeFrom(entry);
  for (const entry of sorted) if (!placed.has(entry.id)) placeFrom(cycleBehind(entry));
  return [...placed];
}

function byAge(a: Position, b: Position): number {
  const [first, second] = [a.created_at ?? Infinity, b.created_at ?? Infinity];
  if (first !== second) return first < second ? -1 : 1;
  return a.id < b.id ? -1 : 1;
}
