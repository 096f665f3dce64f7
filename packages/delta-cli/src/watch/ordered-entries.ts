import { createChangeLog, type Changes } from "./changes.ts";
import { orderByPredecessor, type Position } from "./order.ts";

/** A removed entry leaves its slot behind, so that those after it keep their places. */
interface Slot<Entry> extends Position {
  entry: Entry | undefined;
  /** Where the entry is listed. */
  index: number;
  /** The latest sorting that has reached this slot. */
  sorting: number;
}

/**
 * Entries by id, listed in thread order. Replacing an entry or adding one at the end takes constant
 * time. After anything else, the next read works out the order again.
 */
export function createOrderedEntries<Entry extends Position>() {
  const slots = new Map<string, Slot<Entry>>();
  /** The ids that some entry follows, and that have not arrived. */
  const missing = new Set<string>();
  const log = createChangeLog<Entry>();
  let listed: Entry[] = [];
  let isInOrder = true;
  let sorting = 0;
  /** The id of the last slot, if a new entry after it needs no sorting. */
  let lastId: string | null | undefined = null;

  function put(slot: Slot<Entry>, entry: Entry): void {
    listed[slot.index] = entry;
    log.note(slot.index);
  }

  function inOrder(): Entry[] {
    if (isInOrder) return listed;
    const before = listed;
    let previousId: string | null = null;
    let hasCycle = false;
    listed = [];
    missing.clear();
    sorting++;
    for (const slot of orderByPredecessor(slots)) {
      const { id, after_id, entry } = slot;
      if (after_id !== null && after_id !== previousId) {
        const predecessor = slots.get(after_id);
        if (!predecessor) missing.add(after_id);
        else hasCycle ||= predecessor.sorting !== sorting;
      }
      slot.sorting = sorting;
      previousId = id;
      if (entry) slot.index = listed.push(entry) - 1;
    }
    // A run that is last only for lack of a date moves once it gets one.
    const mayMove = missing.size > 0 && slots.get(previousId ?? "")?.created_at === null;
    lastId = hasCycle || mayMove ? undefined : previousId;
    const changed = listed.findIndex((entry, index) => entry !== before[index]);
    log.note(changed === -1 ? listed.length : changed);
    isInOrder = true;
    return listed;
  }

  return {
    get: (id: string) => slots.get(id)?.entry,
    remove(id: string) {
      const slot = slots.get(id);
      if (!slot?.entry) return;
      slot.entry = undefined;
      isInOrder = false;
    },
    set(entry: Entry) {
      const { id, after_id, created_at } = entry;
      const known = slots.get(id);
      isInOrder &&= known
        ? known.entry !== undefined &&
          known.after_id === after_id &&
          known.created_at === created_at
        : after_id === lastId && !missing.has(id);
      const index = known?.index ?? listed.length;
      const slot = { id, after_id, created_at, entry, index, sorting };
      slots.set(id, slot);
      if (!isInOrder) return;
      if (!known) lastId = id;
      put(slot, entry);
    },
    list: (): Entry[] => [...inOrder()],
    changesSince: (last?: Changes<Entry>) => log.since(last, inOrder()),
  };
}
