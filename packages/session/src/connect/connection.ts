import type { AgentEvent } from "@delta-bridge/acp-records";
import type { IsolatedFiles } from "../api.ts";
import type { Context } from "../context.ts";
import { threadOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { openFiles, type Files } from "../files/chat-files.ts";
import { createIsolations } from "../files/isolate.ts";
import { wanted, type LifecycleEvent } from "../lifecycle.ts";
import { explain, type Problem } from "../problems.ts";
import { openInbox } from "../prompt/inbox.ts";
import { findOwnItems } from "../prompt/own-items.ts";
import { createPromptGate } from "../prompt/waiting.ts";
import { createDisplay } from "../receive/display.ts";
import { createPresence } from "../receive/presence.ts";
import { createTakeover } from "../receive/takeover.ts";
import { createConsent } from "../record/consent.ts";
import { openRenewableWriter, type Renewal } from "../record/renewal.ts";
import { guardAccount } from "./account.ts";
import { superviseConflict } from "./conflict.ts";
import { createThread } from "./create-thread.ts";
import { healAtPrompts } from "./healing.ts";
import { trackUpload } from "./upload.ts";
import { pursueWishes } from "./wishes.ts";

export type Connection = Awaited<ReturnType<typeof openConnection>>;

/** The mounts of subagents that work in copies of the files. */
interface Isolations {
  add(options: {
    parent: string;
    child: string;
    owner: string;
    signal: AbortSignal;
  }): Promise<IsolatedFiles>;
  close(): Promise<unknown>;
}

/** Creates the parts of a connection, in the order of their dependencies. None is started yet. */
async function buildParts(context: Context, binding: HeldBinding, files: Files) {
  const account = guardAccount(context.delta, binding.value.account, binding.isNew);
  context.useThread(binding, files);
  const isolations: Isolations = createIsolations(context.delta);
  const display = createDisplay(context, () => threadOf(binding));

  const presence = createPresence(context, binding);
  const { watcher } = presence;
  const inbox = await openInbox(context, binding);
  const ownItems = findOwnItems(context, { binding, watcher, inbox });
  const prompts = createPromptGate(context, { binding, watcher, inbox, ownItems });

  const isOffline = () => watcher.outage !== undefined;
  const writing = await openRenewableWriter(context, binding, { account, isOffline });
  const hasOpenTurn = () => writing.writer.numbering.progress.turn !== undefined;
  const takeover = createTakeover(context, presence.isSelf, (lostTurn) => {
    const saved = writing.writer.numbering.repeat([], { lostTurn });
    saved.catch((error: unknown) => context.log.error("record", error));
  });
  watcher.onFrame((frame) => {
    takeover.onFrame(frame);
    if (frame.type === "worktrees") files.onWorktrees(frame.worktrees);
  });

  const upload = trackUpload(context, binding, {
    isQuiet: () => writing.writer.unsent === 0 && !hasOpenTurn(),
    nextSequence: () => writing.writer.numbering.nextSequence,
    isOffline,
    watchFailure: () => watcher.failure,
  });
  const settled = () => Promise.all([writing.settled(), files.settled()]);
  const wishes = pursueWishes(context, binding, { account, writing: { settled } });

  return {
    ...{ account, files, isolations, display, presence, watcher, inbox, ownItems, prompts },
    ...{ writing, takeover, upload, wishes },
  };
}

/** Keeps what runs for a chat in step with its binding. */
export async function openConnection(context: Context, binding: HeldBinding) {
  const { agent, log, changed } = context;
  const isLive = agent.subscribe !== undefined;
  const files = await openFiles(context, binding);
  const parts = await buildParts(context, binding, files).catch(async (error: unknown) => {
    await files.close();
    throw error;
  });
  const { watcher, writing, takeover, upload, wishes } = parts;
  let running = wanted(binding.value);
  /** What earlier calls of `reconcile` are still stopping. */
  let stopping: Promise<unknown> = Promise.resolve();
  let halting: Promise<unknown> | undefined;

  /** Starts and stops whatever differs from what the binding wants. All stops begin in this tick. */
  async function reconcile() {
    if (halting) return;
    const before = running;
    running = wanted(binding.value);
    const stops = [stopping];

    if (before.records && !running.records)
      endTurn("Sharing was paused before this call finished.");
    stops.push(writing.follow(running.delivers));
    if (!running.watches) stops.push(watcher.stop());
    else if (isLive) watcher.start();
    if (running.syncsFiles && isLive) void files.start();
    else if (before.syncsFiles && !running.syncsFiles) stops.push(files.stop());
    else files.announce();
    if (running.delivers) upload.start();
    else stops.push(upload.stop(), parts.isolations.close());
    wishes.start();

    changed();
    stopping = Promise.allSettled(stops).then(() => undefined);
    await Promise.all(stops);
  }
  const reconcileLater = () =>
    void reconcile().catch((error: unknown) => log.error("reconcile", error));

  /** Takes effect synchronously. Resolves once it is saved and the parts that it stops have stopped. */
  async function apply(event: LifecycleEvent) {
    await Promise.all([binding.apply(event), reconcile()]);
  }

  const pause = (by?: Problem) => apply({ type: "paused", isLive, by });

  function endTurn(why: string) {
    writing.cutShort(why);
    takeover.forget();
  }

  /** The error that has stopped a part of the connection until `retry`, if there is one. */
  function failure(): unknown {
    const { stall } = writing.writer;
    if (stall?.retrying === false) return stall.error;
    return upload.failure ?? watcher.failure ?? wishes.failure;
  }
  const failureCode = () => (failure() ? explain(failure()).code : undefined);

  /** Restarts every part that has failed or is waiting to retry. */
  async function retry(signal?: AbortSignal) {
    if (upload.failure && signal) await createThread(context, binding, signal);
    writing.writer.retry();
    await reconcile();
  }
  function delivery() {
    const { stall, unsent } = writing.writer;
    return stall?.retrying === false ? "stopped" : unsent > 0 ? "sending" : "idle";
  }
  const healing = healAtPrompts(context, { failureCode, delivery, retry });

  async function renew(how?: Renewal) {
    takeover.forget();
    await Promise.all([watcher.stop(), upload.stop(), wishes.stop()]);
    await writing.renew(how).finally(async () => {
      // A watch that began meanwhile has the old id, and would show the new one's items as news.
      await watcher.stop();
      await reconcile();
    });
  }

  function record(event: AgentEvent) {
    const isPrompt = event.type === "turn_start" && (event.origin ?? "person") === "person";
    if (isPrompt) healing.onPrompt();
    writing.record(event);
    if (event.type === "turn_end") upload.refresh();
    takeover.onRecorded(event, async () => (await writing.writer.numbering.settled()).turn);
  }

  const consent = createConsent(context, { binding, record, pause });
  const conflict = superviseConflict(context, binding, { failureCode, retry, renew });

  /** The synchronous part of closing. The window may be gone before the next tick. */
  function halt() {
    consent.stop();
    endTurn("The chat was closed before this call finished.");
    const tasks = [watcher, upload, conflict, healing, parts.ownItems];
    const closing = [wishes, files, parts.isolations, parts.display, parts.inbox];
    return Promise.allSettled([
      ...tasks.map((part) => part.stop()),
      ...closing.map((part) => part.close()),
    ]);
  }

  upload.onLearned(reconcileLater);
  writing.listen({
    onFenced: takeover.onFenced,
    onDelivered(delivered) {
      conflict.onDelivered();
      healing.onDelivered();
      upload.onDelivered(delivered);
    },
  });

  return {
    ...parts,
    ...{
      binding,
      consent,
      apply,
      reconcile: reconcileLater,
      pause,
      failure,
      failureCode,
      retry,
      renew,
    },
    get writer() {
      return writing.writer;
    },
    /** Whether the failure is being repaired automatically, so that the user need not see it. */
    isMending: conflict.isMending,
    halt: () => (halting ??= halt()),
  };
}
