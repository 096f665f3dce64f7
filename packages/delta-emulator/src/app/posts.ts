import type { Update } from "../append/record.ts";
import { CommandError } from "../errors.ts";
import { keyOf } from "../thread/ids.ts";
import { producerIn } from "../thread/producer.ts";
import type { PostEvent, ThreadEvent } from "../thread/events.ts";
import type { ThreadState } from "../thread/state.ts";
import { endTurn, runningTurn } from "../thread/turns.ts";

/** Writes one app user's messages to `state`. The user and their agent count as one producer. */
export function createPoster(state: ThreadState, user: string) {
  const id = { key: keyOf("app user", user, "posts"), source: "delta-app", externalId: user };
  const producer = (state.producers[id.key] = producerIn(state, id));
  const hasTurn = () => runningTurn(state)?.producer === id.key;

  function post(update: Update, options: Pick<PostEvent, "turnSequence" | "open"> = {}): PostEvent {
    const sequence = producer.nextSequence++;
    const author = { producer: id.key, producerName: "Delta", user };
    const named = { messageId: String(sequence), ...update };
    const isTool = update.sessionUpdate === "tool_call_update";
    return {
      type: "post",
      ...author,
      sequence,
      at: Date.now(),
      update: isTool ? update : named,
      ...options,
    };
  }

  return {
    post,

    /** Starts a turn, taking over whoever is working. */
    takeTurn(): ThreadEvent[] {
      const ended = endTurn(state, "superseded");
      producer.turn = { sequence: producer.nextSequence++, status: "running", user };
      return [...ended, { type: "turn", producer: id.key, ...producer.turn }];
    },

    postInTurn(update: Update, open?: boolean): PostEvent {
      if (hasTurn()) return post(update, { turnSequence: producer.turn?.sequence, open });
      throw new CommandError("failed", `${user} has no running turn; send a message first`);
    },

    finish: (): ThreadEvent[] => (hasTurn() ? endTurn(state, "finished", "completed") : []),
  };
}

export type Poster = ReturnType<typeof createPoster>;
