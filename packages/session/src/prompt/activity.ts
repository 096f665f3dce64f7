import { createHash } from "node:crypto";
import type { Comment, Item, ThreadView } from "@delta-bridge/delta-cli";
import { authorOf, detailsOf, nameOf, statusOf, textOf, titleOf } from "../render/item.ts";
import { planOf } from "../render/plan.ts";

/** One finished thing that a teammate or their agent did. Every string is remote text. */
export interface Activity {
  id: string;
  author: string;
  kind: "message" | "agent" | "tool" | "comment" | "reply" | "event" | "plan";
  text: string;
  /** What a comment points at. */
  about?: string;
}

const KINDS = new Map<string | null, Activity["kind"]>([
  ["user_message", "message"],
  ["agent_message", "agent"],
  ["tool_call", "tool"],
]);

function itemActivity(item: Item): Activity | undefined {
  const base = { id: `item:${item.id}`, author: authorOf(item) };
  if (item.kind === "tool_call") {
    const call = item.content;
    // What a call changed matters more than what it printed, and a long entry loses its end.
    const details = detailsOf(call).sort(
      (a, b) => Number(a.kind === "output") - Number(b.kind === "output"),
    );
    const lines = [`${titleOf(call)} [${statusOf(call)}]`, ...details.map(({ text }) => text)];
    return { ...base, kind: "tool", text: lines.join("\n") };
  }
  const text = textOf(item).trim();
  const kind = item.kind === "unreadable" ? item.original_kind : item.kind;
  if (kind === "agent_thought" || !text) return undefined;
  return { ...base, kind: planOf(item) ? "plan" : (KINDS.get(kind) ?? "event"), text };
}

/** An item that has not changed is the same object, so a long thread is described only once. */
const described = new WeakMap<Item, Activity | undefined>();
export function activityOf(item: Item): Activity | undefined {
  if (!described.has(item)) described.set(item, itemActivity(item));
  return described.get(item);
}

function targetOf({ target }: Comment): string | undefined {
  if (target?.kind === "transcript") return target.quote ?? undefined;
  if (target?.kind !== "file") return undefined;
  const regions = target.regions.map(({ first_line, last_line, status, text }) => {
    const lines = first_line === null ? "" : `lines ${first_line}-${last_line ?? first_line}`;
    return `${[lines, status].filter(Boolean).join(", ")}:\n${text}`;
  });
  return [target.path, ...regions].join("\n");
}

export function commentActivity(comment: Comment, all: Map<string, Comment>): Activity {
  const isReply = comment.chain !== comment.id;
  return {
    id: `comment:${comment.id}`,
    author: nameOf(comment.author),
    kind: isReply ? "reply" : "comment",
    text: comment.text,
    about: isReply ? all.get(comment.after_id ?? comment.chain)?.text : targetOf(comment),
  };
}

const hashes = new WeakMap<Activity, string>();

/** A hash of the text. It leaves out the author, whose name Delta may fill in later. */
export function fingerprintOf(activity: Activity): string {
  const hash =
    hashes.get(activity) ??
    createHash("sha256").update(activity.text).digest("base64url").slice(0, 16);
  hashes.set(activity, hash);
  return hash;
}

/** The ids of all that the thread holds, finished or not. */
export const idsIn = (view: ThreadView) =>
  new Set([
    ...view.items().map(({ id }) => `item:${id}`),
    ...view.comments.map(({ id }) => `comment:${id}`),
  ]);
