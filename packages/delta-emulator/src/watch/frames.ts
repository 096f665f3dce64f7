import { personOf } from "../account/people.ts";
import type { Settings } from "../computer/settings.ts";
import type { ThreadState, TurnEvent } from "../thread/state.ts";
import { turnId, type Change } from "./transcript.ts";

export function changeFrame({ item, before }: Change, { resendFrame }: Settings): object {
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

export function turnFrame(turn: TurnEvent | undefined): object {
  if (turn?.status !== "running") return { type: "turn", state: "idle", turn_id: null, user: null };
  return {
    type: "turn",
    state: "running",
    turn_id: turnId(turn.producer, turn.sequence),
    user: personOf(turn.user),
  };
}

export const producerTurnFrame = ({ sequence, status }: TurnEvent): object => ({
  type: "producer.turn",
  sequence,
  status,
});

export const worktreesFrame = ({ worktrees }: ThreadState): object => ({
  type: "worktrees",
  worktrees: worktrees.map(({ reference, name }) => ({ reference, name })),
});
