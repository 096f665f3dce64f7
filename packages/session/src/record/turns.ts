import type {
  AgentEvent,
  AgentTextEvent,
  TurnEndEvent,
  TurnStartEvent,
} from "@delta-bridge/acp-records";
import { OutboxError, type Outbox } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { createDrafts } from "./drafts.ts";
import type { Numbering } from "./numbering.ts";
import type { Progress } from "./progress.ts";

export interface TurnsOptions {
  numbering: Numbering;
  outbox: Outbox;
  /** Whether a record would reach Delta's server only later. */
  isDelayed: () => boolean;
}

export interface Turns {
  /** Returns at once and never throws. */
  record(event: AgentEvent): void;
  /** Closes all that is open, for a recording that ends before its turn does. */
  cutShort(why: string): void;
}

/** Turns live events into the records of a turn. */
export function createTurns({ clock, log, sharedFolder }: Context, options: TurnsOptions): Turns {
  const { numbering, outbox, isDelayed } = options;
  const drafts = createDrafts({
    clock,
    isDeliveryIdle: () => outbox.delivery.kind === "idle",
    send: (event) => write(() => [event]),
  });
  outbox.subscribe(drafts.sendDue);

  function write(compose: (progress: Progress) => AgentEvent[], after?: Promise<void>) {
    numbering.write(compose, { after }).catch((error: unknown) => {
      // An outbox is cut off when sharing stops, so that the rest of the turn is never sent.
      if (!(error instanceof OutboxError && error.code === "closed")) log.error("record", error);
    });
  }

  function endTurn(end: TurnEndEvent, why: string, after?: Promise<void>) {
    const unfinished = drafts.takeUnsent();
    write(
      ({ turn, openCalls }) => [
        // Delta fences whatever comes after `idle`.
        ...unfinished,
        ...openCalls.map(
          (id) =>
            ({ type: "tool_result", id, failed: true, synthetic: true, output: why }) as const,
        ),
        ...(turn !== undefined || end.stopReason === "error" ? [end] : []),
      ],
      after,
    );
  }

  const cutShort = (why: string) => endTurn({ type: "turn_end", stopReason: "cancelled" }, why);

  function startTurn(start: TurnStartEvent) {
    cutShort("Another turn began before this call finished.");
    // `running` takes the thread from whoever is working. Only a person may do that, and only now.
    if ((start.origin ?? "person") === "person" && !isDelayed()) write(() => [start]);
  }

  function recordText(event: AgentTextEvent) {
    if (event.partial) {
      drafts.offer(event);
    } else {
      drafts.drop(event.id);
      write(() => [event]);
    }
  }

  return {
    cutShort,
    record(event) {
      if (event.type === "turn_start") startTurn(event);
      // Whoever takes over at `idle` must find the files as the turn left them.
      else if (event.type === "turn_end")
        endTurn(event, "The turn ended before this call finished.", sharedFolder()?.flush());
      else if (event.type === "agent_message" || event.type === "agent_thought") recordText(event);
      else write(() => [event]);
    },
  };
}
