import type { AgentEvent } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import { threadOf, type HeldBinding } from "../device/binding.ts";
import { ownFiles } from "../files/own-files.ts";
import { threadFiles } from "../files/thread-files.ts";
import { createDisplay } from "../receive/display.ts";
import { openInbox } from "../receive/inbox.ts";
import { createPromptGate } from "../receive/prompts.ts";
import { createReceiver } from "../receive/receiver.ts";
import { destinationOf } from "../record/destination.ts";
import { createRecording } from "../record/recording.ts";
import { openTrack } from "../record/track.ts";
import type { Problem } from "../state.ts";
import { createTask } from "../task.ts";
import { guardAccount } from "./account.ts";
import { awaitUpload } from "./upload.ts";

export type Connection = Awaited<ReturnType<typeof openConnection>>;

/** Puts together all that runs for one binding, and keeps it in step with the binding's mode. */
export async function openConnection(context: Context, binding: HeldBinding) {
  const { agent, log, changed } = context;
  const account = guardAccount(context.delta, binding.value.account, binding.isNew);
  const files = (binding.value.role === "owner" ? ownFiles : threadFiles)(context, binding);
  const receiver = createReceiver(context, binding, (worktrees) => files.onWorktrees(worktrees));
  const { takeover, watcher } = receiver;
  const display = createDisplay(context, () => threadOf(binding));
  const inbox = await openInbox(context, binding);
  const destination = destinationOf(context, binding, account);
  const track = await openTrack(context, { destination, onFenced: takeover.onFenced });
  const recording = createRecording(context, { binding, record, pause });
  const upload = createTask(
    (signal) => awaitUpload(context, binding, signal).then(listen),
    (error) => {
      log.error("upload", error);
      changed();
    },
  );
  let halting: Promise<unknown> | undefined;

  function record(event: AgentEvent) {
    track.record(event);
    if (event.type === "turn_start" || event.type === "turn_end") {
      files.recheck().catch((error: unknown) => log.error("preflight", error));
    }
    takeover.onRecorded(event, async () => (await track.journal.settled()).turn);
  }

  function listen() {
    const { mode, isUploaded } = binding.value;
    if (mode === "recording" && isUploaded && agent.subscribe && !halting) watcher.start();
  }

  /** Starts the background work that the binding calls for and that is not running. */
  function wake() {
    if (halting) return;
    const { mode, role, threadId, isUploaded } = binding.value;
    // A joined chat works in its mount, and so keeps it through a pause.
    const needsFiles = mode === "recording" || (mode === "paused" && role === "member");
    if (needsFiles && agent.subscribe) void files.start();
    if (threadId !== undefined && !isUploaded) void upload.start();
    listen();
  }

  function stopRecording(why: string) {
    track.cutShort(why);
    takeover.forget();
    return watcher.stop();
  }

  /** Takes effect in this very tick. */
  async function pause(pausedBy?: Problem) {
    const { mode, role } = binding.value;
    const done = Promise.all([
      mode === "recording" && binding.update({ mode: "paused", pausedBy }),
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
      upload.stop(),
      display.close(),
      inbox.close(),
    ]);
  }

  return {
    ...{ binding, account, track, recording, files, receiver, display, upload },
    prompts: createPromptGate(context, { binding, files, watcher, inbox }),
    wake,
    pause,
    halt: () => (halting ??= halt()),
  };
}
