import type { Connected, FilesState, SessionState, ShareStep } from "@delta-bridge/session";
import { filesOf, isLocalOnly, isStopping } from "../chats/state.ts";
import { heldLabel, waitingOf } from "../folders/text.ts";
import { shortName } from "../ui/words.ts";

export interface Status {
  icon: string;
  text: string;
  tone: "quiet" | "live" | "warning" | "error";
}

export const STEPS: Record<ShareStep, string> = {
  checking: "Checking Delta",
  creating: "Creating the thread",
  files: "Uploading the folder",
  history: "Adding earlier messages",
  audience: "Setting who can open it",
  link: "Getting the link",
};

const waiting = (label: string, unsent: number) =>
  unsent > 0 ? `${label}, ${unsent.toLocaleString("en")} waiting` : label;

/** Whether the folder goes on uploading, although this chat is paused or stopped. */
const filesGoOn = (files: FilesState) =>
  files.kind === "syncing" || (files.kind === "stopped" && files.keptBy.length > 0);

/**
 * Whatever needs the user's attention comes first. The unsent count is left out, since it would
 * flicker with every streamed word.
 */
function liveStatus(state: Connected): Status {
  const { takeover, working, files, upload, people } = state;
  if (files.kind === "failed") {
    return {
      icon: "folder-x",
      text: "Files not syncing",
      tone: files.retrying ? "warning" : "error",
    };
  }
  if (files.kind === "halted" && files.problem.code === "folder_gone")
    return { icon: "folder-x", text: "Live, shared folder is gone", tone: "warning" };
  if (files.kind === "needs_approval" || files.kind === "halted")
    return { icon: "folder-x", text: "File sync has halted", tone: "warning" };
  if (files.kind === "outdated")
    return { icon: "folder-x", text: "Live, files stopped", tone: "warning" };
  if (takeover) {
    const what =
      takeover.by === null ? "Stopped from Delta" : `${shortName(takeover.by)} took over`;
    return { icon: "hand", text: `${what}, nothing was undone`, tone: "warning" };
  }
  if (working) {
    return {
      icon: "bot",
      text: `${shortName(working)} is working, a prompt takes over`,
      tone: "live",
    };
  }
  if (files.kind === "starting")
    return { icon: "loader", text: "Starting file sync…", tone: "quiet" };
  if (upload === "failed") {
    return { icon: "cloud-alert", text: "Upload failed, trying again", tone: "warning" };
  }
  const held = waitingOf(files).length;
  if (held > 0) return { icon: "shield-alert", text: `Live, ${heldLabel(held)}`, tone: "warning" };
  const others = new Set(people).size;
  const live =
    others > 0 ? `Live with ${others} ${others === 1 ? "person" : "people"}` : "Live in Delta";
  return isLocalOnly(state)
    ? { icon: "cloud-upload", text: `${live}, upload pending`, tone: "quiet" }
    : { icon: "radio", text: live, tone: "live" };
}

/** The line for a chat whose own folder is gone, unless its state has more urgent news. */
export function withoutFolder(state: SessionState | undefined): Status | undefined {
  const status = { icon: "folder-x", tone: "warning" } as const;
  if (state?.kind === "live") return { ...status, text: "Live, chat's folder is gone" };
  const isPlain = state?.kind === "unshared" && statusOf(state).tone === "quiet";
  return isPlain ? { ...status, text: "Chat's folder is gone" } : undefined;
}

/** The status bar's one line. */
export function statusOf(state: SessionState | undefined): Status {
  switch (state?.kind) {
    case undefined:
      return { icon: "share-2", text: "Delta", tone: "quiet" };
    case "unshared":
      if (isStopping(state))
        return { icon: "clock", text: "Stop pending in Delta", tone: "warning" };
      if (state.problem) {
        return {
          icon: "triangle-alert",
          text: "Automatic recording did not start",
          tone: "warning",
        };
      }
      if (state.thread?.role === "member")
        return { icon: "log-out", text: "Left the thread", tone: "quiet" };
      return filesGoOn(filesOf(state))
        ? { icon: "folder-sync", text: "Not shared, files still sync", tone: "warning" }
        : { icon: "share-2", text: waiting("Not shared", state.unsent ?? 0), tone: "quiet" };
    case "connecting":
      return { icon: "loader", text: "Connecting…", tone: "quiet" };
    case "unfinished":
      return { icon: "triangle-alert", text: "Share unfinished", tone: "warning" };
    case "live":
      return liveStatus(state);
    case "offline": {
      const isHeld = state.unsent === 0 && isLocalOnly(state);
      const text = isHeld ? "Offline, upload pending" : waiting("Offline", state.unsent);
      return { icon: "cloud-off", text, tone: "warning" };
    }
    case "stalled": {
      const label =
        state.problem.code === "reload_required" ? "Offline changes refused" : "Stalled";
      return { icon: "triangle-alert", text: waiting(label, state.unsent), tone: "error" };
    }
    case "paused":
      return {
        icon: "pause",
        text: waiting(
          filesGoOn(state.files) ? "Paused, files still sync" : "Sharing paused",
          state.unsent,
        ),
        tone: state.problem ? "warning" : "quiet",
      };
    case "unavailable":
      if (state.problem.code === "locked")
        return { icon: "clock", text: "Thread in use elsewhere", tone: "warning" };
      return { icon: "triangle-alert", text: "Sharing unavailable", tone: "error" };
  }
}
