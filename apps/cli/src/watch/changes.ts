import { isDeepStrictEqual } from "node:util";
import { createThreadView, type WatchEvent } from "@delta-bridge/delta-cli";
import type { Changes, Child, Item, Turn } from "@delta-bridge/delta-cli";
import { planOf, type Plan } from "@delta-bridge/session/render";

/** Something that the reader has not seen yet. */
export type Change =
  | { type: "item"; item: Item }
  /** The current plan has changed. `item` carries it, and is never reported as an item. */
  | { type: "plan"; entries: Plan; item: Item | undefined }
  | { type: "remove"; id: string }
  | { type: "subthread"; child: Child }
  | ({ type: "turn" } & Turn)
  /** The reader has caught up, at the start or after a lost connection. */
  | { type: "live"; threadId: string | undefined };

const withoutPlans = (items: readonly Item[]) =>
  new Map(items.filter((item) => !planOf(item)).map((item) => [item.id, item]));

/**
 * Turns a watch's frames into changes, in reading order. Every connection repeats the whole thread,
 * so a snapshot is compared with what was reported before.
 */
export function createChangeTracker(): (event: WatchEvent) => Change[] {
  const view = createThreadView();
  let latest: Changes<Item> | undefined;
  const reported: Item[] = [];
  /** The indexes in `reported` of the plans. The last one is the current plan. */
  const planIndexes: number[] = [];
  let children = view.children;
  let plan: Plan = [];
  let turn = view.turn;
  const knownChildren = new Set<string>();

  /** Compares only the items from the first one that has changed. */
  function itemChanges(): Change[] {
    latest = view.changesSince(latest);
    const { from, items } = latest;
    const before = withoutPlans(reported.splice(from));
    const after = withoutPlans(items);
    planIndexes.length = planIndexes.findLastIndex((index) => index < from) + 1;
    for (const item of items) {
      if (planOf(item)) planIndexes.push(reported.length);
      reported.push(item);
    }
    const removed = [...before.keys()].filter((id) => !after.has(id));
    const changed = [...after.values()].filter(
      (item) => !isDeepStrictEqual(item, before.get(item.id)),
    );
    return [
      ...removed.map((id) => ({ type: "remove" as const, id })),
      ...changed.map((item) => ({ type: "item" as const, item })),
      ...planChanges(reported[planIndexes.at(-1) ?? -1]),
    ];
  }

  function planChanges(item: Item | undefined): Change[] {
    const before = plan;
    plan = (item && planOf(item)) ?? [];
    return isDeepStrictEqual(plan, before) ? [] : [{ type: "plan", entries: plan, item }];
  }

  /** Reports each subthread once. A subagent is skipped, since its tool call is printed. */
  function subthreadChanges(): Change[] {
    if (children === view.children) return [];
    children = view.children;
    const added = children.filter(
      ({ kind, thread_id }) => kind === "subthread" && !knownChildren.has(thread_id),
    );
    for (const { thread_id } of added) knownChildren.add(thread_id);
    return added.map((child) => ({ type: "subthread", child }));
  }

  function turnChanges(next: Turn): Change[] {
    const isNew =
      next.state !== turn.state || (next.state !== "idle" && next.turn_id !== turn.turn_id);
    turn = next;
    return isNew ? [{ type: "turn", ...next }] : [];
  }

  let isTurnKnown = false;
  return (event) => {
    view.apply(event);
    // A fresh view says `idle` until its first turn frame, which must not read as a turn's end.
    if (event.type === "ready" || event.type === "turn") isTurnKnown = event.type === "turn";
    if (!view.live) return [];
    const changes = [
      ...itemChanges(),
      ...subthreadChanges(),
      ...(isTurnKnown ? turnChanges(view.turn) : []),
    ];
    return event.type === "live"
      ? [...changes, { type: "live", threadId: view.threadId }]
      : changes;
  };
}
