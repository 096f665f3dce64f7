import { canonicalId, childReference } from "./ids.ts";
import { threadLedger, type ThreadLedger, type ThreadState } from "./state.ts";
import { runningTurn } from "./turns.ts";

/**
 * A stored state, with what a child inherits from its parent: the audience, and shared worktrees.
 */
export function withInherited(server: string, state: ThreadState): ThreadState {
  if (!state.parent) return state;
  const parent = currentState(server, threadLedger(server, state.parent.key));
  const { owner, home, upload, members, visitors, revoked } = parent;
  const { worktrees } = state.parent.worktrees === "shared" ? parent : state;
  return { ...state, owner, home, upload, members, visitors, revoked, worktrees };
}

/** The latest state of a thread, which must exist. */
export const currentState = (server: string, ledger: ThreadLedger): ThreadState =>
  withInherited(server, ledger.stateAt(ledger.version()));

/** The ledgers of a thread and of those above it. */
export function ancestryOf(server: string, { key, parent }: ThreadState): ThreadLedger[] {
  const above = parent && threadLedger(server, parent.key).read();
  return [threadLedger(server, key), ...(above ? ancestryOf(server, above) : [])];
}

/** A thread's children at any depth, each followed by its own descendants. */
export const descendantsOf = (server: string, { children }: ThreadState): ThreadState[] =>
  children
    .flatMap((key) => threadLedger(server, key).read() ?? [])
    .flatMap((child) => [child, ...descendantsOf(server, child)]);

/** A child as watch frames show one. */
export const describeChild = (child: ThreadState) => ({
  thread_id: canonicalId(child.key),
  reference: child.parent && childReference(child.parent),
  kind: child.parent?.kind,
  name: child.parent?.name,
  status: runningTurn(child) ? "running" : (child.outcome ?? "unknown"),
});
