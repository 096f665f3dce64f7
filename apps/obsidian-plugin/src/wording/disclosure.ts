import type { Privacy, Sends, SharedThread, SharePreview, Visibility } from "@delta-bridge/session";
import { sendsFact, sendsWith, wasSharedWithEverything, whyNotAsChosen } from "./sends.ts";
import { list, shortName } from "./words.ts";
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

/** Who can open the thread after these choices. Sharing again never narrows the audience. */
export function audienceOf(
  choices: Pick<Choices, "visibility" | "invite">,
  thread: SharedThread | null,
  organization?: Organization,
): Fact {
  const people = [...new Set([...(thread?.invited ?? []), ...choices.invite])];
  if (choices.visibility === "organization" || thread?.visibility === "organization") {
    const name = organization ? `“${shortName(organization.name)}”` : "your Delta organization";
    if (organization?.isPersonal && people.length === 0) {
      const text = `This reaches nobody: ${name} is a personal organization.`;
      return { icon: "user-x", text, caution: true };
    }
    const who = list([`Everyone in ${name}`, ...people]);
    return { icon: "building-2", text: `${who} can open the thread.` };
  }
  return {
    icon: people.length > 0 ? "users" : "lock",
    text: `Only ${list(["you", ...people])} can open the thread.`,
  };
}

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
  return [
    audienceOf(choices, thread, organization),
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
    { icon: "archive", text: "What was already sent stays in the thread. Nothing is deleted." },
  ];
  if (thread?.visibility === "organization") {
    facts.push({
      icon: "lock",
      text: "The thread becomes private: your organization loses access.",
    });
  }
  const who = invited.length > 0 ? `${list(invited)}, and anyone else` : "Anyone";
  facts.push({
    icon: "users",
    text: `${who} who was invited can still open it.`,
    caution: invited.length > 0,
  });
  return facts;
}
