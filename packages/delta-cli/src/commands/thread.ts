import { DeltaCliError } from "../error.ts";
import * as schemas from "../schemas/thread.ts";
import type { ThreadCalls } from "../types/client.ts";
import type { Producer } from "../types/thread.ts";
import type { Runner } from "./runner.ts";

export const producerFlags = ({ source, externalId }: Producer) => ({
  source,
  "external-id": externalId,
});

export function threadCommands(runner: Runner): ThreadCalls {
  return {
    createThread(options) {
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

    shareThread: (thread, options) =>
      runner.ask(
        { name: "thread share", operands: [thread], flags: { visibility: "organization" } },
        schemas.sharedThread,
        options,
      ),

    unshareThread: (thread, options) =>
      runner.ask({ name: "thread unshare", operands: [thread] }, schemas.unsharedThread, options),

    invite: (thread, emails, options) =>
      runner.ask(
        { name: "thread invite", operands: [thread], text: emails },
        schemas.threadInvitations,
        options,
      ),

    status: (thread, options) =>
      runner.ask(
        { name: "thread status", operands: [thread], flags: producerFlags(options) },
        schemas.threadStatus,
        options,
      ),

    stopThread: (thread, options) =>
      runner.perform({ name: "thread stop", operands: [thread] }, options),

    forkThread: (thread, { name, ...options } = {}) =>
      runner.ask(
        { name: "thread fork", operands: [thread], flags: { name } },
        schemas.forkedThread,
        options,
      ),

    discardThread: (thread, options) =>
      runner.perform(
        { name: "thread discard", operands: [thread], flags: { force: true } },
        options,
      ),

    mergeThread: (child, into, options) =>
      runner.perform({ name: "thread merge", operands: [child], flags: { into } }, options),

    listThreads: (options) => runner.ask({ name: "thread list" }, schemas.threadList, options),

    searchThreads: (terms, { scope, limit, ...options } = {}) =>
      runner.ask(
        { name: "thread search", flags: { scope, limit }, text: terms },
        schemas.searchHits,
        options,
      ),

    async openInApp(link, options) {
      // `delta open` takes anything else for a path on this computer.
      if (!/^(?:https|delta):\/\//i.test(link)) {
        const message = "Only a thread's link can be opened in Delta";
        throw new DeltaCliError(message, { code: "invalid_reference" });
      }
      await runner.perform({ name: "open", operands: [link], isPlain: true }, options);
    },
  };
}
