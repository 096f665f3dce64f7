import type { Sends, SharedThread } from "@delta-bridge/session";
import { REPLIES_CAN_QUOTE, sendsFact } from "./sends.ts";
import type { Fact } from "./words.ts";

export const JOIN_MODES = {
  files: { name: "Join with files", button: "Join", progress: "Fetching the thread and its files" },
  conversation: { name: "Join without files", button: "Join", progress: "Fetching the thread" },
  follow: { name: "Follow only", button: "Follow", progress: "Checking your access" },
};

export type JoinMode = keyof typeof JOIN_MODES;

const withAgent = (sends: Sends): Fact[] => [
  {
    icon: "message-square-plus",
    text: "A new BojuBot chat opens, without your memory file or open notes. Your current chat stays in BojuBot's list.",
  },
  { ...sendsFact("That chat goes to everyone in the thread.", sends), caution: true },
  REPLIES_CAN_QUOTE,
  {
    icon: "hand",
    text: "Your agent reads the thread with your next prompt, and never acts before it. Sending a prompt takes over from whoever is working.",
  },
];

const ABOUT_MODE: Record<JoinMode, Fact[]> = {
  files: [
    {
      icon: "folder-sync",
      text: "The thread's files go in a folder outside your vault, and the agent's changes there reach everyone. Those files can instruct your agent, so join only people you trust.",
      caution: true,
    },
    {
      icon: "trash-2",
      text: "That folder lasts only while the chat is open. Files in it that Git ignores go with it.",
    },
  ],
  conversation: [
    { icon: "folder", text: "The agent works in an empty folder outside your vault." },
  ],
  follow: [
    { icon: "eye", text: "The thread opens in a tab, and updates for as long as that is open." },
    { icon: "lock", text: "No agent runs and no files are copied. Only what you post is sent." },
  ],
};

export const beforeJoining = (mode: JoinMode, sends: Sends): Fact[] => [
  ...(mode === "follow" ? [] : withAgent(sends)),
  ...ABOUT_MODE[mode],
];

/** What leaving changes, the loss first. */
export function beforeLeaving(thread: SharedThread | null): Fact[] {
  const stays = { icon: "archive", text: "What was already sent stays in the thread." };
  if (thread?.role === "follower") {
    return [{ icon: "eye-off", text: "You stop following the thread, and its tab closes." }, stays];
  }
  const ends = {
    icon: "circle-stop",
    text: "This chat no longer sends to the thread or hears from it.",
  };
  if (!thread?.directory) return [ends, stays];
  return [
    {
      icon: "trash-2",
      text: "The thread's folder on this computer is deleted, and with it any files that Git ignores, which Delta has no copy of. Copy out what you need first: ",
      code: thread.directory,
      caution: true,
    },
    ends,
    stays,
  ];
}

export const BEFORE_APPROVING: Fact[] = [
  {
    icon: "triangle-alert",
    text: "Starting to sync may replace these changes with the thread's version of each file.",
    caution: true,
  },
  {
    icon: "archive-restore",
    text: "First, a restorable copy is kept outside your branches, under the Git refs ",
    code: "refs/delta-bridge/backups/",
  },
];
