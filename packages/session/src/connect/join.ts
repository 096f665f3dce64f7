import type { Agent } from "@delta-bridge/acp-records";
import type { ThreadStatus } from "@delta-bridge/delta-cli";
import type { JoinOptions } from "../api.ts";
import type { Context } from "../context.ts";
import { producerOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { makePrivateDirectory } from "../device/state-directory.ts";
import { fetchFolder, type FetchedFolder } from "../files/joining.ts";
import { readThreadLink } from "../pasted.ts";
import { chosen } from "../privacy/choice.ts";
import { refusal } from "../problems.ts";
import { inertLine } from "../render/inert.ts";
import { untilAborted } from "../task.ts";
import { signedInAccount } from "./account.ts";
import { removeLeftovers, workspaceOf } from "./leftovers.ts";
import { audienceOf } from "./upload.ts";

const MAX_TITLE_LENGTH = 80;

/** A thread that was joined, and whose session is still to be opened. */
export interface Arrival {
  agent: Agent;
  binding: HeldBinding;
  /** Keeps syncing until the session has taken over. */
  folder: FetchedFolder | undefined;
}

export type HowToJoin = Pick<
  JoinOptions,
  "files" | "into" | "worktree" | "clone" | "trustBeforeStart"
> & {
  signal: AbortSignal;
};

/** The link stays the way to address the thread, since someone else's id may not resolve. */
const factsOf = ({ thread_id, title, url, visibility, access }: ThreadStatus, link: string) => ({
  threadId: thread_id,
  reference: link,
  isOwn: access.is_owner ?? access.state === "local_only",
  title: title ?? undefined,
  url: url ?? undefined,
  visibility: audienceOf(visibility) ?? "private",
});

async function newBinding(context: Context, signal: AbortSignal) {
  const { agent, source, store, delta } = context;
  const account = await signedInAccount(delta, signal);
  return {
    source,
    scope: (await context.scope()).key,
    store,
    account,
    agentName: agent.name,
    visibility: "private" as const,
    invited: [],
    privacy: chosen(undefined, context.givenPrivacy()),
  };
}

async function takesFiles({ worktrees }: ThreadStatus, { files = true, signal }: HowToJoin) {
  if (worktrees.status === "available" && worktrees.items.length === 0) return false;
  return typeof files === "function" ? untilAborted(files(signal), signal) : files;
}

/** Checks access, fetches the files, and only then replaces the chat. A failure before then leaves the chat as it was. */
export async function joinWithAgent(
  context: Context,
  thread: string,
  how: HowToJoin,
): Promise<Arrival> {
  const { agent, delta, bindings } = context;
  const { signal } = how;
  const link = readThreadLink(thread);
  if (!agent.startAfresh) {
    const cause = `${agent.name} cannot start a fresh chat in another folder.`;
    throw refusal("cannot_join", cause, `Update ${agent.name}, or follow the thread instead.`);
  }
  const fields = await newBinding(context, signal);
  const binding = await bindings.findOrCreate({ ...fields, role: "member", mode: "off" }, signal);
  let folder: FetchedFolder | undefined;
  try {
    const status = await delta.status(link, { ...producerOf(binding), signal });
    await binding.apply({ type: "thread_found", facts: factsOf(status, link) });

    const workspace = workspaceOf(context, binding);
    if (await takesFiles(status, how))
      folder = await fetchFolder(context, binding, { ...how, directory: how.into ?? workspace });
    // Without files the agent gets an empty folder: in the user's own, it would read their notes.
    else await makePrivateDirectory(workspace);
    const directory = folder?.tie.directory ?? workspace;

    signal.throwIfAborted();
    const title = inertLine(status.title ?? "").slice(0, MAX_TITLE_LENGTH) || "Delta thread";
    const fresh = await agent.startAfresh({ directory, title });
    const { chatId, conversationId } = fresh;
    await Promise.all([
      binding.note({ chatId, conversationId }),
      binding.apply({ type: "joined", workspace: { directory }, folder: folder?.tie }),
    ]);
    return { agent: fresh, binding, folder };
  } catch (error) {
    await folder?.undo();
    if (!(await removeLeftovers(context, binding))) await binding.discard();
    throw error;
  }
}

/** Checks access, and finds or makes the binding of a thread that is only followed. */
export async function joinAsFollower(context: Context, thread: string, signal: AbortSignal) {
  const { delta, bindings, source } = context;
  const link = readThreadLink(thread);
  const fields = await newBinding(context, signal);
  // Asking for a status takes a producer, and registers none.
  const facts = factsOf(await delta.status(link, { source, externalId: "follower", signal }), link);
  const chatId = `following:${facts.threadId}`;
  const binding = await bindings.findOrCreate(
    { ...fields, chatId, role: "follower", mode: "off" },
    signal,
  );
  await Promise.all([
    binding.apply({ type: "thread_found", facts }),
    binding.apply({ type: "joined" }),
  ]).catch(async (error: unknown) => {
    await binding.release();
    throw error;
  });
  return binding;
}
