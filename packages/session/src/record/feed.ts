import type { Agent, AgentEvent } from "@delta-bridge/acp-records";
import { tidied } from "../loose-event.ts";

/** `replayed` marks what the turn in progress had said before the feed opened. */
type FeedListener = (event: AgentEvent, replayed: boolean) => void;

export interface Feed {
  /** Hands over what was held, then each event as it comes. */
  pipe(listener: FeedListener): void;
  /** Records the held turns as history: they began too long ago to take over the thread now. */
  markLate(): void;
  /** Whether anything was said since the feed opened, that nobody has taken. */
  readonly isHolding: boolean;
  close(): void;
  /** Closes the feed unless someone has taken it over. */
  abandon(): void;
}

/** Nothing has checked these events yet. */
type Unchecked = { type: string; id?: string; partial?: boolean } | null | undefined;

const isDraftOf = (held: Unchecked, event: Unchecked) =>
  held?.partial && held.id === event?.id && held.type === event?.type;

/** Listens to an agent from this moment, and holds its events until there is somewhere to put them. */
export function openFeed(agent: Agent): Feed {
  const held: Parameters<FeedListener>[] = [];
  let isReplaying = true;
  let isPiped = false;
  let deliver: FeedListener = (event, replayed) => {
    if (isDraftOf(held.at(-1)?.[0], event)) held.pop();
    held.push([event, replayed]);
  };
  let unsubscribe = agent.subscribe?.((event) => deliver(tidied(event), isReplaying));
  isReplaying = false;

  function close() {
    unsubscribe?.();
    unsubscribe = undefined;
  }

  return {
    pipe(listener) {
      isPiped = true;
      deliver = listener;
      for (const entry of held.splice(0)) listener(...entry);
    },
    markLate() {
      for (const entry of held)
        if ((entry[0] as Unchecked)?.type === "turn_start")
          entry[0] = { ...entry[0], type: "turn_start", origin: "unattended" };
    },
    get isHolding() {
      return held.some(([, replayed]) => !replayed);
    },
    close,
    abandon() {
      if (!isPiped) close();
    },
  };
}
