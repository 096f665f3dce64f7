import { resolve } from "node:path";
import { openTranscript } from "@delta-bridge/bojubot-adapter/transcript";
import {
  inertLine,
  openSession,
  SessionError,
  type ShareResult,
  type Visibility,
} from "@delta-bridge/session";
import { openEnvironment, type CommonOptions } from "../environment.ts";
import { count, note, print, printJson } from "../output.ts";
import { awaitConfirmation, readWaitSeconds } from "./confirmation.ts";
import { askConsent, describePlan } from "./consent.ts";
import { settleFiles } from "./files.ts";

export interface ShareFlags extends CommonOptions {
  visibility: Visibility;
  invite?: string[];
  files?: string;
  yes?: boolean;
}

interface Outcome extends ShareResult {
  url: string;
  /** The checkout that this run uploaded. */
  files: string | null;
}

const EMULATOR_NOTE =
  "This is the emulator: nothing is uploaded, and only `watch --emulator` opens the link.";

function describeOutcome({ url, exported, invitations, files }: Outcome): string[] {
  return [
    exported === 0
      ? "Nothing new to add. Delta has it all."
      : `Shared ${count(exported, "record")}.`,
    ...invitations.map((each) =>
      each.status === "invited"
        ? `Invited ${each.email}.`
        : `Could not invite ${each.email}: ${each.message}`,
    ),
    ...(files ? [`Uploaded ${files}. Syncing has stopped: share again to send later edits.`] : []),
    url,
  ].map(inertLine);
}

export async function share(transcript: string, flags: ShareFlags, signal: AbortSignal) {
  const { visibility, invite = [] } = flags;
  const files = flags.files && resolve(flags.files);
  const waitSeconds = readWaitSeconds();
  const agent = await openTranscript(transcript);
  const { delta, stateDirectory } = await openEnvironment(flags);
  const source = "bojubot";
  const session = await openSession({ agent, delta, stateDirectory, source, scope: "transcripts" });
  const tell = flags.json && flags.yes ? () => undefined : note;

  let outcome: Outcome;
  try {
    const { state } = session;
    if (state.kind === "unavailable") throw new SessionError(state.problem);
    const thread = "thread" in state ? state.thread : null;
    tell(...describePlan({ chat: agent.title ?? transcript, visibility, invite, files, thread }));
    if (flags.emulator) tell(EMULATOR_NOTE);
    if (!flags.yes) await askConsent("Share it?", "Nothing was shared", signal);
    tell("");

    const result = await session.share({ visibility, invite, files, signal });
    await settleFiles(session, async (lines) => {
      tell(...lines);
      if (!flags.yes) await askConsent("Sync the folder?", "The files were not synced", signal);
    });
    const onWaiting = (cause: string) => tell(`${cause} Trying for up to ${waitSeconds} s.`);
    const url = await awaitConfirmation(session, { waitSeconds, onWaiting, signal });
    outcome = { ...result, url, files: files ?? null };
  } finally {
    // Delivery has had its time, and what is left is on disk.
    await session.close({ timeoutMs: 0 });
  }

  if (flags.json) printJson(outcome);
  else print(...describeOutcome(outcome));
}
