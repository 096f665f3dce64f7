import { basename } from "node:path";
import type { Problem, SharedThread } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { audienceOf } from "../people/text.ts";
import { sendsFact } from "../share/sends.ts";
import { shortName, type Fact, type Question } from "../ui/words.ts";

export const NO_BOJUBOT: Problem = {
  code: "no_bojubot",
  cause: "BojuBot is not installed, or is turned off.",
  cure: "Install and enable BojuBot under Settings → Community plugins.",
};

export const NO_PANEL: Problem = {
  code: "no_panel",
  cause: "No BojuBot chat is open.",
  cure: "Open BojuBot's chat panel, then try again.",
};

export const NO_API: Problem = {
  code: "no_bojubot_api",
  cause: "This version of BojuBot does not let other plugins follow its chats.",
  cure: "Update BojuBot, which allows that from 2.15, and Delta Bridge.",
};

export const NO_FRESH_CHAT: Problem = {
  code: "no_fresh_chat",
  cause: "This version of BojuBot cannot start a chat in a folder.",
  cure: "Update BojuBot to 3.3 or later.",
};

export const BUSY: Problem = {
  code: "busy",
  cause: "BojuBot is busy in this panel.",
  cure: "Wait for it to finish, or press Stop, then try again.",
};

export const folderGone = (directory: string): Problem => ({
  code: "folder_gone",
  cause: `The folder that this chat works in, “${shortName(basename(directory))}”, was deleted, moved or renamed.`,
  cure: "Put it back under that name, or start a new chat.",
});

/** Why a thread is shown without its chat. */
export const WITHOUT_CHAT = {
  busy: "BojuBot is busy, so this thread opens in a tab, without its chat.",
  missing: "BojuBot could not open this thread's chat, so the thread opens in a tab.",
};

export const settingsNotCopied = ({ code, cause, cure }: Problem): Problem => ({
  code,
  cause: `Delta Bridge's settings apply, but could be lost if this vault is moved or renamed. ${cause}`,
  cure,
});

/** For a chat whose thread another window or program has open. */
export const WAIT_FOR_LOCK =
  "This chat connects by itself once the thread is free. Keep it open: unless sharing is paused or stopped, what you say meanwhile is sent then.";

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

export const ABOUT_FORKING: Question = {
  heading: "Fork & Restore?",
  facts: [
    { icon: "git-fork", text: "Your offline changes are kept in a copy of the thread." },
    { icon: "play", text: "This chat goes on in the thread as your teammates have it." },
  ],
  yes: "Fork & Restore",
  no: "Cancel",
};

export const forkedText = (name: string | null | undefined): string =>
  `Your offline changes are in ${name ? `“${shortName(name)}”, a copy` : "a copy"} of the thread in Delta.`;

export const threadTitle = (remote: string | undefined): string =>
  inertLine(remote ?? "") || "Delta thread";
