import type { SessionState } from "@delta-bridge/session";

/** Each is a command and a menu item. The ids are public: people bind hotkeys to them. */
export const ACTIONS = [
  { id: "retry", name: "Retry now", icon: "refresh-cw" },
  { id: "resume", name: "Resume sharing", icon: "play" },
  { id: "copy-link", name: "Copy link", icon: "link" },
  { id: "share", name: "Share chat…", icon: "share-2" },
  { id: "pause", name: "Pause sharing", icon: "pause" },
  { id: "stop-sharing", name: "Stop sharing…", icon: "circle-stop" },
] as const;

export type ActionId = (typeof ACTIONS)[number]["id"];

const AVAILABLE: Record<SessionState["kind"], ActionId[]> = {
  unshared: ["share"],
  connecting: [],
  unfinished: ["share", "stop-sharing"],
  live: ["copy-link", "share", "pause", "stop-sharing"],
  offline: ["retry", "copy-link", "share", "pause", "stop-sharing"],
  stalled: ["retry", "copy-link", "share", "pause", "stop-sharing"],
  paused: ["resume", "copy-link", "stop-sharing"],
  unavailable: ["retry"],
};

/** Without a chat, sharing is still offered: it says what is missing. */
export const actionsFor = (state: SessionState | undefined): ActionId[] =>
  AVAILABLE[state?.kind ?? "unshared"];
