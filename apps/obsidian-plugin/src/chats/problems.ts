import type { Problem } from "@delta-bridge/session";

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

export const settingsNotCopied = ({ code, cause, cure }: Problem): Problem => ({
  code,
  cause: `Delta Bridge's settings apply, but could be lost if this vault is moved or renamed. ${cause}`,
  cure,
});

/** For a chat whose thread another window or program has open. */
export const WAIT_FOR_LOCK =
  "This chat connects by itself once the thread is free. Keep it open: unless sharing is paused or stopped, what you say meanwhile is sent then.";
