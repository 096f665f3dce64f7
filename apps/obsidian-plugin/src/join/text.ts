import {
  type Sends,
  SET_UP_NOTICE,
  type SharedThread,
  type TrustQuestion,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { quoted } from "../folders/text.ts";
import { REPLIES_CAN_QUOTE, sendsFact } from "../share/sends.ts";
import type { Fact, Question } from "../ui/words.ts";

export const JOIN_MODES = {
  files: { name: "Join with files", button: "Join", progress: "Fetching the thread and its files" },
  conversation: { name: "Join without files", button: "Join", progress: "Fetching the thread" },
  follow: { name: "Follow only", button: "Follow", progress: "Checking your access" },
};

type JoinMode = keyof typeof JOIN_MODES;

export const PLACES = {
  vault: "A new folder of this vault",
  outside: "A folder outside the vault",
};

/** What the join dialog asks. */
export interface JoinChoices {
  mode: JoinMode;
  place: keyof typeof PLACES;
  /** As typed. If it is blank, the folder is named after the thread. */
  folder: string;
}

export const SEVERAL_FOLDERS =
  "This thread has several shared folders. A chat works in one of them.";

const withAgent = (sends: Sends): Fact[] => [
  {
    icon: "message-square-plus",
    text: "A new BojuBot chat opens, without your memory file or open notes. Your current chat stays in BojuBot's list.",
  },
  { ...sendsFact("The new chat goes to everyone in the thread.", sends), caution: true },
  REPLIES_CAN_QUOTE,
  {
    icon: "hand",
    text: "Your agent reads the thread with your next prompt, and never acts before it. Sending a prompt takes over from whoever is working.",
  },
];

const ABOUT_PLACE = {
  vault: "The files become ordinary notes in that folder, and stay if you leave.",
  outside: "The files go in a folder that Obsidian does not show, and stay if you leave.",
};

const withFiles = (place: JoinChoices["place"]): Fact[] => [
  { icon: "shield-alert", text: SET_UP_NOTICE, caution: true },
  {
    icon: "folder-sync",
    text: `${ABOUT_PLACE[place]} What you or your agent add, change or delete there reaches everyone. No other folder is shared.`,
  },
];

const FOLLOWING: Fact[] = [
  { icon: "eye", text: "The thread opens in a tab, and updates for as long as that is open." },
  { icon: "lock", text: "No agent runs and no files are copied. Only what you post is sent." },
];

/**
 * The facts to show before joining. `limits` warn of what in the vault the agent can still reach.
 */
export function beforeJoining({ mode, place }: JoinChoices, sends: Sends, limits: Fact[]): Fact[] {
  if (mode === "follow") return FOLLOWING;
  const empty = { icon: "folder", text: "The agent works in an empty folder outside your vault." };
  return [...(mode === "files" ? withFiles(place) : [empty]), ...limits, ...withAgent(sends)];
}

/** Asks about warnings that were not known until BojuBot's panel had opened. */
export const aboutLimits = (facts: Fact[]): Question => ({
  heading: "Join, although the agent reaches more of your vault?",
  facts,
  yes: "Join anyway",
  no: "Back",
  isRisky: true,
});

export const joinedNews = (folder: string | undefined): string =>
  `${folder === undefined ? "Joined without files." : `Joined with its files. They are in ${quoted(folder)}.`} Your next prompt in BojuBot continues the thread.`;

/** What leaving changes, and what stays. */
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
  const text = "The folder stays on this computer with all its files, and no longer syncs: ";
  return [ends, { icon: "folder", text, code: thread.directory }, stays];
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
