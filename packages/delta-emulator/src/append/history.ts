import type { RecordEvent } from "../thread/events.ts";
import type { ThreadLedger } from "../thread/state.ts";

/** Finds the record that used one of a producer's numbers, reading only the commit that has it. */
export function createHistory(ledger: ThreadLedger, producer: string) {
  const known = new Map<number, RecordEvent>();
  const remember = (event: RecordEvent) => known.set(event.sequence, event);

  function find(sequence: number): RecordEvent {
    if (!known.has(sequence)) {
      const version = ledger.firstVersionWhere(
        ({ producers }) => (producers[producer]?.nextSequence ?? 1) > sequence,
      );
      for (const event of ledger.eventsAt(version)) {
        if (event.type === "record" && event.disposition !== "duplicate") remember(event);
      }
    }
    const event = known.get(sequence);
    if (!event) throw new Error(`record ${sequence} is missing from ${ledger.directory}`);
    return event;
  }

  return { find, remember };
}
