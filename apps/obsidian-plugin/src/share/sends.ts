import { type Privacy, type Sends, sendsOf } from "@delta-bridge/session";
import { describeSends } from "@delta-bridge/session/render";
import type { Fact } from "../ui/words.ts";

/** The share dialog's two choices. */
export const AMOUNTS = { usual: "Conversation and edits", everything: "Everything the agent does" };

export const REPLIES_CAN_QUOTE: Fact = {
  icon: "quote",
  text: "A reply can quote or retell anything that the agent has read.",
};

/** A fact that starts with `lead`, followed by columns for what is sent and what is not. */
export function sendsFact(lead: string, sends: Sends): Fact {
  const { sent, kept } = describeSends(sends);
  const capitalised = (phrase: string) => phrase.charAt(0).toUpperCase() + phrase.slice(1);
  return {
    icon: "messages-square",
    text: lead,
    caution: sends.thoughts || sends.shellOutput || sends.toolOutput === "all",
    columns: [
      { heading: "Sent", items: sent.map(capitalised) },
      { heading: "Stays on this computer", items: kept.map(capitalised) },
    ],
  };
}

/** What a new thread gets with this choice. A rule in the settings wins. */
export function sendsWith(everything: boolean, settings: Privacy): Sends {
  const chosen = everything || undefined;
  const { thoughts = chosen, toolOutput = chosen, shellOutput = chosen } = settings;
  return sendsOf({ thoughts, toolOutput, shellOutput });
}

/** Whether a thread gets more than the default choice would give it. */
export function wasSharedWithEverything(sends: Sends, settings: Privacy): boolean {
  const usual = sendsWith(false, settings);
  return (
    (sends.thoughts && !usual.thoughts) ||
    (sends.shellOutput && !usual.shellOutput) ||
    (sends.toolOutput === "all" && usual.toolOutput !== "all")
  );
}

const isSame = (one: Sends, other: Sends) =>
  one.thoughts === other.thoughts &&
  one.toolOutput === other.toolOutput &&
  one.shellOutput === other.shellOutput;

/** Explains why what is sent differs from the dialog's choice, if it does. */
export function whyNotAsChosen(everything: boolean, sends: Sends, settings: Privacy): Fact[] {
  if (isSame(sends, sendsWith(everything, {}))) return [];
  const why = isSame(sends, sendsWith(everything, settings))
    ? "an “Always” or “Never” under Settings → Delta Bridge wins"
    : "the thread keeps an earlier “Always” or “Never” from Settings → Delta Bridge";
  const name = AMOUNTS[everything ? "everything" : "usual"];
  return [
    {
      icon: "settings",
      text: `What is sent differs from “${name}”, because ${why}.`,
      caution: true,
    },
  ];
}
