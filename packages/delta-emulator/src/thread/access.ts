import { existsSync } from "node:fs";
import { join } from "node:path";
import { organizationsOf } from "../account/organizations.ts";
import { emailOf } from "../account/people.ts";
import { requireConnection, type Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { catchUp } from "../offline/knowledge.ts";
import { replaceFile } from "../storage/files.ts";
import type { Commit } from "../storage/ledger.ts";
import { noteVisit } from "./audience.ts";
import { currentState, withInherited } from "./family.ts";
import { canonicalId, parseReference } from "./ids.ts";
import { isUploaded, threadLedger, urlOf } from "./state.ts";
import { changesConversation, type ThreadEvent } from "./events.ts";
import type { ThreadLedger, ThreadState } from "./state.ts";
import { sweepWatches } from "./watches.ts";

/** A thread that the user may read and write. */
export interface Thread {
  id: string;
  ledger: ThreadLedger;
  /** As it was when opened. */
  state: ThreadState;
}

const notVisible = () =>
  new CommandError("not_visible", "the thread does not exist, or you have no access to it");

const openedMark = ({ home }: Context, { key, parent }: ThreadState) =>
  join(home, "opened", parent?.rootKey ?? key);

export const isOnComputer = (context: Context, state: ThreadState): boolean =>
  state.home === context.home || existsSync(openedMark(context, state));

export function canSee(context: Context, state: ThreadState): boolean {
  if (!isUploaded(state)) return state.home === context.home && state.owner === context.user;
  const email = emailOf(context.user);
  if (state.members.includes(email)) return true;
  if (state.revoked.includes(email)) return false;
  if (state.visitors?.includes(email) || state.upload?.visibility === "unlisted") return true;
  return (
    state.upload?.visibility === "organization" &&
    organizationsOf(context).some(({ id }) => id === state.upload?.organizationId)
  );
}

export function requireAccess(context: Context, state: ThreadState): void {
  if (canSee(context, state)) return;
  if (state.home !== context.home) throw notVisible();
  throw new CommandError("wrong_account", "the thread belongs to another account");
}

/** Throws unless the user may change who sees the thread. */
export function requireOwner({ user }: Context, { owner, parent }: ThreadState): void {
  if (parent) throw new CommandError("invalid_reference", "a child has its parent's audience");
  if (owner === user) return;
  throw new CommandError("failed", "only the owner can change who sees a thread", {
    reason: "not_owner",
  });
}

function knowsCanonicalId(context: Context, state: ThreadState): boolean {
  const { foreignIds } = context.settings;
  if (state.parent) return false;
  if (state.home === context.home) return true;
  if (!isUploaded(state)) return false;
  if (state.owner === context.user || foreignIds === "always") return true;
  return foreignIds === "once-opened" && isOnComputer(context, state);
}

/** Resolves a THREAD argument and checks the user's access. */
export function openThread(context: Context, text: string): Thread {
  const invalid = () => new CommandError("invalid_reference", `unknown thread: ${text}`);
  const reference = parseReference(text);
  if (!reference) throw invalid();
  if (reference.key === undefined) throw notVisible();

  const ledger = threadLedger(context.server, reference.key);
  sweepWatches(context.server, ledger);
  const state = ledger.version() > 0 ? currentState(context.server, ledger) : undefined;
  if (reference.form === "canonical") {
    if (!state || !knowsCanonicalId(context, state)) throw invalid();
  } else if (!state || (reference.form === "share" && !urlOf(state))) throw notVisible();
  requireAccess(context, state);

  if (!isOnComputer(context, state)) {
    requireConnection(context);
    replaceFile(openedMark(context, state), "");
  }
  noteVisit(context, state);
  catchUp(context, state);
  return { id: canonicalId(state.key), ledger, state };
}

/**
 * Commits a change. Access is checked inside the commit, so that it cannot be revoked in between.
 */
export function changeThread<Result extends Commit<ThreadState, ThreadEvent>>(
  context: Context,
  thread: Thread,
  decide: (state: ThreadState) => Result,
): Result & { version: number } {
  return thread.ledger.commit((stored = thread.state) => {
    const state = withInherited(context.server, stored);
    requireAccess(context, state);
    const result = decide(state);
    if (result.events?.some(changesConversation)) {
      const { changes } = state;
      result.state.changes = { ...changes, [context.home]: (changes?.[context.home] ?? 0) + 1 };
    }
    return result;
  });
}
