import type { Problem, SessionState, SharedThread, ShareStep } from "@delta-bridge/session";

export interface Status {
  icon: string;
  text: string;
  tone: "quiet" | "live" | "warning" | "error";
}

export const STEPS: Record<ShareStep, string> = {
  checking: "Checking Delta",
  creating: "Creating the thread",
  files: "Uploading the vault's files",
  history: "Adding earlier messages",
  audience: "Setting who can open it",
  link: "Getting the link",
};

export const threadOf = (state: SessionState | undefined): SharedThread | null =>
  state && "thread" in state ? state.thread : null;

export const problemOf = (state: SessionState | undefined): Problem | null =>
  state && "problem" in state ? state.problem : null;

/** Whether what is said now will reach the thread. */
export const isRecording = ({ kind }: SessionState): boolean =>
  kind === "live" || kind === "offline" || kind === "stalled";

const waiting = (label: string, unsent: number) =>
  unsent > 0 ? `${label}, ${unsent.toLocaleString("en")} waiting` : label;

/** The status bar's one line. */
export function statusOf(state: SessionState | undefined): Status {
  switch (state?.kind) {
    case undefined:
      return { icon: "share-2", text: "Delta", tone: "quiet" };
    case "unshared":
      return { icon: "share-2", text: "Not shared", tone: "quiet" };
    case "connecting":
      return { icon: "loader", text: "Connecting…", tone: "quiet" };
    case "unfinished":
      return { icon: "triangle-alert", text: "Share unfinished", tone: "warning" };
    case "live":
      // No count here: it would flicker with every streamed word.
      return { icon: "radio", text: "Live in Delta", tone: "live" };
    case "offline":
      return { icon: "cloud-off", text: waiting("Offline", state.unsent), tone: "warning" };
    case "stalled":
      return { icon: "triangle-alert", text: waiting("Stalled", state.unsent), tone: "error" };
    case "paused":
      return {
        icon: "pause",
        text: waiting("Sharing paused", state.unsent),
        tone: state.problem ? "warning" : "quiet",
      };
    case "unavailable":
      return { icon: "triangle-alert", text: "Sharing unavailable", tone: "error" };
  }
}
