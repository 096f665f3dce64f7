import type { Privacy, Sends, SharedThread, SharePreview, Visibility } from "@delta-bridge/session";
import { audienceOf } from "../people/text.ts";
import { list, type Fact } from "../ui/words.ts";
import { sendsFact, sendsWith, wasSharedWithEverything, whyNotAsChosen } from "./sends.ts";

/** What the share dialog asks. */
export interface Choices {
  visibility: Visibility;
  /** The addresses that were added with Enter. */
  added: string[];
  /** What is in the field, as typed or pasted. */
  inviteText: string;
  /** The addresses of `added` and `inviteText` together. Empty while the text has a mistake. */
  invite: string[];
  history: boolean;
  /** Undefined leaves a thread as it was shared before. */
  everything: boolean | undefined;
  /** The folder to keep in sync, if any. */
  folder?: string | undefined;
  /** As `ShareOptions` has it. Undefined leaves a folder as it was shared before. */
  remote?: string | boolean | undefined;
  /** Default: the one selected in Delta. */
  organization?: string | undefined;
  allowFlagged: string[];
}

type Organization = SharePreview["audience"]["organization"];

const withoutFolder = (thread: SharedThread | null): Fact => ({
  icon: "folder-lock",
  text: thread?.directory
    ? "No folder is kept in sync. Files that were uploaded before stay with Delta."
    : "No folder is uploaded.",
});

/** Whether the dialog shows "Everything the agent does" as chosen. */
export const isEverything = (
  { everything }: Pick<Choices, "everything">,
  thread: SharedThread | null,
  settings: Privacy,
): boolean => everything ?? (thread !== null && wasSharedWithEverything(thread.sends, settings));

interface Circumstances {
  settings: Privacy;
  /** This and `organization` come from the preview, and are missing until it is ready. */
  sends?: Sends | undefined;
  organization?: Organization | undefined;
  /** What there is to say about the chosen folder. */
  folder?: Fact[];
  isNewChat?: boolean;
}

const EARLIER_STOP: Fact = {
  icon: "clock",
  text: "Delta has not confirmed an earlier stop yet. Until it has, the thread may be as open as before.",
};

/** Who will see what, if the chat is shared with these choices. */
export function beforeSharing(
  choices: Choices,
  thread: SharedThread | null,
  { settings, organization, folder = [], isNewChat = false, ...previewed }: Circumstances,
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
    ...(choices.folder === undefined ? [withoutFolder(thread)] : folder),
    ...whyNotAsChosen(everything, sends, settings),
    sendsFact(isNewChat ? "The new chat goes to Delta." : `${span}.`, sends),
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
      text: "Anything still waiting in Delta Bridge is never sent. Anything already passed to the Delta app on this computer may still upload.",
    },
    { icon: "archive", text: "What was already sent stays in the thread. Nothing is deleted." },
  ];
  if (thread?.directory) {
    const text =
      "The folder stays as it is, and teammates keep the copies that they have. It goes on syncing only if another chat shares it.";
    facts.push({ icon: "folder", text });
  }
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
