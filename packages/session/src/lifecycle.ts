import { worktreeIdOf, type Binding, type FolderTie } from "./device/binding.ts";
import type { Problem } from "./problems.ts";
import { union } from "./union.ts";

// The state machine of a binding, which is the saved link between a chat and its thread.
// `transition` is the only code that changes the state, and `wanted` says what should be running in
// it. Neither touches a disk, a clock or a process. docs/architecture.md draws the states.
//
// A producer is the id under which a chat numbers its records. A new one starts again at 1.

/** The most addresses in one `thread invite`. Delta's app has this limit, and its CLI may too. */
export const MAX_INVITATIONS = 10;

/** What Delta says of a thread that is joined or followed. */
type ThreadFacts = Pick<
  Binding,
  "threadId" | "reference" | "isOwn" | "title" | "url" | "visibility"
>;

/** Something that the user asked for. It is saved before Delta is told, so it survives a crash. */
type Wish =
  /**
   * The user shares without the earlier messages. They must stay out even if the share is
   * interrupted and finished later.
   */
  | { type: "past_declined" }
  | { type: "folder_chosen"; folder: FolderTie & { reference: string } }
  /** Sync ends, but the binding keeps the folder's id so that its old versions can be restored. */
  | { type: "folder_dropped" }
  | { type: "folder_moved"; directory: string }
  | { type: "audience_wished"; organization: boolean; invite: string[] }
  /**
   * Delta refused a share, and the user has been told. Requests from earlier shares stay pending.
   */
  | { type: "audience_given_up"; organization: boolean; invite: string[] }
  /** The chat's earlier messages are queued, and live events follow. */
  | { type: "recording_began"; isLive: boolean }
  | { type: "paused"; isLive: boolean; by?: Problem | undefined }
  | { type: "resumed" }
  /**
   * Sharing stops. A live chat takes a new producer id, so that the old one's unsent records are
   * never sent.
   */
  | { type: "stopped"; nextProducerId: string | undefined }
  | { type: "producer_dropped"; nextProducerId: string }
  | { type: "joined"; workspace?: Binding["workspace"]; folder?: FolderTie | undefined }
  | { type: "left" }
  /** The chat goes on under a new producer id, in the same thread or in a new one. */
  | { type: "renewed"; producerId: string; isNewThread: boolean; keepsSubagents: boolean };

/** Something that Delta said or did. */
type Fact =
  | { type: "thread_created"; threadId: string; atMs: number }
  | { type: "thread_found"; facts: ThreadFacts }
  | { type: "link_seen"; url: string; title: string | undefined }
  | { type: "upload_seen" }
  | { type: "audience_seen"; visibility: Binding["visibility"] }
  | { type: "organization_let_in"; url: string }
  | {
      type: "invitations_answered";
      url: string;
      asked: string[];
      invited: string[];
      refused: Refused;
    }
  | { type: "made_private" }
  | { type: "detached"; reference: string }
  | { type: "turns_ended"; producerId: string }
  /** Delta shows one of our turns as running, but the record that would end it will never come. */
  | { type: "turn_stranded"; producerId: string }
  | { type: "stranded_turn_ended"; producerId: string }
  | { type: "own_items_known"; producerId: string }
  /** Delta refused changes that were made offline. */
  | { type: "changes_refused" }
  | { type: "records_taken" };

type Refused = NonNullable<Binding["refused"]>;

export type LifecycleEvent = Wish | Fact;

/** The binding after an event. */
export const transition = (binding: Binding, event: LifecycleEvent): Binding => ({
  ...binding,
  ...changesFor(binding, event),
});

function changesFor(binding: Binding, event: LifecycleEvent): Partial<Binding> {
  const {
    mode,
    folder,
    checkout,
    externalId,
    producerId = externalId,
    childrenUnder = producerId,
  } = binding;
  const {
    inviting = [],
    refused = [],
    detaching = [],
    ending = [],
    stranded = [],
    formerProducers = [],
  } = binding;
  const also = (other: LifecycleEvent) => changesFor(binding, other);
  const notDetaching = (reference: string) =>
    detaching.filter((each) => worktreeIdOf(each) !== worktreeIdOf(reference));
  const endingNow = () =>
    binding.threadId === undefined
      ? ending
      : [...ending.filter((each) => each.producerId !== producerId), { producerId, childrenUnder }];

  switch (event.type) {
    case "past_declined":
      return mode === "sharing" ? { isPastClosed: true } : {};
    case "folder_chosen":
      return { folder: event.folder, detaching: notDetaching(event.folder.reference) };
    case "folder_dropped": {
      const attached = [checkout, folder].flatMap((each) => each?.reference ?? []);
      if (attached.length === 0) return {};
      const former = folder && { id: folder.id, directory: folder.directory };
      return { checkout: undefined, folder: former, detaching: union(detaching, attached) };
    }
    case "folder_moved": {
      const { directory } = event;
      if (!folder) return {};
      return {
        folder: { ...folder, directory },
        ...(binding.workspace && { workspace: { directory } }),
      };
    }
    case "audience_wished": {
      const invitations = { inviting: union(inviting, event.invite) };
      // Sharing again never narrows the audience.
      const isWider = binding.visibility === "unlisted" && !binding.isUnsharePending;
      if (!event.organization || isWider) return invitations;
      // Delta may open the thread and never answer, so assume the wider audience at once. Showing
      // too wide an audience is safer than showing too narrow a one.
      const visibility = binding.visibility === "private" ? "organization" : binding.visibility;
      return { ...invitations, visibility, isAudiencePending: true, isUnsharePending: undefined };
    }
    case "audience_given_up":
      return {
        ...(event.organization && { isAudiencePending: undefined }),
        inviting: inviting.filter((email) => !event.invite.includes(email)),
      };
    case "recording_began":
      return { mode: "recording", isLive: event.isLive };
    case "paused":
      if (mode === "recording") return { mode: "paused", pausedBy: event.by };
      return event.isLive ? also({ type: "past_declined" }) : {};
    case "resumed":
      return { mode: "recording", pausedBy: undefined };
    case "stopped": {
      const { nextProducerId } = event;
      return {
        ...{ mode: "off", pausedBy: undefined, ending: endingNow() },
        isUnsharePending: binding.threadId === undefined ? undefined : true,
        ...{ isAudiencePending: undefined, inviting: [] },
        ...also({ type: "folder_dropped" }),
        ...(nextProducerId && also({ type: "producer_dropped", nextProducerId })),
      };
    }
    case "producer_dropped": {
      const how = { producerId: event.nextProducerId, isNewThread: false, keepsSubagents: false };
      return { ...also({ type: "renewed", ...how }), ending: endingNow(), stranded };
    }
    case "joined":
      return {
        mode: "recording",
        ...(event.workspace && { workspace: event.workspace }),
        ...(event.folder && { folder: event.folder }),
      };
    case "left":
      return { mode: "off", pausedBy: undefined };
    case "renewed":
      return {
        producerId: event.producerId,
        childrenUnder: event.keepsSubagents ? childrenUnder : undefined,
        wasRejected: undefined,
        stranded: union(stranded, [producerId]),
        formerProducers: union(formerProducers, [producerId]),
        ...(event.isNewThread && { ...NO_THREAD, creatorId: event.producerId }),
      };

    case "thread_created":
      if (binding.threadId === event.threadId) return {};
      return { threadId: event.threadId, createdAtMs: event.atMs };
    case "thread_found":
      return { ...event.facts, isUploaded: true };
    case "link_seen":
      return { url: event.url, title: event.title };
    case "upload_seen":
      return { isUploaded: true };
    case "audience_seen":
      return binding.isAudiencePending ? {} : { visibility: event.visibility };
    case "organization_let_in":
      return { url: event.url, visibility: "organization", isAudiencePending: undefined };
    case "invitations_answered": {
      const answered = new Set(event.asked.map((email) => email.toLowerCase()));
      const isOther = (email: string) => !answered.has(email.toLowerCase());
      const isNew = ({ email }: Refused[number]) => !binding.invited.includes(email);
      return {
        url: event.url,
        inviting: inviting.filter(isOther),
        invited: union(binding.invited, event.invited),
        refused: [...refused.filter(({ email }) => isOther(email)), ...event.refused.filter(isNew)],
      };
    }
    case "made_private":
      return binding.isUnsharePending ? { visibility: "private", isUnsharePending: undefined } : {};
    case "detached":
      return { detaching: notDetaching(event.reference) };
    case "turns_ended":
      return { ending: ending.filter((each) => each.producerId !== event.producerId) };
    case "turn_stranded":
      return { stranded: union(stranded, [event.producerId]) };
    case "stranded_turn_ended":
      return { stranded: stranded.filter((each) => each !== event.producerId) };
    case "own_items_known":
      return { formerProducers: formerProducers.filter((each) => each !== event.producerId) };
    case "changes_refused":
      return { wasRejected: true };
    case "records_taken":
      return { wasRejected: undefined };
  }
}

const NO_THREAD: Partial<Binding> = {
  ...{ threadId: undefined, createdAtMs: undefined, url: undefined, isUploaded: undefined },
  ...{ visibility: "private", isAudiencePending: undefined, isUnsharePending: undefined },
  ...{ invited: [], inviting: [], refused: [], detaching: [], ending: [], formerProducers: [] },
  stranded: [],
};

/** A change that Delta has yet to make. Each takes one command. */
export type Owed =
  | { to: "make private" }
  | { to: "detach"; reference: string }
  | { to: "end turns"; producerId: string; childrenUnder: string }
  | { to: "end stranded turn"; producerId: string }
  | { to: "let organization in" }
  | { to: "invite"; emails: string[] };

/** What should be running for a chat, and which changes Delta has yet to make. */
export interface Wanted {
  records: boolean;
  delivers: boolean;
  watches: boolean;
  syncsFiles: boolean;
  /** In order. Changes that take access away come first. */
  owed: Owed[];
}

export function wanted(binding: Binding): Wanted {
  const { mode, role, isUploaded = false, inviting = [], detaching = [], ending = [] } = binding;
  const records = mode === "recording";
  const owed: Owed[] = [];
  if (binding.isUnsharePending) owed.push({ to: "make private" });
  for (const reference of detaching) owed.push({ to: "detach", reference });
  for (const producer of ending) owed.push({ to: "end turns", ...producer });
  for (const producerId of binding.stranded ?? [])
    owed.push({ to: "end stranded turn", producerId });
  if (binding.isAudiencePending) owed.push({ to: "let organization in" });
  for (let at = 0; at < inviting.length; at += MAX_INVITATIONS)
    owed.push({ to: "invite", emails: inviting.slice(at, at + MAX_INVITATIONS) });
  return {
    records,
    // Someone who has left a thread still delivers what they said before leaving.
    delivers: mode !== "off" || role !== "owner",
    watches: records && isUploaded,
    syncsFiles: records,
    owed,
  };
}

/**
 * Whether new records must wait. They would otherwise reach people whose access the user has
 * withdrawn, or begin a turn that a pending `thread stop` for an old turn could end.
 */
export const holdsRecords = (binding: Binding): boolean =>
  wanted(binding).owed.some(({ to }) =>
    ["make private", "end turns", "end stranded turn"].includes(to),
  );

/** Whether some step of "stop sharing" is still not confirmed by Delta. */
export const isStopPending = (binding: Binding): boolean =>
  wanted(binding).owed.some(({ to }) => ["make private", "detach", "end turns"].includes(to));
