import type { AgentEvent } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import { threadOf, type HeldBinding } from "../device/binding.ts";
import { createIsolations } from "../files/isolate.ts";
import { ownFiles } from "../files/own-files.ts";
import { threadFiles } from "../files/thread-files.ts";
import { explain } from "../problems.ts";
import { createDisplay } from "../receive/display.ts";
import { openInbox } from "../receive/inbox.ts";
import { createPromptGate } from "../receive/prompts.ts";
import { createReceiver } from "../receive/receiver.ts";
import { openProducer } from "../record/producer.ts";
import { createRecording } from "../record/recording.ts";
import type { Problem } from "../state.ts";
import { guardAccount } from "./account.ts";
import { superviseConflict } from "./conflict.ts";
import { trackUpload } from "./upload.ts";

export type Connection = Awaited<ReturnType<typeof openConnection>>;

/** Puts together all that runs for one binding, and keeps it in step with the binding's mode. */
export async function openConnection(context: Context, binding: HeldBinding) {
  const { agent, log, changed } = context;
  const logAs = (operation: string) => (error: unknown) => log.error(operation, error);
  const account = guardAccount(context.delta, binding.value.account, binding.isNew);
  const files = (binding.value.role === "owner" ? ownFiles : threadFiles)(context, binding);
  context.useThread(binding, () => files.state);
  const isolations = createIsolations(context.delta);
  const receiver = createReceiver(context, binding, {
    onWorktrees: (worktrees) => files.onWorktrees(worktrees),
    onLost: (lostTurn) =>
      void producer.track.journal.repeat([], { lostTurn }).catch(logAs("record")),
  });
  const { takeover, watcher } = receiver;
  const isOffline = () => watcher.outage !== undefined;
  const display = createDisplay(context, () => threadOf(binding));
  const inbox = await openInbox(context, binding);
  const upload = trackUpload(context, binding, {
    isQuiet: (): boolean =>
      producer.track.unsent === 0 && producer.track.journal.progress.turn === undefined,
    isOffline,
    watchFailure: () => watcher.failure,
    onFirstUpload: listen,
  });
  let isReady = false;
  const producer = await openProducer(context, binding, {
    account,
    isReady: () => isReady,
    isOffline,
    onFenced: takeover.onFenced,
    onDelivered(delivered) {
      conflict.onDelivered();
      upload.onDelivered(delivered);
    },
  });
  const conflict = superviseConflict(context, binding, {
    failureCode,
    retry,
    renumber: () => renew(() => ({})),
  });
  const recording = createRecording(context, { binding, record, pause });
  let halting: Promise<unknown> | undefined;
  isReady = true;
  changed();

  function record(event: AgentEvent) {
    producer.record(event);
    if (event.type === "turn_start" || event.type === "turn_end")
      files.recheck().catch(logAs("preflight"));
    if (event.type === "turn_end") upload.refresh();
    takeover.onRecorded(event, async () => (await producer.track.journal.settled()).turn);
  }

  /** What has stopped until someone acts. */
  function failure(): unknown {
    const { stall } = producer.track;
    return stall?.retrying === false ? stall.error : (upload.failure ?? watcher.failure);
  }

  function failureCode(): string | undefined {
    return failure() ? explain(failure()).code : undefined;
  }

  function listen() {
    const { mode, isUploaded } = binding.value;
    if (mode === "recording" && isUploaded && agent.subscribe && !halting) watcher.start();
  }

  /** Starts the background work that the binding calls for and that is not running. */
  function wake() {
    if (halting) return;
    const { mode, role } = binding.value;
    // A joined chat works in its mount, and so keeps it through a pause.
    const needsFiles = mode === "recording" || (mode === "paused" && role === "member");
    if (needsFiles && agent.subscribe) void files.start();
    upload.start();
    listen();
  }

  function retry(): void {
    producer.track.retry();
    wake();
  }

  async function renew(...how: Parameters<typeof producer.renew>): Promise<void> {
    takeover.forget();
    await Promise.all([watcher.stop(), upload.stop()]);
    await producer.renew(...how).finally(wake);
    changed();
  }

  function stopRecording(why: string) {
    producer.cutShort(why);
    takeover.forget();
    return watcher.stop();
  }

  /** Takes effect in this very tick. */
  async function pause(pausedBy?: Problem) {
    const { mode, role } = binding.value;
    const done = Promise.all([
      mode === "recording" && binding.update({ mode: "paused", pausedBy }),
      mode === "sharing" && agent.subscribe && binding.update({ isPastClosed: true }),
      stopRecording("Sharing was paused before this call finished."),
      role === "owner" && files.stop(),
    ]);
    changed();
    await done;
  }

  /** The part of closing that is done in this very tick, which may be the window's last. */
  function halt() {
    recording.stop();
    const recorded = stopRecording("The chat was closed before this call finished.");
    return Promise.allSettled([
      recorded,
      files.close(),
      isolations.close(),
      upload.stop(),
      conflict.stop(),
      display.close(),
      inbox.close(),
    ]);
  }

  return {
    ...{ binding, account, recording, files, isolations, receiver, inbox, display, upload },
    ...{ failure, failureCode, wake, retry, renew, pause },
    get track() {
      return producer.track;
    },
    /** Whether the failure is one that is being dealt with, and no concern of the user's. */
    isMending: conflict.isMending,
    /** The track, once it is not being replaced. */
    settledTrack: producer.settled,
    prompts: createPromptGate(context, { binding, files, watcher, inbox }),
    halt: () => (halting ??= halt()),
  };
}
