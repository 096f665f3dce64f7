import { canStartOver, type SessionState } from "@delta-bridge/session";
import { filesOf, isStopping, needsSignIn, problemOf, threadOf } from "../chats/state.ts";

/**
 * Each action's name in the palette, in menus and on buttons. Never change an id: people bind
 * hotkeys to them.
 */
export const COMMANDS = {
  "sign-in": { name: "Sign in…", icon: "key-round" },
  fork: { name: "Fork & Restore", icon: "git-fork" },
  discard: { name: "Discard Changes…", icon: "trash-2" },
  "start-over": { name: "Continue in a new thread…", icon: "message-square-plus" },
  retry: { name: "Retry now", icon: "refresh-cw" },
  "continue-sync": { name: "Continue syncing…", icon: "folder-sync" },
  "share-again": { name: "Share the files again…", icon: "folder-up" },
  "join-again": { name: "Join again…", icon: "log-in" },
  resume: { name: "Resume sharing", icon: "play" },
  "show-thread": { name: "Show thread", icon: "messages-square" },
  "review-files": { name: "Review files…", icon: "file-diff" },
  post: { name: "Post to thread…", icon: "send" },
  "stop-turn": { name: "Stop current turn", icon: "square" },
  "copy-link": { name: "Copy link", icon: "link" },
  share: { name: "Share chat…", icon: "share-2" },
  join: { name: "Join thread…", icon: "log-in" },
  pause: { name: "Pause sharing", icon: "pause" },
  "stop-sharing": { name: "Stop sharing…", icon: "circle-stop" },
  leave: { name: "Leave thread…", icon: "log-out" },
  "my-threads": { name: "My threads", icon: "list" },
  "check-setup": { name: "Check setup", icon: "stethoscope" },
  invite: { name: "Invite people…", icon: "user-plus" },
  find: { name: "Find in thread", icon: "search" },
  "show-unread": { name: "Show what is new", icon: "bell" },
  "share-folder": { name: "Work on a folder with…", icon: "users" },
  "post-note": { name: "Post note or selection…", icon: "send" },
  "continue-here": { name: "Continue here…", icon: "log-in" },
  "hand-off": { name: "Hand off…", icon: "handshake" },
  "save-as-note": { name: "Save as note", icon: "file-down" },
  "open-in-delta": { name: "Open in Delta", icon: "external-link" },
  search: { name: "Search threads…", icon: "text-search" },
  "note-threads": { name: "Threads that changed this note", icon: "history" },
  "ask-privately": { name: "Ask privately…", icon: "lock" },
} as const;

export type CommandId = keyof typeof COMMANDS;

/** Menus show these as warnings. */
export const RISKY: CommandId[] = ["stop-sharing", "leave", "discard"];

/**
 * Commands that fix a problem. Each is offered only while it would help, and menus list them first.
 */
export const CURES: CommandId[] = [
  "sign-in",
  "fork",
  "discard",
  "start-over",
  "retry",
  "continue-sync",
  "share-again",
  "join-again",
  "resume",
];

const IN_THREAD: CommandId[] = [
  "show-thread",
  "find",
  "post",
  "hand-off",
  "save-as-note",
  "ask-privately",
  "stop-turn",
  "copy-link",
  "leave",
];
const RECORDING: CommandId[] = [...IN_THREAD, "share", "invite", "pause", "stop-sharing"];

const BY_STATE: Record<SessionState["kind"], CommandId[]> = {
  unshared: ["share"],
  connecting: [],
  unfinished: ["share", "stop-sharing"],
  live: RECORDING,
  offline: ["retry", ...RECORDING],
  stalled: ["retry", ...RECORDING],
  paused: ["resume", ...IN_THREAD, "stop-sharing"],
  unavailable: ["retry"],
};

const NOT_FOR: Record<"owner" | "member" | "follower", CommandId[]> = {
  owner: ["leave"],
  member: ["share", "invite", "stop-sharing"],
  follower: ["share", "invite", "stop-sharing", "pause", "show-thread"],
};

/** The commands that can fix the state's problem, best first. */
export function curesFor(state: SessionState | undefined): CommandId[] {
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

/**
 * The chat commands that a state allows. With no chat, `share` is still offered, so that it can
 * explain what is missing.
 */
export function offeredFor(state: SessionState | undefined): CommandId[] {
  const offered = new Set<CommandId>([...BY_STATE[state?.kind ?? "unshared"], ...curesFor(state)]);
  const files = filesOf(state);
  if (files.kind === "failed") offered.add("retry");
  if (files.kind !== "none" && files.kind !== "outdated") offered.add("review-files");
  if (offered.has("copy-link") && threadOf(state)?.url) offered.add("open-in-delta");
  const excluded = NOT_FOR[threadOf(state)?.role ?? "owner"];
  return [...offered].filter((id) => !excluded.includes(id));
}
