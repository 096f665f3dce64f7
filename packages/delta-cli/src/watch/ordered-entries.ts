import { orderByPredecessor, type Position } from "./order.ts";

/** Entries by id, listed in thread order. The order is worked out again only after a move. */
export function createOrderedEntries<Entry extends Position>() {
  const entries = new Map<string, Entry>();
  // A removed entry keeps its position, so that those after it keep theirs.
  const positions = new Map<string, Position>();
  let order: string[] | undefined;

  return {
    get: (id: string) => entries.get(id),
    remove: (id: string) => entries.delete(id),
    set(entry: Entry) {
      const { id, after_id, created_at } = entry;
      entries.set(id, entry);
      const known = positions.get(id);
      if (known?.after_id === after_id && known.created_at === created_at) return;
      positions.set(id, { id, after_id, created_at });
      order = undefined;
    },
    list(): Entry[] {
      order ??= orderByPredecessor(positions);
      return order.map((id) => entries.get(id)).filter((entry) => entry !== undefined);
    },
  };
}
