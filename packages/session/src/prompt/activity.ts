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
function activityOf(item: Item) {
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

/** The ids of all that the thread holds, finished or not. */
export const idsIn = (view: ThreadView) =>
  new Set([
    ...view.items().map(({ id }) => `item:${id}`),
    ...view.comments.map(({ id }) => `comment:${id}`),
  ]);

/**
 * What is finished in a thread, in reading order, each comment after the message that sent it. The
 * current plan comes last, so that it is never left out for length.
 */
export function activityIn(view: ThreadView): Activity[] {
  const { turn, comments } = view;
  const byId = new Map(comments.map((comment) => [comment.id, comment]));
  // A comment that was routed to a subthread is not meant for this one's agent.
  const forUs = comments.filter(({ routed_to }) => routed_to === null);
  const waiting = new Map<string | null, Comment[]>();
  for (const comment of forUs) {
    waiting.set(comment.delivered_with, [...(waiting.get(comment.delivered_with) ?? []), comment]);
  }
  // An item of a turn that died can stay open for ever.
  const isBeingWritten = ({ open, turn_id }: Item) =>
    open && turn.state === "running" && (turn.turn_id === null || turn.turn_id === turn_id);
  const describe = (comment: Comment) => commentActivity(comment, byId);

  let plan: Activity | undefined;
  const placed = view.items().flatMap((item) => {
    const isPlan = planOf(item) !== undefined;
    if (isPlan) plan = activityOf(item);
    const carried = waiting.get(item.id) ?? [];
    waiting.delete(item.id);
    return [
      (isPlan || isBeingWritten(item) ? undefined : activityOf(item)) ?? [],
      carried.map(describe),
    ].flat();
  });
  return [...placed, ...[...waiting.values()].flat().map(describe), ...(plan ? [plan] : [])];
}
