import { requireConnection, type Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { uniqueName } from "../storage/files.ts";
import { changeThread, type Thread } from "../thread/access.ts";
import type { RecordEvent } from "../thread/events.ts";
import { canonicalId, keyOf } from "../thread/ids.ts";
import { isUploaded, newThread, threadLedger, type ThreadState } from "../thread/state.ts";
import { endTurn } from "../thread/turns.ts";
import { reachableVersion } from "./knowledge.ts";
import { conversationOf, isRecord, pendingLedger, readPending, type Pending } from "./pending.ts";

/** Copies the conversation as this computer has it to a new thread, which is not shared. */
export function forkThread(context: Context, { id, ledger, state }: Thread, name?: string) {
  const pending = readPending(context, state.key);
  const version = pending?.baseVersion ?? reachableVersion(context, state.key);
  const conversation = pending?.conversation ?? conversationOf(ledger.stateAt(version));
  const key = keyOf(state.key, uniqueName());
  const fork = { ...newThread(context, key), ...conversation, title: name ?? conversation.title };
  const history = [...ledger.events(0, version), ...(pending?.events() ?? [])];
  const events = [...history, ...endTurn(fork, "finished")];
  threadLedger(context.server, key).commit(() => ({ state: fork, events }));
  return { source_thread_id: id, thread_id: canonicalId(key), name: fork.title };
}

/** Drops the pending records, which leaves the server's copy. */
export function discardPending(context: Context, thread: Thread): void {
  requireConnection(context);
  if (!isUploaded(thread.state)) {
    throw new CommandError("not_shared", "the server has no copy of the thread to go back to");
  }
  const pending = readPending(context, thread.state.key);
  if (!pending) return;
  if (context.settings.discardedNumbers === "kept") {
    const records = pending.events().filter(isRecord);
    changeThread(context, thread, (state) => ({ state, events: useUp(state, pending, records) }));
  }
  pendingLedger(context, thread.state.key).commit(() => ({ state: null }));
}

/** Uses up the records' sequence numbers without showing them, as for fenced records. */
function useUp(state: ThreadState, { conversation }: Pending, records: RecordEvent[]) {
  return records.flatMap((record): RecordEvent[] => {
    const local = conversation.producers[record.producer];
    if (!local) return [];
    const producer = (state.producers[record.producer] ??= {
      ...local,
      nextSequence: 1,
      turn: null,
    });
    if (record.sequence !== producer.nextSequence) return [];
    producer.nextSequence++;
    return [{ ...record, disposition: "fenced", shown: false }];
  });
}
