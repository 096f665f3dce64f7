/** How to bring a copy of a list up to date: keep its first `from` entries, and add `items`. */
export interface Changes<Entry> {
  readonly from: number;
  readonly items: readonly Entry[];
}

/** Remembers where a list has changed, for any number of readers. It never outgrows the list. */
export function createChangeLog<Entry>() {
  /** Both fields ascend: a change replaces the earlier ones at its own index or a higher one. */
  const log: { revision: number; index: number }[] = [];
  const readAt = new WeakMap<Changes<Entry>, number>();
  let revision = 0;

  return {
    note(index: number): void {
      log.length = log.findLastIndex((change) => change.index < index) + 1;
      log.push({ revision: ++revision, index });
    },

    /** All of the list, unless `last` is an earlier answer of this log. */
    since(last: Changes<Entry> | undefined, list: readonly Entry[]): Changes<Entry> {
      const seen = last && readAt.get(last);
      const firstUnseen = (since: number) =>
        log[log.findLastIndex((change) => change.revision <= since) + 1];
      const from = seen === undefined ? 0 : (firstUnseen(seen)?.index ?? list.length);
      const changes = { from, items: list.slice(from) };
      readAt.set(changes, revision);
      return changes;
    },
  };
}
