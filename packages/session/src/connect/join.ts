import type { Agent } from "@delta-bridge/acp-records";
import type { Mount, ThreadStatus } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { producerOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { makePrivateDirectory } from "../device/state-directory.ts";
import { mountThread, workingDirectoryOf } from "../files/thread-files.ts";
import { folderTrust } from "../files/trust/index.ts";
import { readThreadLink } from "../pasted.ts";
import { chosen } from "../privacy/choice.ts";
import { explain, refusal, SessionError } from "../problems.ts";
import { createTrustGate } from "../prompt/trust-gate.ts";
import { inertLine } from "../render/inert.ts";
import { signedInAccount } from "./account.ts";
import { removeLeftovers, workspaceOf } from "./leftovers.ts";
import { audienceOf } from "./upload.ts";

const MAX_TITLE_LENGTH = 80;

/** A thread that was joined, and whose session is still to be opened. */
export interface Arrival {
  agent: Agent;
  binding: HeldBinding;
  /** Keeps the files in place until the session has a mount of its own. */
  mount: Mount | undefined;
}

interface HowToJoin {
  files: boolean;
  trustBeforeStart: boolean | undefined;
  signal: AbortSignal;
}

async function requireTrust(context: Context, directory: string, signal: AbortSignal) {
  const decision = await createTrustGate(context, () => directory).check(signal);
  signal.throwIfAborted();
  if (decision?.kind !== "refuse") return;
  throw refusal("not_trusted", decision.message, "Or join without the files.");
}

/** The link stays the way to address the thread, since someone else's id may not resolve. */
const factsOf = ({ thread_id, title, url, visibility }: ThreadStatus, link: string) => ({
  threadId: thread_id,
  reference: link,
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

function mountFailure(error: unknown): never {
  const { code, cause } = explain(error);
  if (code === "cancelled") throw error;
  throw new SessionError(
    {
      code: "mount_failed",
      cause: `The thread's files could not be mounted. ${cause}`,
      cure: "Try again, or join without the files.",
    },
    { cause: error },
  );
}

/** Checks access, mounts, and only then replaces the chat. A failure before then leaves the chat as it was. */
export async function joinWithAgent(
  context: Context,
  thread: string,
  { files, trustBeforeStart, signal }: HowToJoin,
): Promise<Arrival> {
  const { agent, delta, bindings, stateDirectory } = context;
  const link = readThreadLink(thread);
  if (!agent.startAfresh) {
    const cause = `${agent.name} cannot start a fresh chat in another folder.`;
    throw refusal("cannot_join", cause, `Update ${agent.name}, or follow the thread instead.`);
  }
  const fields = await newBinding(context, signal);
  const binding = await bindings.findOrCreate({ ...fields, role: "member", mode: "off" }, signal);
  const mounting = new AbortController();
  const cancelMount = () => mounting.abort();
  let mount;
  try {
    const status = await delta.status(link, { ...producerOf(binding), signal });
    await binding.apply({ type: "thread_found", facts: factsOf(status, link) });

    // Without holding prompts, nothing could keep one from running in a folder that is gone.
    const hasFiles = status.worktrees.status !== "available" || status.worktrees.items.length > 0;
    if (files && hasFiles && agent.holdPrompts) {
      signal.throwIfAborted();
      signal.addEventListener("abort", cancelMount);
      mount = await mountThread(delta, binding, { signal: mounting.signal, join: true }).catch(
        mountFailure,
      );
    }
    // Without files the agent gets an empty folder: in the user's own, it would read their notes.
    const directory = mount ? workingDirectoryOf(mount.ready) : workspaceOf(context, binding);
    if (mount) await folderTrust({ stateDirectory, directory }).guard({ trustCurrent: false });
    else await makePrivateDirectory(directory);
    if (trustBeforeStart) await requireTrust(context, directory, signal);

    signal.throwIfAborted();
    signal.removeEventListener("abort", cancelMount);
    const title = inertLine(status.title ?? "").slice(0, MAX_TITLE_LENGTH) || "Delta thread";
    const fresh = await agent.startAfresh({ directory, title });
    const workspace = { directory, isMounted: mount !== undefined };
    const { chatId, conversationId } = fresh;
    await Promise.all([
      binding.note({ chatId, conversationId }),
      binding.apply({ type: "joined", workspace }),
    ]);
    return { agent: fresh, binding, mount };
  } catch (error) {
    await mount?.stop();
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
