import { isDeepStrictEqual } from "node:util";
import type { Context } from "../computer/context.ts";
import { catchUp } from "../offline/knowledge.ts";
import { requireAccess, type Thread } from "../thread/access.ts";
import { ancestryOf, descendantsOf, describeChild, withInherited } from "../thread/family.ts";
import { describeProducer, type ProducerId } from "../thread/producer.ts";
import type { ThreadEvent } from "../thread/events.ts";
import { threadLedger, type ThreadState } from "../thread/state.ts";
import { runningTurn } from "../thread/turns.ts";
import { sweepWatches } from "../thread/watches.ts";
import { Comments } from "./comments.ts";
import { changeFrame, childFrames, presenceFrame, producerTurnFrame } from "./frames.ts";
import { turnFrame, worktreesFrame, type Frame } from "./frames.ts";
import { Oddities } from "./oddities.ts";
import { Transcript } from "./transcript.ts";

interface FeedOptions {
  producer?: ProducerId;
  /** Called with the folders in which a change may mean new frames. */
  wakeOn: (folders: string[]) => void;
}

/** Returns a function that gives the snapshot when first called, and then what has changed. */
export function createFeed(initial: Context, thread: Thread, { producer, wakeOn }: FeedOptions) {
  const { server, settings } = initial;
  const { id, ledger } = thread;
  const transcript = new Transcript(settings, producer?.key);
  const comments = new Comments();
  const oddities = new Oddities();
  let seen: ReturnType<typeof look> | undefined;
  wakeOn(ancestryOf(server, thread.state).map(({ directory }) => directory));

  function look() {
    sweepWatches(server, ledger);
    const version = ledger.version();
    const state = withInherited(server, ledger.stateAt(version));
    const descendants = descendantsOf(server, state);
    wakeOn(descendants.map(({ key }) => threadLedger(server, key).directory));
    const latest = [presenceFrame(server, state), worktreesFrame(state)];
    return { version, state, latest, children: descendants.map(describeChild) };
  }

  function history(state: ThreadState): Frame[] {
    const opening = [{ type: "live" }, turnFrame(runningTurn(state), settings)];
    return [
      {
        type: "ready",
        thread_id: id,
        producer: producer ? describeProducer(state, producer) : null,
      },
      ...transcript.items().map((item) => ({ type: "item", item })),
      ...comments.list().map((comment) => ({ type: "comment", comment })),
      ...(settings.firstTurnFrame === "after-live" ? opening : opening.reverse()),
    ];
  }

  function framesFor(event: ThreadEvent): Frame[] {
    oddities.apply(event);
    const frames = transcript.apply(event).map((change) => changeFrame(change, settings));
    if (event.type !== "turn") return [...frames, ...comments.apply(event)];
    if (event.producer === producer?.key) frames.push(producerTurnFrame(event));
    return [...frames, turnFrame(event, settings)];
  }

  function nextFrames(context: Context): Frame[] {
    const before = seen;
    seen = look();
    const { version, state, latest, children } = seen;
    requireAccess(context, state);
    catchUp(context, state);

    const frames = [...ledger.events(before?.version, version)].flatMap(framesFor);
    if (!before) return [...history(state), ...latest, { type: "children", children }];
    return [
      ...frames,
      ...latest.filter((frame, index) => !isDeepStrictEqual(frame, before.latest[index])),
      ...childFrames(before.children, children),
    ];
  }

  return (context: Context) => nextFrames(context).map((frame) => oddities.distort(frame));
}
