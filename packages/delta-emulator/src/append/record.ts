/** A content block, or an entry of a tool call's content. */
export interface Block {
  type: string;
  text?: string;
  uri?: string;
  data?: string;
  resource?: { uri: string; blob?: string };
  content?: Block;
  changes?: { operation: string; path?: string }[];
}

/** An ACP v2 update. The fields that tests most often read are named. */
export interface Update {
  sessionUpdate: string;
  messageId?: string;
  toolCallId?: string;
  content?: Block[] | null;
  title?: string | null;
  kind?: string | null;
  status?: string | null;
  plan?: { planId: string; entries?: { content: string; status: string }[] };
  state?: string;
  stopReason?: string | null;
  _meta?: { delta?: { sender?: { external_id?: unknown } } } | null;
  [field: string]: unknown;
}

export interface DeltaRecord {
  schemaVersion: 1;
  sequence: number;
  turnSequence?: number | null;
  update: Update;
}

/** Parses a record without validating it. That was done when it was appended. */
export const storedRecord = (line: string): DeltaRecord => JSON.parse(line) as DeltaRecord;

export const isState = ({ update }: DeltaRecord, state: string): boolean =>
  update.sessionUpdate === "state_update" && update.state === state;

export const opensTurn = (record: DeltaRecord): boolean =>
  isState(record, "running") && record.turnSequence === record.sequence;

/** The external ID of the agent that a prompt is credited to. */
export function senderOf({ update }: DeltaRecord): string | undefined {
  const id = update._meta?.delta?.sender?.external_id;
  return typeof id === "string" ? id : undefined;
}
