import type { Session, SharedThread } from "@delta-bridge/session";
import { Notice } from "obsidian";
import { threadOf } from "../chats/state.ts";
import { beforeLeaving } from "../join/text.ts";
import { stopPendingText } from "../people/text.ts";
import { READING_MS } from "../ui/problem.ts";
import type { Question } from "../ui/words.ts";
import { beforeStopping } from "./disclosure.ts";

// An owner stops sharing a thread, and anyone else leaves it.

const isOwn = (thread: SharedThread | null) => (thread?.role ?? "owner") === "owner";

export const aboutEnding = (thread: SharedThread | null): Question => ({
  ...(isOwn(thread)
    ? { heading: "Stop sharing?", facts: beforeStopping(thread), yes: "Stop sharing" }
    : { heading: "Leave the thread?", facts: beforeLeaving(thread), yes: "Leave thread" }),
  no: "Cancel",
  isRisky: true,
});

/** Stops or leaves, and says how that went. */
export async function endSharing(session: Session): Promise<void> {
  if (!isOwn(threadOf(session.state))) {
    await session.leave();
    new Notice("You left the thread.");
    return;
  }
  await session.unshare();
  const thread = threadOf(session.state);
  if (thread?.pending.stop) new Notice(stopPendingText(thread), READING_MS);
  else new Notice("Sharing stopped.");
}
