import { requireOrganization } from "../account/organizations.ts";
import { invite, requireFewEnough } from "../account/people.ts";
import type { Command } from "../cli/command.ts";
import { requireConnection, type Context } from "../computer/context.ts";
import { requireSettled } from "../computer/slow-threads.ts";
import { changeThread, openThread, requireOwner, type Thread } from "../thread/access.ts";
import { changeAudience } from "../thread/audience.ts";
import { shareId, shareUrl } from "../thread/ids.ts";
import type { ThreadState, Upload } from "../thread/state.ts";

function openOwnThread(context: Context, reference: string): Thread {
  requireConnection(context);
  const thread = openThread(context, reference);
  requireOwner(context, thread.state);
  return thread;
}

/** Uploads now: to the intent's organization, or else privately to the selected one. */
const finishedUpload = (context: Context, { upload }: ThreadState): Upload => ({
  organizationId: requireOrganization(context, upload?.organizationId).id,
  visibility: upload?.visibility ?? "private",
  doneAt: Date.now(),
});

const linkTo = ({ id, state }: Thread) => ({
  thread_id: id,
  share_id: shareId(state.key),
  url: shareUrl(state.key),
});

export const threadShare: Command = {
  positionals: ["THREAD"],
  options: { visibility: ["organization"] },
  required: ["visibility"],
  run(context, args) {
    const thread = openOwnThread(context, args.get("THREAD"));
    requireSettled(context, thread.state.key, "thread share");
    changeThread(context, thread, (state) => {
      state.upload = finishedUpload(context, state);
      changeAudience(context, state, "organization");
      return { state };
    });
    return { operation: "shared", ...linkTo(thread) };
  },
};

export const threadInvite: Command = {
  positionals: ["THREAD", "EMAIL..."],
  run(context, args) {
    const thread = openOwnThread(context, args.get("THREAD"));
    requireSettled(context, thread.state.key, "thread invite");
    const emails = args.positionals.slice(1);
    requireFewEnough(context, emails);
    const { results } = changeThread(context, thread, (state) => {
      const { members, results } = invite(state.members, emails);
      return { state: { ...state, members, upload: finishedUpload(context, state) }, results };
    });
    return { operation: "invited", ...linkTo(thread), results };
  },
};

export const threadUnshare: Command = {
  positionals: ["THREAD"],
  run(context, args) {
    const thread = openOwnThread(context, args.get("THREAD"));
    changeThread(context, thread, (state) => {
      changeAudience(context, state, "private");
      return { state };
    });
    return { operation: "unshared", thread_id: thread.id, visibility: "private" };
  },
};
