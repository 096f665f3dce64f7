import { isDeepStrictEqual } from "node:util";
import type { Context } from "../computer/context.ts";
import { requireAccess, type Thread } from "../thread/access.ts";
import { describeProducer, type ProducerId } from "../thread/producer.ts";
import type { ThreadEvent, ThreadState } from "../thread/state.ts";
import { runningTurn } from "../thread/turns.ts";
import { changeFrame, producerTurnFrame, turnFrame, worktreesFrame } from "./frames.ts";
import { Transcript } from "./transcript.ts";

/** Returns a function that gives the snapshot when first called, and then what has changed. */
export function createFeed(initial: Context, { id, ledger }: Thread, producer?: ProducerId) {
  const { settings } = initial;
  const transcript = new Transcript(settings, producer?.key);
  let seen: { version: number; state: ThreadState } | undefined;

  function snapshot(state: ThreadState, events: Iterable<ThreadEvent>): object[] {
    for (const event of events) transcript.apply(event);
    return [
      {
        type: "ready",
        thread_id: id,
        producer: producer ? describeProducer(state, producer) : null,
      },
      ...transcript.items().map((item) => ({ type: "item", item })),
      { type: "live" },
      turnFrame(runningTurn(state)),
      { type: "presence", users: [] },
      worktreesFrame(state),
      { type: "children", children: [] },
    ];
  }

  function framesFor(event: ThreadEvent): object[] {
    const frames = transcript.apply(event).map((change) => changeFrame(change, settings));
    if (event.type !== "turn") return frames;
    if (event.producer === producer?.key) frames.push(producerTurnFrame(event));
    return [...frames, turnFrame(event)];
  }

  return (context: Context): object[] => {
    const before = seen;
    const version = ledger.version();
    const state = ledger.stateAt(version);
    requireAccess(context, state);
    seen = { version, state };

    const events = ledger.events(before?.version, version);
    if (!before) return snapshot(state, events);
    const frames = [...events].flatMap(framesFor);
    const sameWorktrees = isDeepStrictEqual(state.worktrees, before.state.worktrees);
    return sameWorktrees ? frames : [...frames, worktreesFrame(state)];
  };
}
