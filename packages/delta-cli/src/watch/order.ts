/** What decides an entry's place in a thread. */
export interface Position {
  id: string;
  after_id: string | null;
  created_at: number | null;
}

type Run<Entry> = [Entry, ...Entry[]];

/** A run is as old as its first entry with a date, so one unreadable date does not move it. */
const datedIn = (run: Run<Position>) => run.find(({ created_at }) => created_at !== null) ?? run[0];

/**
 * Puts each entry after the one that it names, in O(n log n) and whatever order they came in.
 * Runs whose predecessor is missing follow the thread's beginning, oldest first; cycles come last.
 */
export function orderByPredecessor<Entry extends Position>(
  entries: ReadonlyMap<string, Entry>,
): Entry[] {
  const predecessorOf = ({ after_id }: Entry) =>
    after_id === null ? undefined : entries.get(after_id);
  const successors = successorsIn(entries.values());
  const order: Entry[] = [];

  /** The entry, and all that follow it. */
  function runFrom(first: Entry): Run<Entry> {
    const run: Run<Entry> = [first];
    const stack = [first];
    for (let entry = stack.pop(); entry; entry = stack.pop()) {
      if (entry !== first) run.push(entry);
      const next = successors.get(entry.id) ?? [];
      if (next.length > 1) next.sort(byAge).reverse();
      for (const each of next) if (each !== first) stack.push(each);
    }
    return run;
  }

  function place(run: Run<Entry>) {
    for (const entry of run) order.push(entry);
  }

  function cycleBehind(entry: Entry): Entry {
    const seen = new Set<Entry>();
    for (; !seen.has(entry); entry = predecessorOf(entry) ?? entry) seen.add(entry);
    return entry;
  }

  for (const entry of successors.get(null)?.sort(byAge) ?? []) place(runFrom(entry));
  if (order.length === entries.size) return order;

  const sorted = [...entries.values()].sort(byAge);
  const runs = sorted
    .filter((entry) => entry.after_id !== null && !predecessorOf(entry))
    .map(runFrom);
  for (const run of runs.sort((a, b) => byAge(datedIn(a), datedIn(b)))) place(run);
  const placed = new Set(order);
  for (const entry of sorted) {
    if (placed.has(entry)) continue;
    place(runFrom(cycleBehind(entry)));
    for (const each of order.slice(placed.size)) placed.add(each);
  }
  return order;
}

/** Not `Map.groupBy`, whose lists reserve room for many entries where nearly all hold one. */
function successorsIn<Entry extends Position>(entries: Iterable<Entry>) {
  const successors = new Map<string | null, Entry[]>();
  for (const entry of entries) {
    const others = successors.get(entry.after_id);
    if (others) others.push(entry);
    else successors.set(entry.after_id, [entry]);
  }
  return successors;
}

function byAge(a: Position, b: Position): number {
  const [first, second] = [a.created_at ?? Infinity, b.created_at ?? Infinity];
  if (first !== second) return first < second ? -1 : 1;
  return a.id < b.id ? -1 : 1;
}
