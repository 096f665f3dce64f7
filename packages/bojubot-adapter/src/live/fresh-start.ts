import type { FreshStart } from "@delta-bridge/acp-records";
import { existsSync, statSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { Host, LiveChat } from "./chat.ts";
import type { Chats } from "./chats.ts";

const CURES = {
  not_open: "Open that chat in BojuBot, then try again.",
  busy: "Wait for BojuBot to finish, or press Stop, then try again.",
  no_directory: "Give the absolute path of a folder that exists.",
  full_access: "Choose another permission mode in BojuBot's settings, or update BojuBot.",
  ignored: "Reopen your earlier chat from BojuBot's list, and update BojuBot and Delta Bridge.",
};

/** Why a fresh chat could not be started. */
export type FreshStartErrorCode = keyof typeof CURES;

/** No fresh chat was started. `message` gives the cause, and `cure` what the user can do. */
export class FreshStartError extends Error {
  override readonly name = "FreshStartError";
  readonly code: FreshStartErrorCode;
  readonly cure: string;

  constructor(code: FreshStartErrorCode, message: string) {
    super(message);
    this.code = code;
    this.cure = CURES[code];
  }
}

interface Situation {
  host: Host;
  chats: Chats;
  isAttached: boolean;
  isIdle: boolean;
}

/** Synchronous, so that nothing can start between the checks and the switch. */
export function startAfresh(
  previous: LiveChat,
  { directory, title }: FreshStart,
  { host: { coordinator, probe }, chats, isAttached, isIdle }: Situation,
): LiveChat {
  if (!isAttached || chats.follow() !== previous) {
    throw new FreshStartError("not_open", "The panel no longer shows this chat.");
  }
  if (!isIdle) throw new FreshStartError("busy", "BojuBot is busy in this panel.");
  if (!isAbsolute(directory) || !existsSync(directory) || !statSync(directory).isDirectory()) {
    throw new FreshStartError("no_directory", `There is no folder at ${directory}.`);
  }
  if (probe.imposedMode() === "full") {
    const message = "This version of BojuBot would give the new chat Full access.";
    throw new FreshStartError("full_access", message);
  }

  // "Chat only" would ignore the directory. Read-only is the nearest mode that does not.
  const mayWrite = ["standard", "full"].includes(coordinator.getEffectivePermissionMode?.() ?? "");
  probe.startBareSession({ directory, title, mode: mayWrite ? "standard" : "readonly" });

  const chat = chats.follow();
  const hasFullAccess = coordinator.getEffectivePermissionMode?.() === "full";
  if (chat === previous || coordinator.sessionCwd !== directory || hasFullAccess) {
    throw new FreshStartError(
      "ignored",
      `BojuBot did not start the chat in ${directory} as asked.`,
    );
  }
  chat.startedAfresh = true;
  chat.isImpersonal = true;
  return chat;
}
