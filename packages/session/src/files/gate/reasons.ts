import type { Reason, Verdict } from "@delta-bridge/folder-mirror";

const MESSAGES = {
  // Going out.
  private_path: "It is a private path.",
  marked_private: "It is a note that is marked private.",
  unchecked: "It is over 5 MB of text, and was not checked for secrets.",
  git_filter: "Git stores it through a filter, such as LFS or an encryption.",
  stayed_before: "It was ignored or hidden here, until you let in a teammate's change.",
  // Coming in.
  instructions: "Agents take instructions or settings from it.",
  named_script: "Agents' instructions or settings name it, so it may be run or obeyed.",
  host_code: "It is among code that the app runs.",
  git_head: "Git could take its folder for a repository, and run what the settings there name.",
  dot_path: "It is a hidden file, which programs may take as settings.",
};

export const because = (code: keyof typeof MESSAGES): Reason => ({ code, message: MESSAGES[code] });

export const STAY: Verdict = { kind: "stay" };

export function holdFor(found: readonly (Reason | false)[]): Verdict {
  const reasons = found.filter((reason) => reason !== false);
  return reasons.length > 0 ? { kind: "hold", reasons } : { kind: "pass" };
}

export const inWords = (reasons: readonly Reason[]) =>
  [...new Set(reasons.map(({ message }) => message))].join(" ");
