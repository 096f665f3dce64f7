import type { Update } from "../append/record.ts";

export type Disposition = "recorded" | "duplicate" | "fenced";
export type TurnStatus = "running" | "finished" | "superseded";

/** The kinds of malformed or oversized item and comment that a watch can be made to print. */
export const oddities = [
  "text-date",
  "malformed-item",
  "item-without-id",
  "malformed-comment",
  "long-tool-call",
  "deep-tool-call",
  "wide-tool-call",
] as const;
export type Oddity = (typeof oddities)[number];

/** Who wrote something, and when. */
export interface Authorship {
  producer: string;
  producerName: string;
  user: string;
  sequence: number;
  at: number;
  /** The producer key of the parent agent that a child's prompt is credited to. */
  sender?: string;
}

export interface RecordEvent extends Authorship {
  type: "record";
  /** The record, exactly as it was sent. */
  line: string;
  disposition: Disposition;
  /** Whether it changes what watchers see. */
  shown: boolean;
  /** Whether its number had been used before. */
  isResend?: boolean;
}

/** A message or a tool call from the Delta app. */
export interface PostEvent extends Authorship {
  type: "post";
  update: Update;
  turnSequence?: number;
  open?: boolean;
  oddity?: Oddity;
}

/** A comment as watch frames show one. */
export interface Comment {
  id: string;
  chain: string;
  after_id: string | null;
  text: string;
  target: object | null;
}

export interface TurnEvent {
  type: "turn";
  producer: string;
  sequence: number;
  status: TurnStatus;
  user: string;
}

interface RejectionEvent {
  type: "rejection";
  code: string;
  message: string;
}

export type ThreadEvent =
  | RecordEvent
  | PostEvent
  | TurnEvent
  | RejectionEvent
  | { type: "comment"; comment: Comment; oddity?: Oddity }
  | { type: "edit"; id: string; text: string }
  | { type: "removal"; id: string };

export function changesConversation(event: ThreadEvent): boolean {
  return event.type === "record" ? !event.isResend : event.type !== "rejection";
}
