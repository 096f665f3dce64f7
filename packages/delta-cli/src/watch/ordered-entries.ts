import { createChangeLog, type Changes } from "./changes.ts";
import { orderByPredecessor, type Position } from "./order.ts";

/** A removed entry leaves its slot behind, so that those after it keep their places. */
interface Slot<Entry> extends Position {
  entry: Entry | undefined;
  /** Where the entry is listed. */
  index: number;
}

/**
 * Entries by id, listed in thread order. Replacing an entry or adding one at the end takes constant
 * time. After anything else, the next read works out the order again.
 */
export function createOrderedEntries<Entry extends Position>() {
  const slots = new Map<string, Slot<Entry>>();
  const predecessors = new Set<string | null>();
  const log = createChangeLog<Entry>();
  let listed: Entry[] = [];
  let isInOrder = true;
  /** An entry that follows this one comes last. Undefined in a cycle, where that does not hold. */
  let lastId: string | null | undefined = null;

  function put(slot: Slot<Entry>, entry: Entry): void {
    listed[slot.index] = entry;
    log.note(slot.index);
  }

  function inOrder(): Entry[] {
    if (isInOrder) return listed;
    const before = listed;
    const placed = new Set<string | null>();
    let hasCycle = false;
    listed = [];
    for (const slot of orderByPredecessor(slots)) {
      const { id, after_id, entry } = slot;
      hasCycle ||= after_id !== null && slots.has(after_id) && !placed.has(after_id);
      placed.add(id);
      lastId = hasCycle ? undefined : id;
      if (entry) slot.index = listed.push(entry) - 1;
    }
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
      predecessors.add(after_id);
      isInOrder &&= known
        ? known.entry !== undefined &&
          known.after_id === after_id &&
          known.created_at === created_at
        : after_id === lastId && !predecessors.has(id);
      const slot = { id, after_id, created_at, entry, index: known?.index ?? listed.length };
      slots.set(id, slot);
      if (!isInOrder) return;
      if (!known) lastId = id;
      put(slot, entry);
    },
    list: (): Entry[] => [...inOrder()],
    changesSince: (last?: Changes<Entry>) => log.since(last, inOrder()),
  };
}
