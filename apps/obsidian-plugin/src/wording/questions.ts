import {
  inertLine,
  type RecordingPolicy,
  type TrustQuestion,
  type Visibility,
} from "@delta-bridge/session";
import { type Fact, WHAT_GOES } from "./disclosure.ts";
import { shortName } from "./words.ts";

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
  heading: "Trust this folder's configuration?",
  subject: inertLine(directory),
  facts: [
    {
      icon: "shield-alert",
      text: "Teammates can write to this folder. The files below, which the agent obeys without asking, can run programs on your computer as you.",
      caution: true,
    },
    { icon: "hand", text: "Your prompt waits for this answer. If in doubt, do not run it." },
  ],
  quoted: items
    .flatMap(({ path, change, effects }) => [
      `${inertLine(path)} (${change})`,
      ...effects.map((effect) => `  • ${inertLine(effect)}`),
    ])
    .join("\n"),
  yes: "Trust and run",
  no: "Don't run",
  isRisky: true,
});

const recordingFacts = (visibility: Visibility, organization: string): Fact[] => [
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
  { icon: "messages-square", text: `It goes without a preview: ${WHAT_GOES}` },
  { icon: "folder-lock", text: "The vault's files and your earlier chats are not uploaded." },
];

export const aboutAutomatic = (visibility: Visibility): Question => ({
  heading: "Record every new chat?",
  facts: recordingFacts(visibility, "the organization selected in Delta"),
  yes: "Record new chats",
  no: "Cancel",
});

export const aboutPolicy = ({ mode, organization }: RecordingPolicy, name?: string): Question => ({
  heading: "This vault asks to record every new chat",
  subject: "From .delta/settings.json, which someone else may have written",
  facts: [
    ...recordingFacts(mode, `“${shortName(name ?? organization)}”`),
    {
      icon: "settings",
      text: "Your answer covers this chat too, and is kept on this computer. If you decline, your own setting applies. Both can be changed under Settings → Delta Bridge.",
    },
  ],
  yes: "Record new chats",
  no: "Decline",
  isRisky: true,
});

/** For what the menu does in one click. BojuBot's agent can run commands, but it cannot click. */
export const BEFORE_COMMAND = {
  resume: {
    heading: "Resume sharing?",
    facts: [
      { icon: "play", text: "New messages go to the thread again, and its files sync, if any." },
      { icon: "lock", text: "What was said during the pause is not sent." },
    ],
    yes: "Resume sharing",
    no: "Cancel",
  },
  "stop-turn": {
    heading: "Stop the current turn?",
    facts: [{ icon: "square", text: "The turn ends, even if a teammate is running it." }],
    yes: "Stop turn",
    no: "Cancel",
  },
} satisfies Record<string, Question>;
