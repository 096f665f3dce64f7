import type { Item, Producer, ThreadView } from "@delta-bridge/delta-cli";
import { backoffMs } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { threadOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { holdsRecords } from "../lifecycle.ts";
import { snapshotOf } from "../receive/snapshot.ts";
import type { Watcher } from "../receive/watcher.ts";
import { createTask } from "../task.ts";
import { idsIn } from "./activity.ts";
import type { Inbox } from "./inbox.ts";

const BACKOFF = { firstRetryMs: 200, maxRetryMs: 30_000 };

/**
 * Delta does not promise that an author's id is their account's. So a message also counts as the
 * user's if the whole thread has it, and the watch that hides this chat's own items does not.
 */
export function isOwnMessage(
  { id, author }: Pick<Item, "id" | "author">,
  whole: ThreadView | undefined,
  chat: { binding: HeldBinding; watcher: Watcher } | undefined,
): boolean {
  if (!chat) return false;
  if (author?.user_id === chat.binding.value.account.id) return true;
  const isIn = (view: ThreadView | undefined) =>
    view?.live ? view.items().some((item) => item.id === id) : undefined;
  return isIn(whole) === true && isIn(chat.watcher.view) === false;
}

/**
 * A watch hides only the present producer's items, so after a new id the agent would be told its own
 * words as a teammate's. They are found as those that a watch under the former id hides.
 */
export function findOwnItems(
  context: Context,
  { binding, watcher, inbox }: { binding: HeldBinding; watcher: Watcher; inbox: Inbox },
) {
  const { delta, clock, log, changed } = context;
  const { source } = binding.value;
  const unknown = () => binding.value.formerProducers ?? [];
  /** Once an earlier producer's turn has ended, nothing more of it can arrive. */
  const canLook = () => watcher.view?.live === true && !holdsRecords(binding.value);
  let isBusy = false;
  let isStopped = false;

  async function find(producerId: string, signal: AbortSignal) {
    const idsFor = async (producer?: Producer) =>
      idsIn(await snapshotOf(delta, threadOf(binding), { producer, signal }));
    // Read first, so that whatever a teammate adds meanwhile is in the other view too.
    const all = await idsFor();
    const others = await idsFor({ source, externalId: producerId });
    await inbox.skip([...all].filter((id) => !others.has(id)));
    await binding.apply({ type: "own_items_known", producerId });
  }

  async function findAll(signal: AbortSignal) {
    for (let failures = 1; canLook() && unknown().length > 0; failures++) {
      isBusy = true;
      try {
        for (let next; canLook() && (next = unknown()[0]);) await find(next, signal);
        return;
      } catch (error) {
        signal.throwIfAborted();
        log.error("context", error);
      } finally {
        isBusy = false;
        changed();
      }
      await clock.sleep(backoffMs(failures, BACKOFF), signal);
    }
  }
  const task = createTask(findAll, (error) => log.error("context", error));

  context.onChanged(() => {
    if (!isStopped && unknown().length > 0 && canLook()) void task.start();
  });
  return {
    isBusy: () => isBusy,
    stop() {
      isStopped = true;
      return task.stop();
    },
  };
}
