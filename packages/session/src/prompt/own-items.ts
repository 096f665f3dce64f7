import type { Context } from "../context.ts";
import { threadOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { snapshotOf } from "../receive/snapshot.ts";
import type { Watcher } from "../receive/watcher.ts";
import { createTask } from "../task.ts";
import { activityIn, idsIn } from "./activity.ts";
import type { Inbox } from "./inbox.ts";

/**
 * A watch hides only the present producer's items, so after a new id the agent would be told its own
 * words as a teammate's. They are found as those that a watch under the former id hides.
 */
export function findOwnItems(
  context: Context,
  { binding, watcher, inbox }: { binding: HeldBinding; watcher: Watcher; inbox: Inbox },
) {
  const { source } = binding.value;
  let isBusy = false;

  async function find(signal: AbortSignal) {
    for (const producerId of binding.value.formerProducers ?? []) {
      // Read first, so that whatever a teammate adds meanwhile is in the other view too.
      const all = watcher.view ? activityIn(watcher.view) : [];
      const producer = { source, externalId: producerId };
      const others = idsIn(
        await snapshotOf(context.delta, threadOf(binding), { producer, signal }),
      );
      await inbox.skip(all.filter(({ id }) => !others.has(id)));
      await binding.apply({ type: "own_items_known", producerId });
    }
  }
  const task = createTask(find, (error) => context.log.error("context", error));

  watcher.onFrame(({ type }) => {
    if (type !== "live" || !binding.value.formerProducers?.length) return;
    isBusy = true;
    void task.start().then(() => {
      isBusy = false;
      context.changed();
    });
  });
  return { isBusy: () => isBusy, stop: () => task.stop() };
}
