import type { AgentEvent } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import { threadOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { createIsolations } from "../files/isolate.ts";
import { ownFiles } from "../files/own-files.ts";
import { threadFiles } from "../files/thread-files.ts";
import { wanted, type LifecycleEvent, type Wanted } from "../lifecycle.ts";
import { explain, type Problem } from "../problems.ts";
import { openInbox } from "../prompt/inbox.ts";
import { createPromptGate } from "../prompt/waiting.ts";
import { createDisplay } from "../receive/display.ts";
import { createPresence } from "../receive/presence.ts";
import { createTakeover } from "../receive/takeover.ts";
import { createConsent } from "../record/consent.ts";
import { openRenewableWriter, type Renewal } from "../record/renewal.ts";
import { guardAccount } from "./account.ts";
import { superviseConflict } from "./conflict.ts";
import { trackUpload } from "./upload.ts";

export type Connection = Awaited<ReturnType<typeof openConnection>>;

type Running = Pick<Wanted, "records" | "watches" | "syncsFiles">;

/** Builds all that runs for one binding, each part from those above it, and keeps them in step with it. */
export async function openConnection(context: Context, binding: HeldBinding) {
  const { agent, log, changed } = context;
  const logAs = (operation: string) => (error: unknown) => log.error(operation, error);
  const isLive = agent.subscribe !== undefined;

  const account = guardAccount(context.delta, binding.value.account, binding.isNew);
  const files = (binding.value.role === "owner" ? ownFiles : threadFiles)(context, binding);
  context.useThread(binding, () => files.state);
  const isolations = createIsolations(context.delta);
  const display = createDisplay(context, () => threadOf(binding));
  const inbox = await openInbox(context, binding);

  const presence = createPresence(context, binding);
  const { watcher } = presence;
  const isOffline = () => watcher.outage !== undefined;
  const writing = await openRenewableWriter(context, binding, { account, isOffline });
  const takeover = createTakeover(context, presence.isSelf, (lostTurn) => {
    writing.writer.numbering.repeat([], { lostTurn }).catch(logAs("record"));
  });
  const upload = trackUpload(context, binding, {
    isQuiet: () => writing.writer.unsent === 0 && !writing.writer.numbering.progress.turn,
    isOffline,
    watchFailure: () => watcher.failure,
    onFirstUpload: () => void reconcile(),
  });
  const conflict = superviseConflict(context, binding, { failureCode, retry, renew });
  const consent = createConsent(context, { binding, record, pause });
  const prompts = createPromptGate(context, { binding, files, watcher, inbox });

  let running: Running = {
    records: wanted(binding.value).records,
    watches: false,
    syncsFiles: false,
  };
  let halting: Promise<unknown> | undefined;

  watcher.onFrame((frame) => {
    takeover.onFrame(frame);
    if (frame.type === "worktrees") files.onWorktrees(frame.worktrees);
  });
  writing.deliver({
    onFenced: takeover.onFenced,
    onDelivered(delivered) {
      conflict.onDelivered();
      upload.onDelivered(delivered);
    },
  });
  changed();

  function record(event: AgentEvent) {
    writing.record(event);
    if (event.type === "turn_start" || event.type === "turn_end")
      files.recheck().catch(logAs("preflight"));
    if (event.type === "turn_end") upload.refresh();
    takeover.onRecorded(event, async () => (await writing.writer.numbering.settled()).turn);
  }

  /** Starts and stops whatever differs from what the binding wants. All stops begin in this tick. */
  async function reconcile() {
    if (halting) return;
    const before = running;
    running = wanted(binding.value);
    const stops: Promise<unknown>[] = [];

    if (before.records && !running.records)
      endTurn("Sharing was paused before this call finished.");
    if (!running.watches) stops.push(watcher.stop());
    else if (isLive) watcher.start();
    if (running.syncsFiles && isLive) void files.start();
    else if (!running.syncsFiles && (before.syncsFiles || before.records)) stops.push(files.stop());
    if (running.records || !before.records) upload.start();

    changed();
    await Promise.all(stops);
  }

  /** Takes effect in this very tick, and resolves once it is saved and all has stopped that should. */
  async function apply(event: LifecycleEvent) {
    await Promise.all([binding.apply(event), reconcile()]);
  }

  function pause(by?: Problem) {
    return apply({ type: "paused", isLive, by });
  }

  function endTurn(why: string) {
    writing.cutShort(why);
    takeover.forget();
  }

  /** What has stopped until someone acts. */
  function failure(): unknown {
    const { stall } = writing.writer;
    return stall?.retrying === false ? stall.error : (upload.failure ?? watcher.failure);
  }

  function failureCode(): string | undefined {
    return failure() ? explain(failure()).code : undefined;
  }

  function retry(): void {
    writing.writer.retry();
    void reconcile();
  }

  async function renew(how?: Renewal): Promise<void> {
    takeover.forget();
    await Promise.all([watcher.stop(), upload.stop()]);
    await writing.renew(how).finally(reconcile);
  }

  /** The part of closing that is done in this very tick, which may be the window's last. */
  function halt() {
    consent.stop();
    endTurn("The chat was closed before this call finished.");
    return Promise.allSettled([
      watcher.stop(),
      files.close(),
      isolations.close(),
      upload.stop(),
      conflict.stop(),
      display.close(),
      inbox.close(),
    ]);
  }

  return {
    ...{ binding, account, consent, files, isolations, inbox, display, prompts },
    ...{ presence, watcher, takeover, upload },
    ...{ apply, reconcile, pause, failure, failureCode, retry, renew },
    get writer() {
      return writing.writer;
    },
    /** The writer, once it is not being replaced. */
    settledWriter: writing.settled,
    /** Whether the failure is one that is being dealt with, and no concern of the user's. */
    isMending: conflict.isMending,
    halt: () => (halting ??= halt()),
  };
}
