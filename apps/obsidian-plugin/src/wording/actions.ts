import { canStartOver, type SessionState } from "@delta-bridge/session";
import { filesOf, isStopping, needsSignIn, problemOf, threadOf } from "../chats/state.ts";

/** Each is a command and a menu item. The ids are public: people bind hotkeys to them. */
export const ACTIONS = [
  { id: "sign-in", name: "Sign in…", icon: "key-round" },
  { id: "fork", name: "Fork & Restore", icon: "git-fork" },
  { id: "discard", name: "Discard Changes…", icon: "trash-2" },
  { id: "start-over", name: "Continue in a new thread…", icon: "message-square-plus" },
  { id: "retry", name: "Retry now", icon: "refresh-cw" },
  { id: "continue-sync", name: "Continue syncing…", icon: "folder-sync" },
  { id: "share-again", name: "Share the files again…", icon: "folder-up" },
  { id: "join-again", name: "Join again…", icon: "log-in" },
  { id: "resume", name: "Resume sharing", icon: "play" },
  { id: "show-thread", name: "Show thread", icon: "messages-square" },
  { id: "review-files", name: "Review files…", icon: "file-diff" },
  { id: "post", name: "Post to thread…", icon: "send" },
  { id: "stop-turn", name: "Stop current turn", icon: "square" },
  { id: "copy-link", name: "Copy link", icon: "link" },
  { id: "share", name: "Share chat…", icon: "share-2" },
  { id: "join", name: "Join thread…", icon: "log-in" },
  { id: "pause", name: "Pause sharing", icon: "pause" },
  { id: "stop-sharing", name: "Stop sharing…", icon: "circle-stop" },
  { id: "leave", name: "Leave thread…", icon: "log-out" },
  { id: "my-threads", name: "My threads", icon: "list" },
  { id: "check-setup", name: "Check setup", icon: "stethoscope" },
] as const;

export type ActionId = (typeof ACTIONS)[number]["id"];

const IN_THREAD: ActionId[] = ["show-thread", "post", "stop-turn", "copy-link", "leave"];
const RECORDING: ActionId[] = [...IN_THREAD, "share", "pause", "stop-sharing"];

const BY_STATE: Record<SessionState["kind"], ActionId[]> = {
  unshared: ["share"],
  connecting: [],
  unfinished: ["share", "stop-sharing"],
  live: RECORDING,
  offline: ["retry", ...RECORDING],
  stalled: ["retry", ...RECORDING],
  paused: ["resume", ...IN_THREAD, "stop-sharing"],
  unavailable: ["retry"],
};

const NOT_FOR: Record<"owner" | "member" | "follower", ActionId[]> = {
  owner: ["leave"],
  member: ["share", "stop-sharing"],
  follower: ["share", "stop-sharing", "pause", "show-thread"],
};

const ALWAYS: ActionId[] = ["join", "my-threads", "check-setup"];

/** What cures the state's problem, the best first. */
export function curesFor(state: SessionState | undefined): ActionId[] {
  const problem = problemOf(state);
  if (!state || !problem) return [];
  if (needsSignIn(problem)) return ["sign-in"];
  if (isStopping(state)) return ["retry"];
  if (state.kind === "unshared" || state.kind === "unfinished") return ["share"];
  if (problem.code === "reload_required") return ["fork", "discard"];
  if (canStartOver(problem)) return ["start-over"];
  if (state.kind === "paused") return ["resume"];
  const files = state.kind === "live" ? state.files.kind : undefined;
  if (files === "outdated" || problem.code === "folder_state_lost")
    return [threadOf(state)?.role === "owner" ? "share-again" : "join-again"];
  return files === "needs_approval" ? ["continue-sync"] : ["retry"];
}

/** Without a chat, sharing and joining are still offered: they say what is missing. */
export function actionsFor(state: SessionState | undefined): ActionId[] {
  const offered = new Set<ActionId>([
    ...BY_STATE[state?.kind ?? "unshared"],
    ...curesFor(state),
    ...ALWAYS,
  ]);
  const files = filesOf(state);
  if (files.kind === "failed") offered.add("retry");
  if (files.kind !== "none" && files.kind !== "outdated") offered.add("review-files");
  const excluded = NOT_FOR[threadOf(state)?.role ?? "owner"];
  return [...offered].filter((id) => !excluded.includes(id));
}
