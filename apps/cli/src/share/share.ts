import { resolve } from "node:path";
import { openTranscript } from "@delta-bridge/bojubot-adapter/transcript";
import {
  canStartOver,
  explain,
  invitationsOf,
  openSession,
  SessionError,
  type Invitation,
  type ShareResult,
  type Visibility,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { openEnvironment, type CommonOptions } from "../environment.ts";
import { count, Failure, note, print, printJson } from "../output.ts";
import { withProgress } from "../progress.ts";
import { awaitConfirmation, readWaitSeconds } from "./confirmation.ts";
import { askConsent } from "./consent.ts";
import { excludeFlagged, settleFiles, withFlagsAsCure, type FileFlags } from "./files.ts";
import { ANYONE, details, summarize } from "./preview.ts";
import { privacyFrom, type PrivacyFlags } from "./privacy.ts";
import { counted, describeSharing } from "./progress.ts";

export interface ShareFlags extends CommonOptions, PrivacyFlags, FileFlags {
  visibility: Visibility;
  invite?: string[];
  dryRun?: boolean;
  newThread?: boolean;
  limit?: number;
  yes?: boolean;
}

interface Outcome extends ShareResult {
  url: string;
  /** The checkout that this run uploaded. */
  files: string | null;
}

/** What the summary would have said, had there been one. */
const CAUTIONS = ["kept_out_before", "unmatched_private_path"];

const EMULATOR_NOTE =
  "This is the emulator: nothing is uploaded, and only `watch --emulator` opens the link.";

const NO_NEW_THREAD =
  "delta-bridge: No new thread was made, because this chat's thread still works. --new-thread applies only to one that cannot go on.";

function describeInvitation(invitation: Invitation): string {
  const { email } = invitation;
  if (invitation.status === "failed") return `Could not invite ${email}: ${invitation.message}`;
  return invitation.status === "invited" ? `Invited ${email}.` : `${email} is not invited yet.`;
}

function describeOutcome({ url, exported, visibility, invitations, files }: Outcome): string[] {
  return [
    exported === 0
      ? "Nothing new to add. Delta has it all."
      : `Shared ${count(exported, "record")}.`,
    ...(visibility === "unlisted" ? [`The thread is open to ${ANYONE}.`] : []),
    ...invitations.map(describeInvitation),
    ...(files ? [`Uploaded ${files}. Syncing has stopped: share again to send later edits.`] : []),
    url,
  ].map(inertLine);
}

export async function share(transcript: string, flags: ShareFlags, signal: AbortSignal) {
  const { visibility, invite = [], allow: allowFlagged, everything } = flags;
  const files = flags.files && resolve(flags.files);
  const options = { visibility, invite, files, allowFlagged, everything, signal };
  const waitSeconds = readWaitSeconds();
  const opening = openTranscript(transcript, { signal });
  const { agent, itemsRead } = counted(await withProgress(() => "Reading the chat", opening));
  const environment = await openEnvironment(flags);
  const privacy = privacyFrom(flags);
  const session = await openSession({
    agent,
    ...environment,
    privacy,
    store: flags.store,
    source: "bojubot",
    scope: "transcripts",
    onWarning({ code, cause, cure }) {
      if (CAUTIONS.includes(code)) note(inertLine(`delta-bridge: ${cause} ${cure}`));
    },
  });
  const isQuiet = flags.json && flags.yes;
  const tell = isQuiet ? () => undefined : note;

  const threadNow = () => ("thread" in session.state ? session.state.thread : null);
  const shown = <Result>(work: Promise<Result>) =>
    withProgress(() => describeSharing(session.state, itemsRead()), work);

  async function preview() {
    const checking = () => `Checking what would be shared: ${count(itemsRead(), "record")}`;
    const found = await withProgress(checking, session.preview(options));
    const isRepeat = threadNow() !== null;
    return { found, summary: summarize(agent.title ?? transcript, found, isRepeat) };
  }

  async function dryRun() {
    const { found, summary } = await preview();
    if (flags.json) {
      printJson(found);
      return;
    }
    for (const text of details(found)) print(text);
    print(...summary, "", "This was a dry run: nothing was shared.");
  }

  async function getConsent() {
    // Nobody would read it, and it takes as long as the export itself.
    if (isQuiet && !flags.excludeFlagged) return;
    const { found, summary } = await preview();
    if (found.files?.kind === "unavailable") throw new SessionError(found.files.problem);
    tell(...summary, "To read all of it first, run this with --dry-run.");
    if (flags.emulator) tell(EMULATOR_NOTE);
    if (!flags.yes) await askConsent("Share it?", "Nothing was shared", signal);
    tell("");
    await excludeFlagged(found.files, flags);
  }

  async function finish(result: ShareResult): Promise<Outcome> {
    await settleFiles(session, async (lines) => {
      tell(...lines);
      if (!flags.yes) await askConsent("Sync the folder?", "The files were not synced", signal);
    });
    const onWaiting = (cause: string) => tell(`${cause} Trying for up to ${waitSeconds} s.`);
    const url = await shown(awaitConfirmation(session, { waitSeconds, onWaiting, signal }));
    // What was pending when `share` returned has been answered since.
    const thread = threadNow();
    const emails = result.invitations.map(({ email }) => email);
    const confirmed = thread && {
      visibility: thread.visibility,
      invitations: invitationsOf(thread, emails),
    };
    return { ...result, ...confirmed, url, files: files ?? null };
  }

  async function shareInOldThread() {
    const isRepeat = threadNow() !== null;
    await getConsent();
    const outcome = await finish(await shown(session.share(options)).catch(withFlagsAsCure));
    if (flags.newThread && isRepeat) note(NO_NEW_THREAD);
    return outcome;
  }

  async function shareInNewThread(error: unknown) {
    const { code, cause } = explain(error);
    if (!canStartOver({ code })) throw error;
    if (!flags.newThread) {
      throw new Failure(code, cause, "Your data is kept. Add --new-thread to share the chat anew.");
    }
    tell(`${cause} All of the chat goes to a new thread.`);
    if (!flags.yes) await askConsent("Share it?", "Nothing more was shared", signal);
    return finish(
      (await shown(session.startOver(options))) ?? (await shown(session.share(options))),
    );
  }

  let outcome: Outcome;
  try {
    if (flags.dryRun) {
      await dryRun();
      return;
    }
    outcome = await shareInOldThread().catch(shareInNewThread);
  } finally {
    // Delivery has had its time, and what is left is on disk.
    await session.close({ timeoutMs: 0 });
  }

  if (flags.json) printJson(outcome);
  else print(...describeOutcome(outcome));
}
