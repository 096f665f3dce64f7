import type { RecordEvent, ThreadEvent } from "../thread/events.ts";
import type { ThreadLedger } from "../thread/state.ts";

/** Looks up a producer's records by sequence number, reading only the commit that holds each. */
export function createHistory(
  ledger: ThreadLedger,
  producer: string,
  unsaved: () => Iterable<ThreadEvent> = () => [],
) {
  const known = new Map<number, RecordEvent>();
  const remember = (event: RecordEvent) => known.set(event.sequence, event);

  function learn(events: Iterable<ThreadEvent>): void {
    for (const event of events) {
      if (event.type !== "record" || event.producer !== producer) continue;
      if (event.disposition !== "duplicate") remember(event);
    }
  }

  function find(sequence: number): RecordEvent {
    if (!known.has(sequence)) learn(unsaved());
    if (!known.has(sequence)) {
      const version = ledger.firstVersionWhere(
        ({ producers }) => (producers[producer]?.nextSequence ?? 1) > sequence,
      );
      learn(ledger.eventsAt(version));
    }
    const event = known.get(sequence);
    if (!event) throw new Error(`record ${sequence} is missing from ${ledger.directory}`);
    return event;
  }

  return { find, remember };
}
