import type { Command } from "../cli/command.ts";
import { requireConnection, type Context } from "../computer/context.ts";
import { requireSettled } from "../computer/slow-threads.ts";
import { CommandError } from "../errors.ts";
import { discardPending, forkThread } from "../offline/resolve.ts";
import { describeUpload, localState } from "../offline/status.ts";
import { changeThread, openThread } from "../thread/access.ts";
import { childUrl } from "../thread/ids.ts";
import { describeProducer, producerFrom } from "../thread/producer.ts";
import { producerOptions, producerRequired } from "../thread/producer.ts";
import { isUploaded, urlOf } from "../thread/state.ts";
import type { ThreadState } from "../thread/state.ts";
import { endTurn } from "../thread/turns.ts";
import { checkoutsOf } from "../worktree/checkouts.ts";
import { mergeCopies } from "../worktree/copies.ts";

export const threadContract: Command = {
  anonymous: true,
  run: ({ settings }) => ({ operation: "contract", ...settings.contract }),
};

function describeWorktrees(context: Context, { worktrees }: ThreadState) {
  const { worktreesUnavailable } = context.settings;
  if (worktreesUnavailable) {
    const retryable = worktreesUnavailable === "retryable";
    const error = { code: "failed", reason: "storage", message: "unreadable", retryable };
    return { status: "unavailable", error };
  }
  const items = worktrees.map(({ reference }) => ({
    reference,
    checkouts: checkoutsOf(context, reference),
  }));
  return { status: "available", items };
}

export const threadStatus: Command = {
  positionals: ["THREAD"],
  options: producerOptions,
  required: producerRequired,
  run(context, args) {
    const thread = openThread(context, args.get("THREAD"));
    requireSettled(context, thread.state.key, "thread status");
    const state = localState(context, thread);
    const uploaded = isUploaded(state);
    const hasChildLinks = context.settings.childLinks === "reported";
    return {
      operation: "status",
      thread_id: thread.id,
      title: state.title,
      url: state.parent && uploaded && hasChildLinks ? childUrl(state.parent) : urlOf(state),
      visibility: uploaded ? state.upload?.visibility : null,
      upload: describeUpload(context, state),
      access: uploaded
        ? { state: "granted", is_owner: state.owner === context.user }
        : { state: "local_only", is_owner: null },
      worktrees: describeWorktrees(context, state),
      producer: describeProducer(state, producerFrom(args)),
    };
  },
};

export const threadStop: Command = {
  positionals: ["THREAD"],
  run(context, args) {
    requireConnection(context);
    const thread = openThread(context, args.get("THREAD"));
    changeThread(context, thread, (state) => ({
      state,
      events: endTurn(state, context.settings.stopStatus),
    }));
    return { operation: "stopped", thread_id: thread.id };
  },
};

export const threadFork: Command = {
  positionals: ["THREAD"],
  options: { name: "text" },
  pretty: true,
  run: (context, args) =>
    forkThread(context, openThread(context, args.get("THREAD")), args.optional("name")),
};

export const threadDiscard: Command = {
  positionals: ["THREAD"],
  flags: ["force"],
  run(context, args) {
    if (!args.has("force")) {
      throw new CommandError("invalid_invocation", "discarding cannot be undone; pass --force");
    }
    const thread = openThread(context, args.get("THREAD"));
    discardPending(context, thread);
    return { operation: "discarded", thread_id: thread.id };
  },
};

export const threadMerge: Command = {
  positionals: ["CHILD"],
  options: { into: "text" },
  required: ["into"],
  run(context, args) {
    requireConnection(context);
    const target = openThread(context, args.get("into"));
    mergeCopies(context, openThread(context, args.get("CHILD")), target);
    return { operation: "merged", thread_id: target.id };
  },
};
