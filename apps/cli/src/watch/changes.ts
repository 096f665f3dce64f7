import { isDeepStrictEqual } from "node:util";
import { createThreadView, type WatchEvent } from "@delta-bridge/delta-cli";
import type { Child, Item, Turn } from "@delta-bridge/delta-cli";
import { planOf, splitPlan, type Plan } from "@delta-bridge/session/render";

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

/**
 * Turns a watch's frames into changes, in reading order. Every connection repeats the whole thread,
 * so a snapshot is compared with what was reported before.
 */
export function createChangeTracker(): (event: WatchEvent) => Change[] {
  const view = createThreadView();
  let reported = new Map<string, Item>();
  let plan: Plan = [];
  let turn = view.turn;
  const knownChildren = new Set<string>();

  function itemChanges(): Change[] {
    const { current, others } = splitPlan(view.items());
    const before = reported;
    reported = new Map(others.map((item) => [item.id, item]));
    const removed = [...before.keys()].filter((id) => !reported.has(id));
    const changed = others.filter((item) => !isDeepStrictEqual(item, before.get(item.id)));
    return [
      ...removed.map((id) => ({ type: "remove" as const, id })),
      ...changed.map((item) => ({ type: "item" as const, item })),
      ...planChanges(current),
    ];
  }

  function planChanges(item: Item | undefined): Change[] {
    const before = plan;
    plan = (item && planOf(item)) ?? [];
    return isDeepStrictEqual(plan, before) ? [] : [{ type: "plan", entries: plan, item }];
  }

  /** Each subthread once. A subagent already shows, as the call that started it. */
  function subthreadChanges(): Change[] {
    const added = view.children.filter(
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
    // A fresh view is idle until told otherwise, which is no news about the turn.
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
