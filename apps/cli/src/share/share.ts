import { openTranscript } from "@delta-bridge/bojubot-adapter/transcript";
import {
  canStartOver,
  explain,
  findOrganization,
  invitationsOf,
  openSession,
  SessionError,
  type HeldFile,
  type ShareResult,
  type Visibility,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { openEnvironment, type CommonOptions } from "../environment.ts";
import { excludable, withFlagsAsCure } from "../files/flagged.ts";
import { releaseAllowed } from "../files/held.ts";
import { folderOptionsFrom, type FolderFlags } from "../files/options.ts";
import { count, Failure, note, print, printJson } from "../output.ts";
import { withProgress } from "../progress.ts";
import { describeInvitation } from "../words.ts";
import { awaitConfirmation, readWaitSeconds } from "./confirmation.ts";
import { askConsent } from "./consent.ts";
import { approveHalt, describeUpload, finishUpload } from "./files.ts";
import { ANYONE, details, summarize } from "./preview.ts";
import { privacyFrom, type PrivacyFlags } from "./privacy.ts";
import { counted, describeSharing } from "./progress.ts";

export interface ShareFlags extends CommonOptions, PrivacyFlags, FolderFlags {
  excludeFlagged?: boolean;
  visibility: Visibility;
  invite?: string[];
  team?: string;
  dryRun?: boolean;
  newThread?: boolean;
  limit?: number;
  yes?: boolean;
}

interface Outcome extends ShareResult {
  url: string;
  /** The folder that this run uploaded, and the files that were held back. */
  files: string | null;
  held: HeldFile[];
}

/** Warnings that the summary includes, and that are printed on their own when it is skipped. */
const CAUTIONS = ["kept_out_before", "unmatched_private_path"];

const EMULATOR_NOTE =
  "This is the emulator: nothing is uploaded, and only `watch --emulator` opens the link.";

const SYNCED_AGAIN = "A shared file that you have deleted since is deleted from the thread too.";
const NOT_SYNCED = "The thread keeps its files. Without --files, this run does not sync them.";

const NO_NEW_THREAD =
  "delta-bridge: No new thread was made, because this chat's thread still works. --new-thread applies only to one that cannot go on.";

function describeOutcome({
  url,
  exported,
  visibility,
  invitations,
  files,
  held,
}: Outcome): string[] {
  return [
    exported === 0
      ? files
        ? "The chat has nothing new."
        : "Nothing new to add. Delta has it all."
      : `Shared ${count(exported, "record")}.`,
    ...(visibility === "unlisted" ? [`The thread is open to ${ANYONE}.`] : []),
    ...invitations.map(describeInvitation),
    ...(files ? describeUpload(files, held) : []),
    url,
  ].map(inertLine);
}

export async function share(transcript: string, flags: ShareFlags, signal: AbortSignal) {
  const { visibility, invite = [], everything } = flags;
  const folderOptions = folderOptionsFrom(flags);
  const { files } = folderOptions;
  const waitSeconds = readWaitSeconds();
  const opening = openTranscript(transcript, { signal });
  const { agent, itemsRead } = counted(await withProgress(() => "Reading the chat", opening));
  const environment = await openEnvironment(flags);
  const team = flags.team && (await findOrganization(environment.delta, flags.team, { signal }));
  const audience = { visibility, invite, ...(team && { organization: team.id }) };
  const options = { ...audience, everything, signal, ...folderOptions };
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
    const summary = summarize(agent.title ?? transcript, found, isRepeat);
    return {
      found,
      summary: found.files && isRepeat ? [...summary, files ? SYNCED_AGAIN : NOT_SYNCED] : summary,
    };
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

  /** Resolves to the files that the user keeps out for good. */
  async function getConsent() {
    // Skip the preview: it would not be printed, and it takes as long as the export itself.
    if (isQuiet && !flags.excludeFlagged) return [];
    const { found, summary } = await preview();
    if (files && found.files?.kind === "unavailable") throw new SessionError(found.files.problem);
    tell(...summary, "To read all of it first, run this with --dry-run.");
    if (flags.emulator) tell(EMULATOR_NOTE);
    if (!flags.yes) await askConsent("Share it?", "Nothing was shared", signal);
    tell("");
    return flags.excludeFlagged ? excludable(found.files, flags.allow) : [];
  }

  async function finish(result: ShareResult): Promise<Outcome> {
    if (files)
      await approveHalt(session, async (lines) => {
        tell(...lines);
        if (!flags.yes) await askConsent("Sync the folder?", "The files were not synced", signal);
      });
    if (files) await releaseAllowed(session, flags.allow);
    const onWaiting = (cause: string) => tell(`${cause} Trying for up to ${waitSeconds} s.`);
    const url = await shown(awaitConfirmation(session, { waitSeconds, onWaiting, signal }));
    // What was pending when `share` returned has been answered since.
    const thread = threadNow();
    const emails = result.invitations.map(({ email }) => email);
    const confirmed = thread && {
      visibility: thread.visibility,
      invitations: invitationsOf(thread, emails),
    };
    const patience = { ...environment, waitMs: waitSeconds * 1000, signal };
    const held = files
      ? await withProgress(() => "Uploading the files", finishUpload(session, patience))
      : [];
    return { ...result, ...confirmed, url, files: files ?? null, held };
  }

  async function shareInOldThread() {
    const isRepeat = threadNow() !== null;
    const exclude = await getConsent();
    const outcome = await finish(await shown(session.share({ ...options, exclude })));
    if (flags.newThread && isRepeat) note(NO_NEW_THREAD);
    return outcome;
  }

  async function shareInNewThread(error: unknown) {
    const { code, cause } = explain(error);
    if (!canStartOver({ code })) throw withFlagsAsCure(error);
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
    // Do not wait for delivery again. Whatever is unsent is saved on disk.
    await session.close({ timeoutMs: 0 });
  }

  if (flags.json) printJson(outcome);
  else print(...describeOutcome(outcome));
}
