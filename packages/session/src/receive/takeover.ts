import type { AgentEvent } from "@delta-bridge/acp-records";
import type { Frame, ProducerTurn, User } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import type { Takeover } from "../state.ts";

/** The latest turn that a person asked for here. Its follow-ups belong to it. */
interface OwnTurn {
  sequence?: number | undefined;
  isRunning: boolean;
  isTakenOver: boolean;
  /** The teammate who started the next turn. We may learn it before or after the takeover. */
  rival: User | null;
}

/** Stops the agent when its current turn, and no other, is ended from Delta. */
export function createTakeover(
  { agent, log, changed }: Context,
  isSelf: (user: User) => boolean,
  onLost: (turn: number) => void,
) {
  let turn: OwnTurn | undefined;

  function stopAgent() {
    try {
      agent.stop?.();
    } catch (error) {
      log.error("stop", error);
    }
  }

  function lose(sequence: number) {
    if (turn?.sequence !== sequence || turn.isTakenOver) return;
    turn.isTakenOver = true;
    onLost(sequence);
    if (turn.isRunning) stopAgent();
    changed();
  }

  function onStatus({ sequence, status }: ProducerTurn) {
    // Delta's Stop may show as `finished`, which is otherwise the echo of our own `idle`.
    if (status === "superseded" || (status === "finished" && turn?.isRunning)) lose(sequence);
  }

  /** Notes who started the latest turn. After a takeover, the first teammate's name is kept. */
  function onTurnOf(user: User) {
    if (!turn || (turn.isTakenOver && turn.rival?.name)) return;
    turn.rival = isSelf(user) ? null : user;
  }

  return {
    get state(): Takeover | null {
      return turn?.isTakenOver ? { by: turn.rival?.name ?? null } : null;
    },
    onFenced: lose,

    /** `numbered` resolves to the number of the turn that the event has opened, if it opened one. */
    onRecorded(event: AgentEvent, numbered: () => Promise<number | undefined>) {
      if (event.type === "turn_end" && turn) turn.isRunning = false;
      if (event.type !== "turn_start") return;
      if (event.origin === "follow_up") {
        if (turn?.isTakenOver) stopAgent();
        return;
      }
      const started: OwnTurn = (turn = { isRunning: true, isTakenOver: false, rival: null });
      void numbered().then((sequence) => (started.sequence = sequence));
      changed();
    },

    /** We have ended the turn in the thread ourselves, though the agent may be going on. */
    forget() {
      turn = undefined;
    },

    onFrame(frame: Frame) {
      if (frame.type === "producer.turn") onStatus(frame);
      if (frame.type === "ready" && frame.producer?.turn) onStatus(frame.producer.turn);
      if (frame.type === "turn" && frame.user) onTurnOf(frame.user);
    },
  };
}
