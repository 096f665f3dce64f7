import type { ShareOptions, ShareResult } from "../api.ts";
import type { Context } from "../context.ts";
import { isConnected, threadIdOf, type Binding } from "../device/binding.ts";
import { attachCheckout, detachCheckout } from "../files/attach.ts";
import { chosen } from "../privacy/choice.ts";
import { SessionError, toSessionError } from "../problems.ts";
import { openFeed, type Feed } from "../record/feed.ts";
import { exportTitle } from "../record/history.ts";
import type { ShareStep } from "../state.ts";
import { untilAborted } from "../task.ts";
import { invite, openToOrganization } from "./audience.ts";
import type { Connection } from "./connection.ts";
import { startRecording, withdrawFiles } from "./controls.ts";
import { createThread } from "./create-thread.ts";

const CLEAN_UP_MS = 10_000;
const LINK_PATIENCE_MS = 15_000;

export interface ShareRun {
  context: Context;
  connection: Connection;
  options: ShareOptions;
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

async function shareFiles({ context, connection, options, signal, onStep }: ShareRun) {
  const { binding, files } = connection;
  if (options.files === undefined) {
    // An earlier attempt may have attached what the user has now left out.
    if (["sharing", "off"].includes(binding.value.mode))
      await detachCheckout(context.delta, binding, signal);
    return;
  }
  onStep("files");
  const isAddition = isConnected(binding.value) && !binding.value.checkout;
  try {
    await attachCheckout(context, binding, options.files, signal);
    // A paused chat syncs nothing, and mounts when it resumes.
    if (binding.value.mode !== "paused") await untilAborted(files.start(), signal);
    if (files.state.kind === "failed") throw new SessionError(files.state.problem);
  } catch (error) {
    // The chat goes on, and would otherwise mount what the user was told had failed.
    if (isAddition)
      await withdrawFiles(context, connection, AbortSignal.timeout(CLEAN_UP_MS)).catch(() =>
        binding.apply({ type: "checkout_set", checkout: undefined }),
      );
    throw error;
  }
}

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
  // The feed and the history meet exactly when both are opened in one tick.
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
    const toOrganization = options.visibility === "organization";
    const saved = [
      binding.note({ chatId, conversationId }),
      binding.apply({ type: "recording_began", toOrganization }),
    ];
    consent.listen(feed, { withReplay: withPast });
    await Promise.all(saved);
    return exported;
  } finally {
    feed.abandon();
  }
}

/** Takes each step that is not done yet. Every one is saved, and safe to repeat. */
export async function share(run: ShareRun): Promise<ShareResult> {
  const { context, connection, options, signal, onStep } = run;
  const { binding, upload } = connection;

  if (options.history === false && context.agent.subscribe)
    await binding.apply({ type: "past_declined" });
  const privacy = chosen(binding.value.privacy, context.givenPrivacy(), options.everything);
  await binding.note({ privacy });
  onStep("creating");
  await createThread(context, binding, signal);
  connection.writer.retry();
  await shareFiles(run);

  const exported = exportsHistory(context, binding.value) ? await exportThenRecord(run) : 0;
  signal.throwIfAborted();
  if (binding.value.mode === "off") await startRecording(context, connection);

  onStep("audience");
  if (options.visibility === "organization") {
    await openToOrganization(context, binding, signal).catch(async (error: unknown) => {
      await binding.apply({ type: "organization_given_up" });
      throw error;
    });
  }
  const invitations = await invite(context, binding, options.invite ?? [], signal);

  onStep("link");
  void connection.reconcile();
  const waited = new AbortController();
  const giveUp = () => waited.abort();
  context.clock.sleep(LINK_PATIENCE_MS, waited.signal).then(giveUp, giveUp);
  const isSettled = () => binding.value.isUploaded === true || upload.failure !== undefined;
  await context.until(isSettled, AbortSignal.any([signal, waited.signal])).finally(giveUp);
  signal.throwIfAborted();
  if (upload.failure) throw toSessionError(upload.failure);

  const { url = null, visibility } = binding.value;
  return { threadId: threadIdOf(binding), url, visibility, invitations, exported };
}
