import { join } from "node:path";
import { Ledger } from "../storage/ledger.ts";

export type Visibility = "private" | "organization";
export type Disposition = "recorded" | "duplicate" | "fenced";
export type TurnStatus = "running" | "finished" | "superseded";

export interface Producer {
  source: string;
  externalId: string;
  nextSequence: number;
  /** Its latest turn. At most one producer of a thread has a running one. */
  turn: { sequence: number; status: TurnStatus; user: string } | null;
}

export interface Upload {
  organizationId: string;
  visibility: Visibility;
  /** When the thread reaches the server, in epoch ms; null while it is queued. */
  doneAt: number | null;
}

export interface Attachment {
  reference: string;
  name: string;
  /** The Git checkout that the worktree was made from. */
  origin: string;
}

export interface ThreadState {
  key: string;
  owner: string;
  /** The computer that created it, and the only one to have it before the upload. */
  home: string;
  createdAt: number;
  title: string | null;
  upload: Upload | null;
  /** The addresses of the owner and of those invited. */
  members: string[];
  worktrees: Attachment[];
  /** By producer key. */
  producers: Record<string, Producer>;
}

export interface RecordEvent {
  type: "record";
  producer: string;
  producerName: string;
  user: string;
  sequence: number;
  /** The record, exactly as it was sent. */
  line: string;
  disposition: Disposition;
  /** Whether it changes what watchers see. */
  shown: boolean;
  at: number;
}

export interface TurnEvent {
  type: "turn";
  producer: string;
  sequence: number;
  status: TurnStatus;
  user: string;
}

export interface RejectionEvent {
  type: "rejection";
  code: string;
  message: string;
}

export type ThreadEvent = RecordEvent | TurnEvent | RejectionEvent;
export type ThreadLedger = Ledger<ThreadState, ThreadEvent>;

export const threadsFolder = (server: string): string => join(server, "threads");

export const threadLedger = (server: string, key: string): ThreadLedger =>
  new Ledger(join(threadsFolder(server), key));

export const isUploaded = ({ upload }: ThreadState): boolean =>
  upload?.doneAt != null && upload.doneAt <= Date.now();
