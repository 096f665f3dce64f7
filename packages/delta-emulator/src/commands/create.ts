import { requireOrganization } from "../account/organizations.ts";
import type { Arguments } from "../cli/arguments.ts";
import type { Command } from "../cli/command.ts";
import type { Context } from "../computer/context.ts";
import { beginSlowly } from "../computer/slow-threads.ts";
import { CommandError, UsageError } from "../errors.ts";
import { attemptUpload, queueUpload } from "../offline/first-upload.ts";
import { openThread } from "../thread/access.ts";
import { createChild } from "../thread/children.ts";
import { canonicalId, keyOf } from "../thread/ids.ts";
import { producerFrom, producerOptions, producerRequired } from "../thread/producer.ts";
import { newThread, threadLedger, type Parent, type Upload } from "../thread/state.ts";

function uploadIntent(context: Context, args: Arguments): Upload | null {
  if (!args.has("organization")) {
    if (args.has("visibility")) throw new UsageError("--visibility needs --organization");
    return null;
  }
  return {
    organizationId: requireOrganization(context, args.get("organization")).id,
    visibility: args.optional("visibility") === "organization" ? "organization" : "private",
    doneAt: null,
  };
}

function childWorktrees(args: Arguments): Parent["worktrees"] {
  const [first, second] = (["shared", "isolated"] as const).filter((kind) =>
    args.has(`${kind}-worktrees`),
  );
  if (second)
    throw new UsageError("--shared-worktrees and --isolated-worktrees exclude each other");
  return first ?? "none";
}

function createSubagent(context: Context, args: Arguments): object {
  if (args.has("organization") || args.has("visibility")) {
    throw new UsageError("a child has its parent's organization and visibility");
  }
  const child = {
    identity: producerFrom(args).key,
    name: args.get("name"),
    kind: "subagent",
    worktrees: childWorktrees(args),
  } as const;
  const parent = openThread(context, args.get("parent"));
  return { operation: "created", ...createChild(context, parent, child) };
}

const childFlags = ["shared-worktrees", "isolated-worktrees"];

export const threadCreate: Command = {
  options: {
    ...producerOptions,
    organization: "text",
    visibility: ["private", "organization"],
    parent: "text",
    name: "text",
  },
  flags: childFlags,
  required: producerRequired,
  run(context, args) {
    if (["parent", "name", ...childFlags].some((name) => args.has(name))) {
      return createSubagent(context, args);
    }
    const intent = uploadIntent(context, args);
    const key = keyOf(context.home, context.user, producerFrom(args).key);
    const { version } = threadLedger(context.server, key).commit(
      (state = newThread(context, key)) => {
        state.upload ??= intent;
        if (intent && intent.organizationId !== state.upload?.organizationId) {
          const message = "the thread already uploads to another organization";
          throw new CommandError("organization_mismatch", message);
        }
        state.upload &&= attemptUpload(context, { ...state.upload, error: undefined });
        if (state.upload?.doneAt === null) queueUpload(context, key);
        return { state };
      },
    );
    if (version === 1) beginSlowly(context, key);
    return { operation: "created", thread_id: canonicalId(key), created: version === 1 };
  },
};
