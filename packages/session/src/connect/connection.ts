import type { Context } from "../context.ts";
import type { HeldBinding } from "../device/binding.ts";
import { createFileSync } from "../files/sync.ts";
import { SessionError } from "../problems.ts";
import { openJournal } from "../record/open-journal.ts";
import { createRecorder } from "../record/recorder.ts";
import { createRecording } from "../record/recording.ts";
import type { Problem } from "../state.ts";
import { createTask } from "../task.ts";
import { makePrivate } from "./audience.ts";
import { awaitUpload, createThread } from "./upload.ts";

export type Connection = Awaited<ReturnType<typeof openConnection>>;

/** All that runs for one binding. It owns the binding from here on, also if it fails to open. */
export async function openConnection(context: Context, binding: HeldBinding) {
  const { agent, delta, log, changed } = context;
  const report = (operation: string) => (error: unknown) => {
    log.error(operation, error);
    changed();
  };
  const onError = report("record");

  const opened = await openJournal(context, binding).catch(async (error: unknown) => {
    await binding.release();
    throw error;
  });
  const { outbox, journal } = opened;
  const recorder = createRecorder(context, { ...opened, onError });
  const recording = createRecording({
    agent,
    binding,
    recorder,
    pause: (problem) => void pause(problem).catch(onError),
    onError,
  });
  const files = createFileSync(delta, binding, report("mount"));
  const upload = createTask((signal) => awaitUpload(context, binding, signal), report("upload"));

  outbox.subscribe(changed);
  recorder.cutShort("The app closed before this call finished.");

  /** Takes effect in this very tick. */
  async function pause(pausedBy?: Problem) {
    const saved = binding.update(
      binding.value.mode === "recording" ? { mode: "paused", pausedBy } : {},
    );
    recorder.cutShort("Sharing was paused before this call finished.");
    changed();
    await Promise.all([saved, files.stop()]);
  }

  /** Starts the background work that the binding calls for and that is not running. */
  function wake() {
    const { mode, threadId, url } = binding.value;
    if (mode === "recording" && agent.subscribe) void files.start().then(changed);
    if (threadId !== undefined && url === undefined) void upload.start();
  }

  /** Starts, or starts again, to record. */
  async function record() {
    // This is the user's word that the conversation now in the chat belongs in this thread.
    const { conversationId = binding.value.conversationId } = agent;
    await binding.update({ mode: "recording", pausedBy: undefined, conversationId });
    wake();
  }

  /** The part of closing that is done in this very tick, which may be the window's last. */
  function halt() {
    recording.stop();
    recorder.cutShort("The chat was closed before this call finished.");
    return Promise.all([files.stop(), upload.stop()]);
  }

  async function drained(signal: AbortSignal) {
    await journal.settled();
    await outbox.drained({ signal });
  }

  return {
    binding,
    ...opened,
    recording,
    files,
    upload,
    wake,
    record,
    pause,
    halt,

    async resume() {
      if (binding.value.mode === "paused") await record();
      if (binding.value.mode === "recording") return;
      const cause = "This chat is not being shared.";
      throw new SessionError({ code: "not_shared", cause, cure: "Share it again." });
    },

    async unshare(signal: AbortSignal) {
      await pause();
      await upload.stop();
      await makePrivate(context, binding, signal);
    },

    async retry(signal: AbortSignal) {
      outbox.retry();
      if (upload.failure) {
        await createThread(context, binding, signal);
        void upload.start();
      }
      wake();
    },

    async flush(signal: AbortSignal) {
      await drained(signal);
      // A receipt says only that Delta has the record on this computer.
      if (binding.value.threadId !== undefined) await awaitUpload(context, binding, signal);
    },

    async close(timeoutMs: number) {
      await Promise.allSettled([halt(), drained(AbortSignal.timeout(timeoutMs))]);
      await outbox.close().finally(() => binding.release());
      return outbox.unsent;
    },
  };
}
