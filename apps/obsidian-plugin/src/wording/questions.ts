import type {
  RecordingPolicy,
  Sends,
  SharedThread,
  TrustQuestion,
  Visibility,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { audienceOf } from "./audience.ts";
import { REPLIES_CAN_QUOTE, sendsFact } from "./sends.ts";
import { shortName, type Fact } from "./words.ts";

/** Something to agree to. Any way out but `yes` is a no. */
export interface Question {
  heading: string;
  /** The chat or folder that it is about. */
  subject?: string | undefined;
  facts: Fact[];
  /** Other people's text, set apart from ours. */
  quoted?: string;
  yes: string;
  no: string;
  /** Makes `no` the prominent button. */
  isRisky?: boolean;
}

export const aboutTrust = ({ directory, items }: TrustQuestion): Question => ({
  heading: "Accept these files too?",
  subject: inertLine(directory),
  facts: [
    {
      icon: "shield-alert",
      text: "The thread has files that your agent or Obsidian's plugins may obey without asking. Such files can run programs on your computer as you.",
      caution: true,
    },
    {
      icon: "hand",
      text: "If in doubt, join without them. You can read and accept each one later, under “Review files…”.",
    },
  ],
  quoted: items
    .flatMap(({ path, change, effects }) => [
      `${inertLine(path)} (${change})`,
      ...effects.map((effect) => `  • ${inertLine(effect)}`),
    ])
    .join("\n"),
  yes: "Accept all",
  no: "Join without them",
  isRisky: true,
});

const recordingFacts = (visibility: Visibility, organization: string, sends: Sends): Fact[] => [
  visibility === "organization"
    ? {
        icon: "building-2",
        text: `Everyone in ${organization} can open each new chat, from its first prompt.`,
        caution: true,
      }
    : {
        icon: "lock",
        text: `Each new chat becomes a private thread in ${organization}. That still uploads it to Delta's servers.`,
      },
  sendsFact("It goes without a preview.", sends),
  REPLIES_CAN_QUOTE,
  { icon: "folder-lock", text: "No folder is uploaded, nor are your earlier chats." },
];

export const aboutAutomatic = (visibility: Visibility, sends: Sends): Question => ({
  heading: "Record every new chat?",
  facts: recordingFacts(visibility, "the organization selected in Delta", sends),
  yes: "Record new chats",
  no: "Cancel",
});

export const aboutPolicy = (
  { mode, organization }: RecordingPolicy,
  sends: Sends,
  name?: string,
): Question => ({
  heading: "This vault asks to record every new chat",
  subject: "From .delta/settings.json, which someone else may have written",
  facts: [
    ...recordingFacts(mode, `“${shortName(name ?? organization)}”`, sends),
    {
      icon: "settings",
      text: "Your answer covers this chat too, and is kept on this computer. If you decline, your own setting applies. Both can be changed under Settings → Delta Bridge.",
    },
  ],
  yes: "Record new chats",
  no: "Decline",
  isRisky: true,
});

export const ABOUT_DISCARDING: Question = {
  heading: "Discard your offline changes?",
  facts: [
    {
      icon: "trash-2",
      text: "What Delta refused is dropped from the thread, for good. Fork & Restore would keep it in a copy.",
      caution: true,
    },
    { icon: "messages-square", text: "Your chat in BojuBot stays as it is, and sharing goes on." },
  ],
  yes: "Discard Changes",
  no: "Cancel",
  isRisky: true,
};

/** `thread` is null when the chat's saved state cannot be read. */
export function aboutStartingOver(thread: SharedThread | null): Question {
  const kept = { icon: "archive", text: "Nothing is deleted, here or in Delta." };
  if (thread && thread.role !== "owner") {
    const text =
      "This chat stays in the thread that it joined, under a new id. Everyone who can open that thread sees what was unsent, and what follows.";
    const facts = [{ icon: "users", text }, kept];
    return { heading: "Continue under a new id?", facts, yes: "Continue", no: "Cancel" };
  }
  // Only Delta's app can open a thread to anyone with the link, so the new one is private.
  const visibility = thread?.visibility === "organization" ? "organization" : "private";
  const invite = thread ? [...thread.invited, ...thread.pending.invitations] : [];
  const what = thread ? "What was unsent, and new messages, go" : "New messages go";
  const facts: Fact[] = [
    audienceOf({ visibility, invite }, null),
    {
      icon: "link",
      text: `${what} to a new thread, with a new link. Earlier ones are not copied.`,
    },
  ];
  if (thread) facts.push(sendsFact("The chat is shared as it was before.", thread.sends));
  if (thread?.directory)
    facts.push({ icon: "folder-sync", text: "The shared folder syncs with it." });
  return {
    heading: "Continue in a new thread?",
    facts: [...facts, kept],
    yes: "Continue",
    no: "Cancel",
  };
}

/** For what the menu does in one click. BojuBot's agent can run commands, but it cannot click. */
export const BEFORE_COMMAND = {
  fork: {
    heading: "Fork & Restore?",
    facts: [
      { icon: "git-fork", text: "Your offline changes are kept in a copy of the thread." },
      { icon: "play", text: "This chat goes on in the thread as your teammates have it." },
    ],
    yes: "Fork & Restore",
    no: "Cancel",
  },
  "stop-turn": {
    heading: "Stop the current turn?",
    facts: [{ icon: "square", text: "The turn ends, even if a teammate is running it." }],
    yes: "Stop turn",
    no: "Cancel",
  },
} satisfies Record<string, Question>;
