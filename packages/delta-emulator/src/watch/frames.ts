import { isDeepStrictEqual } from "node:util";
import { personOf } from "../account/people.ts";
import type { Settings } from "../computer/settings.ts";
import type { TurnEvent } from "../thread/events.ts";
import type { ThreadState } from "../thread/state.ts";
import { participantsOf } from "../thread/watches.ts";
import { turnId } from "./item.ts";
import type { Change } from "./transcript.ts";

export interface Frame {
  type: string;
  [field: string]: unknown;
}

export function changeFrame({ item, before, removed }: Change, { resendFrame }: Settings): Frame {
  if (removed) return { type: "remove", id: item.id };
  const [text, earlier] = [item.content.text, before?.content.text];
  const hasGrown =
    typeof text === "string" &&
    typeof earlier === "string" &&
    text.length > earlier.length &&
    text.startsWith(earlier);
  return hasGrown && resendFrame === "item.append" && item.open === before?.open
    ? { type: "item.append", id: item.id, text: text.slice(earlier.length) }
    : { type: "item", item };
}

export function turnFrame(turn: TurnEvent | undefined, { anonymousTurns }: Settings): Frame {
  if (turn?.status !== "running") return { type: "turn", state: "idle", turn_id: null, user: null };
  if (anonymousTurns) return { type: "turn", state: "running", turn_id: null, user: null };
  return {
    type: "turn",
    state: "running",
    turn_id: turnId(turn.producer, turn.sequence),
    user: personOf(turn.user),
  };
}

export const producerTurnFrame = ({ sequence, status }: TurnEvent): Frame => ({
  type: "producer.turn",
  sequence,
  status,
});

export const worktreesFrame = ({ worktrees }: ThreadState): Frame => ({
  type: "worktrees",
  worktrees: worktrees.map(({ reference, name }) => ({ reference, name })),
});

export const presenceFrame = (server: string, state: ThreadState): Frame => ({
  type: "presence",
  users: [...new Set(participantsOf(server, state).map(({ user }) => user))].map(personOf),
});

type Child = { thread_id: string };

export function childFrames(before: Child[], after: Child[]): Frame[] {
  const gone = new Map(before.map((child) => [child.thread_id, child]));
  const changed = after.filter((child) => !isDeepStrictEqual(child, gone.get(child.thread_id)));
  for (const { thread_id } of after) gone.delete(thread_id);
  return [
    ...changed.map((child) => ({ type: "child", child })),
    ...[...gone.keys()].map((thread_id) => ({ type: "child.remove", thread_id })),
  ];
}
