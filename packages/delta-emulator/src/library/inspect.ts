import { storedRecord, type DeltaRecord } from "../append/record.ts";
import { listFolder } from "../storage/files.ts";
import { canonicalId, parseReference, shareUrl } from "../thread/ids.ts";
import { isUploaded, threadLedger, threadsFolder } from "../thread/state.ts";
import type { Disposition, ThreadState, Visibility } from "../thread/state.ts";
import { readBlob, snapshotLedger, worktreeIdOf } from "../worktree/store.ts";

export interface ThreadSummary {
  threadId: string;
  /** Null until the thread is uploaded. */
  url: string | null;
  title: string | null;
  owner: string;
  /** Null until the thread is shared or has an upload intent. */
  visibility: Visibility | null;
  invited: string[];
  /** The references of its worktrees. */
  worktrees: string[];
}

/** A record that got a receipt, with its sender. */
export interface ReceivedRecord extends DeltaRecord {
  disposition: Disposition;
  source: string;
  externalId: string;
  producerName: string;
  user: string;
  /** Exactly as it was sent. */
  line: string;
}

/** A view of the service that ignores access rules. A thread is named by any ID or link. */
export interface Inspector {
  /** Every thread, uploaded or not, oldest first. */
  threads(): ThreadSummary[];
  /** Every record that got a receipt, in order of arrival: duplicates and fenced ones too. */
  records(thread: string): ReceivedRecord[];
  /** Why records were refused. */
  rejections(thread: string): { code: string; message: string }[];
  /** The uploaded files of the thread's worktrees as text, by path within the checkout. */
  files(thread: string): Record<string, string>;
}

const summarize = (state: ThreadState): ThreadSummary => ({
  threadId: canonicalId(state.key),
  url: isUploaded(state) ? shareUrl(state.key) : null,
  title: state.title,
  owner: state.owner,
  visibility: state.upload?.visibility ?? null,
  invited: state.members.slice(1),
  worktrees: state.worktrees.map(({ reference }) => reference),
});

export function createInspector(server: string): Inspector {
  function open(thread: string) {
    const key = parseReference(thread)?.key;
    const ledger = key === undefined ? undefined : threadLedger(server, key);
    const version = ledger?.version();
    if (!ledger || !version) throw new RangeError(`The emulator has no thread ${thread}`);
    return { state: ledger.stateAt(version), events: () => [...ledger.events(0, version)] };
  }

  return {
    threads: () =>
      listFolder(threadsFolder(server))
        .flatMap((key) => threadLedger(server, key).read() ?? [])
        .sort((a, b) => a.createdAt - b.createdAt)
        .map(summarize),

    records(thread) {
      const { state, events } = open(thread);
      return events().flatMap((event) => {
        const producer = event.type === "record" && state.producers[event.producer];
        if (!producer) return [];
        const { source, externalId } = producer;
        const { line, disposition, producerName, user } = event;
        return { ...storedRecord(line), disposition, source, externalId, producerName, user, line };
      });
    },

    rejections: (thread) =>
      open(thread)
        .events()
        .filter((event) => event.type === "rejection")
        .map(({ code, message }) => ({ code, message })),

    files(thread) {
      const files = open(thread).state.worktrees.flatMap(
        ({ reference }) => snapshotLedger(server, worktreeIdOf(reference)).read()?.files ?? [],
      );
      return Object.fromEntries(
        files.map(({ path, blob }) => [path, readBlob(server, blob).toString()]),
      );
    },
  };
}
