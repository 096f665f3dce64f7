import { requireOrganization } from "../account/organizations.ts";
import { emailOf } from "../account/people.ts";
import type { Arguments } from "../cli/arguments.ts";
import type { Command } from "../cli/command.ts";
import { requireConnection, type Context } from "../computer/context.ts";
import { CommandError, UsageError } from "../errors.ts";
import { listFolder } from "../storage/files.ts";
import { canSee, changeThread, isOnComputer, openThread, uploadTime } from "../thread/access.ts";
import { canonicalId, keyOf, shareId, shareUrl } from "../thread/ids.ts";
import { describeProducer, producerFrom } from "../thread/producer.ts";
import { producerOptions, producerRequired } from "../thread/producer.ts";
import { isUploaded, threadLedger, threadsFolder } from "../thread/state.ts";
import type { ThreadState, Upload } from "../thread/state.ts";
import { endTurn } from "../thread/turns.ts";
import { checkoutsOf } from "../worktree/checkouts.ts";

export const threadContract: Command = {
  anonymous: true,
  run: ({ settings }) => ({ operation: "contract", ...settings.contract }),
};

function uploadIntent(context: Context, args: Arguments): Upload | null {
  if (!args.has("organization")) {
    if (args.has("visibility")) throw new UsageError("--visibility needs --organization");
    return null;
  }
  return {
    organizationId: requireOrganization(context, args.get("organization")).id,
    visibility: args.optional("visibility") === "organization" ? "organization" : "private",
    doneAt: uploadTime(context),
  };
}

const newThread = ({ user, home }: Context, key: string): ThreadState => ({
  key,
  owner: user,
  home,
  createdAt: Date.now(),
  title: "Recorded conversation",
  upload: null,
  members: [emailOf(user)],
  worktrees: [],
  producers: {},
});

export const threadCreate: Command = {
  options: { ...producerOptions, organization: "text", visibility: ["private", "organization"] },
  required: producerRequired,
  run(context, args) {
    const intent = uploadIntent(context, args);
    const key = keyOf(context.home, context.user, producerFrom(args).key);
    const { version } = threadLedger(context.server, key).commit(
      (state = newThread(context, key)) => {
        state.upload ??= intent;
        if (intent && intent.organizationId !== state.upload?.organizationId) {
          const message = "the thread already uploads to another organization";
          throw new CommandError("organization_mismatch", message);
        }
        if (state.upload) state.upload.doneAt ??= uploadTime(context);
        return { state };
      },
    );
    return { operation: "created", thread_id: canonicalId(key), created: version === 1 };
  },
};

function describeUpload({ organizationId, doneAt }: Upload, uploaded: boolean) {
  const unfinished = doneAt === null ? "queued" : "uploading";
  return uploaded
    ? { state: "uploaded", organization_id: null, error: null }
    : { state: unfinished, organization_id: organizationId, error: null };
}

export const threadStatus: Command = {
  positionals: ["THREAD"],
  options: producerOptions,
  required: producerRequired,
  run(context, args) {
    const { id, state } = openThread(context, args.get("THREAD"));
    const uploaded = isUploaded(state);
    return {
      operation: "status",
      thread_id: id,
      title: state.title,
      url: uploaded ? shareUrl(state.key) : null,
      visibility: uploaded ? state.upload?.visibility : null,
      upload: state.upload && describeUpload(state.upload, uploaded),
      access: uploaded
        ? { state: "granted", is_owner: state.owner === context.user }
        : { state: "local_only", is_owner: null },
      worktrees: {
        status: "available",
        items: state.worktrees.map(({ reference }) => ({
          reference,
          checkouts: checkoutsOf(context, reference),
        })),
      },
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

export const threadList: Command = {
  pretty: true,
  run: (context) =>
    listFolder(threadsFolder(context.server))
      .flatMap((key) => threadLedger(context.server, key).read() ?? [])
      .filter((state) => isOnComputer(context, state) && canSee(context, state))
      .map((state) => ({
        id: canonicalId(state.key),
        name: state.title,
        join_id: isUploaded(state) ? shareId(state.key) : null,
        archived: false,
      })),
};
