import type { CallOptions } from "../process/deadline.ts";
import * as schemas from "../schemas/thread.ts";
import type { Runner } from "./runner.ts";

/** Who records: a fixed name for the integration, and its own id for the session. */
export interface Producer {
  source: string;
  externalId: string;
}

/** Whose thread it is, and where it belongs. */
export interface CreateThreadOptions extends Producer, CallOptions {
  /** Upload in the background, so that the thread takes records at once, even offline. */
  intent?: { organization: string; visibility: "private" | "organization" };
  /** Create a child thread. Without `worktrees` it has no checkouts. */
  parent?: { thread: string; name: string; worktrees?: "shared" | "isolated" };
}

export const producerFlags = ({ source, externalId }: Producer) => ({
  source,
  "external-id": externalId,
});

export function threadCommands(runner: Runner) {
  return {
    /** Safe to repeat: the same producer always gets the same thread. */
    createThread(options: CreateThreadOptions) {
      const { intent, parent } = options;
      const flags = {
        ...producerFlags(options),
        organization: intent?.organization,
        visibility: intent?.visibility,
        parent: parent?.thread,
        name: parent?.name,
        "shared-worktrees": parent?.worktrees === "shared",
        "isolated-worktrees": parent?.worktrees === "isolated",
      };
      return runner.ask({ name: "thread create", flags }, schemas.createdThread, options);
    },

    /** Opens the thread to the whole organization. */
    shareThread: (thread: string, options?: CallOptions) =>
      runner.ask(
        { name: "thread share", operands: [thread], flags: { visibility: "organization" } },
        schemas.sharedThread,
        options,
      ),

    /** Makes the thread private. People who were invited keep their access. */
    unshareThread: (thread: string, options?: CallOptions) =>
      runner.ask({ name: "thread unshare", operands: [thread] }, schemas.unsharedThread, options),

    /** Gives a result per address: one that fails does not fail the call. */
    invite: (thread: string, emails: readonly string[], options?: CallOptions) =>
      runner.ask(
        { name: "thread invite", operands: [thread], text: emails },
        schemas.threadInvitations,
        options,
      ),

    /** Access, link, upload, worktrees and the producer's next sequence number. */
    status: (thread: string, options: Producer & CallOptions) =>
      runner.ask(
        { name: "thread status", operands: [thread], flags: producerFlags(options) },
        schemas.threadStatus,
        options,
      ),

    /** Ends the current turn, whoever owns it. */
    stopThread: (thread: string, options?: CallOptions) =>
      runner.perform({ name: "thread stop", operands: [thread] }, options),

    /** Copies the thread as this computer has it. */
    forkThread: (thread: string, { name, ...options }: CallOptions & { name?: string } = {}) =>
      runner.ask(
        { name: "thread fork", operands: [thread], flags: { name } },
        schemas.forkedThread,
        options,
      ),

    /** Resets to the server's copy. What was not uploaded is lost unless it was forked first. */
    discardThread: (thread: string, options?: CallOptions) =>
      runner.perform(
        { name: "thread discard", operands: [thread], flags: { force: true } },
        options,
      ),

    /** Applies an isolated child's file changes to the thread `into`. */
    mergeThread: (child: string, into: string, options?: CallOptions) =>
      runner.perform({ name: "thread merge", operands: [child], flags: { into } }, options),

    /** The threads on this computer. */
    listThreads: (options?: CallOptions) =>
      runner.ask({ name: "thread list" }, schemas.threadList, options),
  };
}
