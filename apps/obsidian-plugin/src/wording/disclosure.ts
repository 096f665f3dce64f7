import type { Privacy, Sends, SharedThread, SharePreview, Visibility } from "@delta-bridge/session";
import { audienceOf } from "./audience.ts";
import { sendsFact, sendsWith, wasSharedWithEverything, whyNotAsChosen } from "./sends.ts";
import { list } from "./words.ts";
import type { Fact } from "./words.ts";

/** What the share dialog asks. */
export interface Choices {
  visibility: Visibility;
  /** As typed or pasted. */
  inviteText: string;
  /** The addresses in that text, or none while it has a mistake. */
  invite: string[];
  history: boolean;
  /** Undefined leaves a thread as it was shared before. */
  everything: boolean | undefined;
  /** Whether to start syncing the vault. */
  files: boolean;
  /** Default: the one selected in Delta. */
  organization?: string | undefined;
  allowFlagged: string[];
}

type Organization = SharePreview["audience"]["organization"];

function filesOf(choices: Choices, thread: SharedThread | null): Fact[] {
  if (!choices.files) {
    const text = thread?.directory
      ? "Files that were uploaded before stay in the thread."
      : "The vault itself is not uploaded. Delta's Claude Code plugin may refuse to join a thread without files.";
    return [{ icon: "folder-lock", text }];
  }
  return [
    {
      icon: "folder-up",
      text: "The vault is uploaded unmasked and kept in sync: its Git history, and every file that Git tracks or does not ignore. People in the thread can change those files, and see them in your other Delta threads.",
      caution: true,
    },
  ];
}

/** The choice of what to send that the dialog shows. */
export const isEverything = (
  { everything }: Pick<Choices, "everything">,
  thread: SharedThread | null,
  settings: Privacy,
): boolean => everything ?? (thread !== null && wasSharedWithEverything(thread.sends, settings));

interface Circumstances {
  settings: Privacy;
  /** These two are the preview's, and missing until it is ready. */
  sends?: Sends | undefined;
  organization?: Organization | undefined;
}

const EARLIER_STOP: Fact = {
  icon: "clock",
  text: "Delta has not confirmed an earlier stop yet. Until it has, the thread may be as open as before.",
};

/** Who will see what, if the chat is shared with these choices. */
export function beforeSharing(
  choices: Choices,
  thread: SharedThread | null,
  { settings, organization, ...previewed }: Circumstances,
): Fact[] {
  const everything = isEverything(choices, thread, settings);
  const unchanged = choices.everything === undefined ? thread?.sends : undefined;
  const sends = previewed.sends ?? unchanged ?? sendsWith(everything, settings);
  const span = choices.history
    ? "This chat, past and future, goes to Delta"
    : thread
      ? "The thread keeps what it has, and new messages go to Delta"
      : "Messages from now on go to Delta";
  const invite = [...(thread?.pending.invitations ?? []), ...choices.invite];
  return [
    audienceOf({ ...choices, invite }, thread, organization),
    ...(thread?.pending.stop ? [EARLIER_STOP] : []),
    ...filesOf(choices, thread),
    ...whyNotAsChosen(everything, sends, settings),
    sendsFact(`${span}.`, sends),
  ];
}

/** What stopping changes, and what stays visible. */
export function beforeStopping(thread: SharedThread | null): Fact[] {
  const invited = thread?.invited ?? [];
  const facts: Fact[] = [
    {
      icon: "circle-stop",
      text: `New messages${thread?.directory ? " and file changes" : ""} no longer go to Delta.`,
    },
    {
      icon: "cloud-off",
      text: "What Delta has not taken yet is never sent. What the Delta app on this computer has already taken may still upload.",
    },
    { icon: "archive", text: "What was already sent stays in the thread. Nothing is deleted." },
  ];
  if (thread && thread.visibility !== "private") {
    const way = thread.visibility === "unlisted" ? "the link" : "your organization";
    facts.push({
      icon: "lock",
      text: `Once Delta confirms the stop, the thread is private: nobody new gets in through ${way}. People who have already opened it may keep their access.`,
    });
  }
  if (thread && thread.pending.invitations.length > 0) {
    const text = `Delta Bridge no longer tries to invite ${list(thread.pending.invitations)}.`;
    facts.push({ icon: "mail-x", text });
  }
  const who = invited.length > 0 ? `${list(invited)}, and anyone else` : "Anyone";
  facts.push({
    icon: "users",
    text: `${who} who was invited can still open it.`,
    caution: invited.length > 0,
  });
  return facts;
}
