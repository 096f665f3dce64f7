import type { RecordingPolicy, Sends, Visibility } from "@delta-bridge/session";
import { quoted } from "../folders/text.ts";
import { REPLIES_CAN_QUOTE, sendsFact } from "../share/sends.ts";
import { shortName, type Fact, type Question } from "../ui/words.ts";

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

export const stillPrivate = (path: string): string =>
  `Your private notes and folders stay private after the move to ${quoted(path)}.`;
