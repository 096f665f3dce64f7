import { randomUUID } from "node:crypto";
import { backoffMs } from "@delta-bridge/outbox";
import type { Invitation, ShareOptions, ShareResult } from "../api.ts";
import type { Context } from "../context.ts";
import { FRESH_FOR_MS } from "../deliver/patience.ts";
import { folderOf, isConnected, threadIdOf, type Binding } from "../device/binding.ts";
import type { Folder } from "../device/folders.ts";
import { attachFolder } from "../files/attach.ts";
import { chosen } from "../privacy/choice.ts";
import { isPassing, SessionError, toSessionError } from "../problems.ts";
import { openFeed, type Feed } from "../record/feed.ts";
import { exportTitle } from "../record/history.ts";
import type { SharedThread, ShareStep } from "../state.ts";
import { untilAborted } from "../task.ts";
import type { Connection } from "./connection.ts";
import { startRecording, withinPatience } from "./controls.ts";
import { createThread } from "./create-thread.ts";
import { sharedThread } from "./describe.ts";

/** How long a share waits for a new thread to accept its files. That is not done in the background. */
const FILES_PATIENCE_MS = 120_000;
const CLEAN_UP_MS = 10_000;
const FILES_BACKOFF = { firstRetryMs: 200, maxRetryMs: 3000 };

export interface ShareRun {
  context: Context;
  connection: Connection;
  options: ShareOptions;
  /** The folder of `options.files`, ready to be attached. */
  folder: Folder | undefined;
  /** The agent's events since the user asked. */
  feed: Feed;
  signal: AbortSignal;
  onStep: (step: ShareStep) => void;
}

/** Once a live chat has been recorded, its history holds what the user chose not to send. */
export const exportsHistory = ({ agent }: Context, binding: Binding | undefined) =>
  (binding?.mode ?? "sharing") === "sharing" || !agent.subscribe;

export const includesPast = ({ history = true }: ShareOptions, binding: Binding | undefined) =>
  history && !binding?.isPastClosed;

/** Attaches and mounts the folder, again if a thread that was just made is not ready for it. */
async function mountFolder({ context, connection, signal }: ShareRun, folder: Folder) {
  const { binding, files } = connection;
  const { clock } = context;
  const { createdAtMs = -Infinity } = binding.value;
  const untilMs = Math.min(clock.now() + FILES_PATIENCE_MS, createdAtMs + FRESH_FOR_MS);
  for (let failures = 1; ; failures++) {
    try {
      await attachFolder(context, connection, folder, signal);
      // A paused chat syncs nothing, and mounts when it resumes.
      if (binding.value.mode !== "paused") await untilAborted(files.start(), signal);
      const { state } = files;
      // The program that has the folder syncs it for this thread too.
      if (state.kind !== "failed" || state.problem.code === "folder_locked") return;
      throw new SessionError(state.problem);
    } catch (error) {
      const isMountRetrying = files.state.kind === "failed" && files.state.retrying;
      if (!(isPassing(error) || isMountRetrying) || clock.now() >= untilMs) throw error;
    }
    await clock.sleep(backoffMs(failures, FILES_BACKOFF), signal);
  }
}

async function shareFiles(run: ShareRun) {
  const { connection, folder, onStep } = run;
  const { binding } = connection;
  const wasConnected = isConnected(binding.value);
  if (!folder) {
    // An earlier attempt may have attached what the user has now left out.
    if (!wasConnected) await binding.apply({ type: "folder_dropped" });
    return;
  }
  onStep("files");
  const isAddition = wasConnected && folderOf(binding.value) === undefined;
  await mountFolder(run, folder).catch(async (error: unknown) => {
    // The chat goes on, and would otherwise mount what the user was told had failed.
    if (isAddition) {
      await binding.apply({ type: "folder_dropped" });
      await connection.wishes.tried(AbortSignal.timeout(CLEAN_UP_MS));
    }
    throw error;
  });
}

const audienceWish = ({ visibility, invite = [] }: ShareOptions) =>
  ({ type: "audience_wished", organization: visibility === "organization", invite }) as const;

/** Exports the past, then lets the live events follow it. Resolves to the records exported. */
async function exportThenRecord({
  context,
  connection,
  options,
  signal,
  onStep,
  ...run
}: ShareRun) {
  const { agent } = context;
  const { binding, writer, consent } = connection;
  const { numbering } = writer;
  const withPast = includesPast(options, binding.value);
  // Opened in the same tick, the history and the feed have no gap and no overlap.
  const entries = withPast
    ? agent.history?.({ after: numbering.progress.cursor, signal })
    : undefined;
  const feed = entries ? openFeed(agent) : run.feed;
  const { title, chatId, conversationId } = agent;

  try {
    if (entries) onStep("history");
    const exported = entries ? await writer.export(entries, signal) : 0;
    if (withPast) await exportTitle(numbering, title);
    signal.throwIfAborted();
    // Saved together: from here on a restart shows no unfinished share, so it must know whom to let in.
    const saved = [
      binding.note({ chatId, conversationId }),
      binding.apply(audienceWish(options)),
      binding.apply({ type: "recording_began", isLive: agent.subscribe !== undefined }),
    ];
    consent.listen(feed, { withReplay: withPast });
    connection.reconcile();
    await Promise.all(saved);
    return exported;
  } finally {
    feed.abandon();
  }
}

/** Drops the records that a stopped chat had not sent, in case the stop failed to drop them. */
async function dropUnsent({ context, connection }: ShareRun) {
  const { binding, writing } = connection;
  const { mode, isLive = context.agent.subscribe !== undefined } = binding.value;
  if (mode !== "off" || !isLive || (await writing.settled()).unsent === 0) return;
  await Promise.all([
    binding.apply({ type: "producer_dropped", nextProducerId: randomUUID() }),
    writing.follow(false),
  ]);
}

/** What came of inviting these addresses, so far. */
export const invitationsOf = ({ refused, pending }: SharedThread, emails: string[]): Invitation[] =>
  emails.map((email) => {
    if (pending.invitations.includes(email)) return { email, status: "pending" };
    const refusal = refused.find((each) => each.email.toLowerCase() === email.toLowerCase());
    return refusal
      ? { email, status: "failed", message: refusal.message }
      : { email, status: "invited" };
  });

/** Whether a share only adds people to a live chat, and so must leave all else as it is. */
export function isOnlyInvitation(run: Pick<ShareRun, "context" | "connection" | "options">) {
  const { context, connection, options } = run;
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const isLive =
    connection.binding.value.mode === "recording" && context.agent.subscribe !== undefined;
  return isLive && options.invite && given.every(([name]) => ["invite", "signal"].includes(name));
}

/** Creates and fills the thread, but lets nobody in yet. Resolves to the records exported. */
async function fillThread(run: ShareRun): Promise<number> {
  const { context, connection, options, signal, onStep } = run;
  const { binding, upload, wishes } = connection;
  const privacy = chosen(binding.value.privacy, context.givenPrivacy(), options.everything);
  if (options.history === false && context.agent.subscribe)
    await binding.apply({ type: "past_declined" });
  await binding.note({ privacy });
  await dropUnsent(run);

  onStep("creating");
  await createThread(context, binding, signal);
  connection.writer.retry();
  // An unlisted thread is not shared again, so check with Delta that it is still unlisted.
  if (options.visibility === "organization" && binding.value.visibility === "unlisted")
    await upload.look(signal);
  // A detach could undo the attach, and nobody is let in before the thread is whole.
  await wishes.hold();
  await shareFiles(run);

  const hasExport = exportsHistory(context, binding.value);
  const exported = hasExport ? await exportThenRecord(run) : 0;
  signal.throwIfAborted();
  if (!hasExport) {
    const isStopped = binding.value.mode === "off";
    await Promise.all([
      binding.apply(audienceWish(options)),
      isStopped && startRecording(context, connection),
    ]);
  }
  return exported;
}

/** Takes each step that is not done yet. Every one is saved, and safe to repeat. */
export async function share(run: ShareRun): Promise<ShareResult> {
  const { context, connection, options, signal, onStep } = run;
  const { binding, upload, wishes } = connection;
  const { isAudiencePending = false, inviting = [] } = binding.value;
  let exported = 0;
  if (isOnlyInvitation(run)) {
    await wishes.hold();
    signal.throwIfAborted();
    await binding.apply(audienceWish(options));
  } else exported = await fillThread(run);

  onStep("audience");
  await withinPatience(context, signal, (patience) => wishes.tried(patience));
  signal.throwIfAborted();
  const { failure } = wishes;
  if (failure) {
    const invite = (options.invite ?? []).filter((email) => !inviting.includes(email));
    await binding.apply({ type: "audience_given_up", organization: !isAudiencePending, invite });
    upload.refresh();
    throw toSessionError(failure);
  }

  onStep("link");
  connection.reconcile();
  const isSettled = () => binding.value.isUploaded === true || upload.failure !== undefined;
  await withinPatience(context, signal, (patience) => context.until(isSettled, patience));
  signal.throwIfAborted();
  if (upload.failure) throw toSessionError(upload.failure);

  const { url = null, visibility } = binding.value;
  const thread = sharedThread(binding.value);
  const invitations = thread ? invitationsOf(thread, [...new Set(options.invite)]) : [];
  return { threadId: threadIdOf(binding), url, visibility, invitations, exported };
}
