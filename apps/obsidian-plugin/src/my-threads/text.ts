import type { DeviceThread, SharedThread } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { audienceLabel } from "../people/text.ts";
import { count } from "../ui/words.ts";

export type ThreadAction = "open" | "copy-link" | "pause" | "stop-sharing" | "leave";

export const THREAD_ACTIONS: Record<ThreadAction, string> = {
  open: "Open",
  "copy-link": "Copy link",
  pause: "Pause",
  "stop-sharing": "Stop sharing…",
  leave: "Leave…",
};

export const listedTitle = ({ title, thread }: DeviceThread): string =>
  inertLine(title ?? thread?.title ?? "") || "Untitled thread";

/**
 * Leaves out threads that the user has left, and the duplicate "following" entry that appears when
 * they open one of their own threads in a tab.
 */
export function worthListing(threads: DeviceThread[]): DeviceThread[] {
  const kept = threads.filter(
    ({ status, thread, unsent }) => status !== "ended" || thread?.role === "owner" || unsent,
  );
  const isDouble = ({ thread, unsent }: DeviceThread) =>
    thread?.role === "follower" &&
    !unsent &&
    kept.some((other) => other.thread?.id === thread.id && other.thread.role !== "follower");
  return kept
    .filter((each) => !isDouble(each))
    .sort((a, b) => listedTitle(a).localeCompare(listedTitle(b)));
}

function audienceOf(thread: SharedThread): string {
  if (thread.role === "owner") return audienceLabel(thread).audience;
  return thread.role === "member" ? "Joined" : "Following";
}

const STATUS = {
  unfinished: "Share unfinished",
  paused: "Paused",
  ended: "Stopped",
  connected: "",
};

export function summaryOf({ thread, status, unsent }: DeviceThread): string {
  const isStopping = status === "ended" && thread?.pending.stop;
  const standing = isStopping ? "Stop pending in Delta" : status && STATUS[status];
  return [thread && audienceOf(thread), standing, unsent && count(unsent, "unsent record")]
    .filter(Boolean)
    .join(" · ");
}

export function threadActions({ thread, status }: DeviceThread): ThreadAction[] {
  if (!thread) return [];
  const actions: ThreadAction[] = thread.url ? ["open", "copy-link"] : ["open"];
  if (status === "connected" && thread.role !== "follower") actions.push("pause");
  if (status !== "ended") actions.push(thread.role === "owner" ? "stop-sharing" : "leave");
  return actions;
}
