import { orderByPredecessor, type Position } from "./order.ts";

/** A removed entry leaves its slot behind, so that those after it keep their places. */
interface Slot<Entry> extends Position {
  entry: Entry | undefined;
}

/** Entries by id, listed in thread order. The order is worked out again only after a move. */
export function createOrderedEntries<Entry extends Position>() {
  const slots = new Map<string, Slot<Entry>>();
  let order: Slot<Entry>[] | undefined;

  return {
    get: (id: string) => slots.get(id)?.entry,
    remove(id: string) {
      const slot = slots.get(id);
      if (slot) slot.entry = undefined;
    },
    set(entry: Entry) {
      const { id, after_id, created_at } = entry;
      const slot = slots.get(id);
      if (slot?.after_id === after_id && slot.created_at === created_at) {
        slot.entry = entry;
      } else {
        slots.set(id, { id, after_id, created_at, entry });
        order = undefined;
      }
    },
    list(): Entry[] {
      order ??= orderByPredecessor(slots);
      return order.map(({ entry }) => entry).filter((entry) => entry !== undefined);
    },
  };
}
