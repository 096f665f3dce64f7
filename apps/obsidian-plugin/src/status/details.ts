import type { FilesState, SessionState, Takeover } from "@delta-bridge/session";
import { connectedOf, filesOf, isLocalOnly, isStopping, threadOf } from "../chats/state.ts";
import { audienceNotes, stopPendingText } from "../people/text.ts";
import { list, shortName, type Fact } from "../ui/words.ts";

export function takeoverText({ by }: Takeover): string {
  const what =
    by === null
      ? "This chat's turn was ended from Delta"
      : `${shortName(by)} took over the thread, which ended this chat's turn`;
  return `${what}. Tool actions that had finished still stand.`;
}

/** A warning if files still reach the thread although the user has paused or stopped this chat. */
export function stillSyncing(state: SessionState | undefined): string | undefined {
  if (state?.kind !== "paused" && state?.kind !== "unshared") return undefined;
  const files = filesOf(state);
  if (files.kind === "stopped" && files.keptBy.length > 0) {
    const others = list(files.keptBy.map((title) => `“${shortName(title)}”`));
    const chats = files.keptBy.length === 1 ? "chat" : "chats";
    return `This folder still syncs through the ${chats} ${others}, so people in this thread still receive its files. To end that, pause or stop sharing there too.`;
  }
  return undefined;
}

/**
 * Failures are shown elsewhere. No text says "up to date": Delta cannot tell whether a teammate's
 * latest change has arrived.
 */
const FILES: Partial<Record<FilesState["kind"], string>> = {
  starting: "File sync is starting.",
  syncing: "File sync is on. A teammate's latest changes may still be on their way.",
  stopped: "File sync is off.",
};

function filesNote(state: SessionState | undefined): Fact[] {
  const warning = stillSyncing(state);
  if (warning) return [{ icon: "folder-sync", text: warning, caution: true }];
  const text = connectedOf(state) && FILES[filesOf(state).kind];
  if (text) return [{ icon: "folder-sync", text }];
  const joinedWithout = threadOf(state)?.role === "member" && !threadOf(state)?.directory;
  return joinedWithout && connectedOf(state)
    ? [{ icon: "folder", text: "This chat has none of the thread's files." }]
    : [];
}

/** What the status bar's one line has no room for. */
export function notesOf(state: SessionState | undefined): Fact[] {
  const connected = connectedOf(state);
  const { takeover, working, people = [] } = connected ?? {};
  const thread = threadOf(state);
  const notes: Fact[] = connected?.thread.role === "owner" ? audienceNotes(connected.thread) : [];
  if (thread && isStopping(state))
    notes.push({ icon: "clock", text: stopPendingText(thread), caution: true });
  if (connected && isLocalOnly(connected)) {
    const text = "The latest messages may be on this computer only, until Delta has uploaded them.";
    notes.push({ icon: "cloud-upload", text });
  }
  if (takeover) notes.push({ icon: "hand", text: takeoverText(takeover), caution: true });
  if (working) {
    // A paused chat records nothing, so its prompts do not take over the turn.
    const warning = state?.kind === "paused" ? "" : " Sending a prompt takes over.";
    notes.push({ icon: "bot", text: `${shortName(working)} is working.${warning}` });
  }
  const names = [...new Set(people.map(shortName))];
  if (names.length > 0) notes.push({ icon: "users", text: `Here now: ${list(names)}.` });
  return [...notes, ...filesNote(state)];
}
