import { storedRecord, type DeltaRecord } from "../append/record.ts";
import type { Conversation } from "../offline/pending.ts";
import { listFolder } from "../storage/files.ts";
import type { Disposition, ThreadEvent } from "../thread/events.ts";
import { withInherited } from "../thread/family.ts";
import { canonicalId, childReference, parseReference, shareId } from "../thread/ids.ts";
import { isUploaded, threadLedger, threadsFolder, urlOf } from "../thread/state.ts";
import type { ThreadState, Visibility } from "../thread/state.ts";
import { runningTurn } from "../thread/turns.ts";
import { participantsOf } from "../thread/watches.ts";
import { replay } from "../watch/replay.ts";
import type { Item } from "../watch/item.ts";
import { readBlob, snapshotLedger } from "../worktree/store.ts";

/** A thread as the service has it. */
export interface ThreadSummary {
  threadId: string;
  /** A THREAD argument for it: a child's reference, a share ID, or the ID before the upload. */
  reference: string;
  /** The ID of a child's parent. */
  parent: string | null;
  /** A child's name. */
  name: string | null;
  /** Null for a child, and until the thread is uploaded. */
  url: string | null;
  title: string | null;
  owner: string;
  /** Null until the thread is shared or has an upload intent. */
  visibility: Visibility | null;
  /** The addresses that were invited, in lower case. */
  invited: string[];
  /** The references of its worktrees. */
  worktrees: string[];
  /** Whose turn is running, if anyone's. A turn that began in the app has the source `delta-app`. */
  runningTurn: { user: string; source: string; externalId: string } | null;
  /** Who is watching with `--participate`, and under what name. */
  participants: { user: string; agent: string }[];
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

/** A view of the service that ignores access rules. A thread is named by any ID, link or reference. */
export interface Inspector {
  /** Every thread, uploaded or not, children too, oldest first. */
  threads(): ThreadSummary[];
  /** Every record that got a receipt, in order of arrival: duplicates and fenced ones too. Not those that wait on a computer. */
  records(thread: string): ReceivedRecord[];
  /** The conversation as an unfiltered watch shows it, with what teammates wrote in the app. */
  items(thread: string): Item[];
  /** Why records were refused. */
  rejections(thread: string): { code: string; message: string }[];
  /** The uploaded files of the thread's worktrees as text, by path within the checkout. */
  files(thread: string): Record<string, string>;
}

function referenceOf(state: ThreadState): string {
  if (state.parent) return childReference(state.parent);
  return isUploaded(state) ? shareId(state.key) : canonicalId(state.key);
}

function describeTurn(state: ThreadState): ThreadSummary["runningTurn"] {
  const turn = runningTurn(state);
  const producer = turn && state.producers[turn.producer];
  if (!producer) return null;
  return { user: turn.user, source: producer.source, externalId: producer.externalId };
}

const summarize = (server: string, state: ThreadState): ThreadSummary => ({
  threadId: canonicalId(state.key),
  reference: referenceOf(state),
  parent: state.parent && canonicalId(state.parent.key),
  name: state.parent?.name ?? null,
  url: urlOf(state),
  title: state.title,
  owner: state.owner,
  visibility: state.upload?.visibility ?? null,
  invited: state.members.slice(1),
  worktrees: state.worktrees.map(({ reference }) => reference),
  runningTurn: describeTurn(state),
  participants: participantsOf(server, state),
});

export const recordsIn = (events: ThreadEvent[], { producers }: Conversation): ReceivedRecord[] =>
  events.flatMap((event) => {
    const producer = event.type === "record" && producers[event.producer];
    if (!producer) return [];
    const { source, externalId } = producer;
    const { line, disposition, producerName, user } = event;
    return { ...storedRecord(line), disposition, source, externalId, producerName, user, line };
  });

export function createInspector(server: string): Inspector {
  function open(thread: string) {
    const key = parseReference(thread)?.key;
    const ledger = key === undefined ? undefined : threadLedger(server, key);
    const version = ledger?.version();
    if (!ledger || !version) throw new RangeError(`The emulator has no thread ${thread}`);
    const state = withInherited(server, ledger.stateAt(version));
    return { ledger, state, events: () => [...ledger.events(0, version)] };
  }

  return {
    threads: () =>
      listFolder(threadsFolder(server))
        .flatMap((key) => threadLedger(server, key).read() ?? [])
        .sort((a, b) => a.createdAt - b.createdAt)
        .map((state) => summarize(server, withInherited(server, state))),

    records(thread) {
      const { state, events } = open(thread);
      return recordsIn(events(), state);
    },

    items: (thread) => replay(open(thread).ledger).items,

    rejections: (thread) =>
      open(thread)
        .events()
        .filter((event) => event.type === "rejection")
        .map(({ code, message }) => ({ code, message })),

    files(thread) {
      const files = open(thread).state.worktrees.flatMap(
        ({ reference }) => snapshotLedger(server, reference).read()?.files ?? [],
      );
      return Object.fromEntries(
        files.map(({ path, blob }) => [path, readBlob(server, blob).toString()]),
      );
    },
  };
}
