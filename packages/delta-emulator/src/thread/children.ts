import type { Context } from "../computer/context.ts";
import { copyWorktrees } from "../worktree/copies.ts";
import { changeThread, type Thread } from "./access.ts";
import { canonicalId, childKey, childReference, keyOf } from "./ids.ts";
import { newThread, threadLedger, type Parent } from "./state.ts";

export interface ChildOptions extends Pick<Parent, "name" | "kind" | "worktrees"> {
  /** The same identity under the same parent is the same child. */
  identity: string;
}

export function createChild(context: Context, thread: Thread, options: ChildOptions) {
  const { identity, ...details } = options;
  const { state } = thread;
  const step = keyOf(identity).slice(0, 8);
  const key = childKey(state.key, step);
  const parent: Parent = {
    ...details,
    key: state.key,
    rootKey: state.parent?.rootKey ?? state.key,
    steps: [...(state.parent?.steps ?? []), step],
  };

  const { version } = threadLedger(context.server, key).commit((existing) => {
    if (existing) return { state: existing };
    const isIsolated = parent.worktrees === "isolated";
    const worktrees = isIsolated ? copyWorktrees(context, state.worktrees, key) : [];
    return { state: { ...newThread(context, key), title: parent.name, parent, worktrees } };
  });
  changeThread(context, thread, (state) => ({
    state: { ...state, children: [...new Set([...state.children, key])] },
  }));
  return { thread_id: canonicalId(key), created: version === 1, reference: childReference(parent) };
}
