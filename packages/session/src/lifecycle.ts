import type { Binding } from "./device/binding.ts";
import type { Problem } from "./problems.ts";

// The life of a chat's tie to its thread. `transition` is the only code that changes it, and
// `wanted` says what follows from it. Neither touches a disk, a clock or a process.
// docs/architecture.md draws the states.

/** What Delta says of a thread that is joined or followed. */
export type ThreadFacts = Pick<Binding, "threadId" | "reference" | "title" | "url" | "visibility">;

/** Something that the user did, or that Delta said. */
export type LifecycleEvent =
  /** The user shares without the past, which must then stay out if the share is finished later. */
  | { type: "past_declined" }
  | { type: "thread_created"; threadId: string }
  | { type: "checkout_set"; checkout: Binding["checkout"] }
  /** The past is queued, and live events follow. */
  | { type: "recording_began"; toOrganization: boolean }
  | { type: "paused"; isLive: boolean; by?: Problem | undefined }
  | { type: "resumed" }
  | { type: "unshared" }
  | { type: "thread_found"; facts: ThreadFacts }
  | { type: "joined"; workspace?: Binding["workspace"] }
  | { type: "left" }
  | { type: "organization_wished" }
  | { type: "organization_let_in"; url: string }
  | { type: "organization_given_up" }
  | { type: "invited_set"; invited: string[]; url?: string }
  | { type: "link_seen"; url: string; title: string | undefined }
  | { type: "upload_seen" }
  | { type: "audience_seen"; visibility: Binding["visibility"] }
  /** Delta refused changes that were made offline. */
  | { type: "changes_refused" }
  | { type: "records_taken" }
  /** The chat goes on under a new producer id, in the same thread or in a new one. */
  | { type: "renewed"; producerId: string; isNewThread: boolean; keepsSubagents: boolean };

function changesFor(binding: Binding, event: LifecycleEvent): Partial<Binding> {
  const { mode } = binding;
  switch (event.type) {
    case "past_declined":
      return mode === "sharing" ? { isPastClosed: true } : {};
    case "thread_created":
      return { threadId: event.threadId };
    case "checkout_set":
      return { checkout: event.checkout };
    case "recording_began":
      // From here on a restart shows no unfinished share, so it must know whom to let in.
      return {
        mode: "recording",
        ...(event.toOrganization && changesFor(binding, { type: "organization_wished" })),
      };
    case "paused":
      if (mode === "recording") return { mode: "paused", pausedBy: event.by };
      return event.isLive ? changesFor(binding, { type: "past_declined" }) : {};
    case "resumed":
      return { mode: "recording", pausedBy: undefined };
    case "unshared":
      return { mode: "off", pausedBy: undefined, visibility: "private" };

    case "thread_found":
      return { ...event.facts, isUploaded: true };
    case "joined":
      return { mode: "recording", ...(event.workspace && { workspace: event.workspace }) };
    case "left":
      return { mode: "off", pausedBy: undefined };

    case "organization_wished":
      // After a crash the audience may be overstated, but never understated.
      return { visibility: "organization", isAudiencePending: true };
    case "organization_let_in":
      return { url: event.url, isAudiencePending: undefined };
    case "organization_given_up":
      return { isAudiencePending: undefined };
    case "invited_set":
      return { invited: [...new Set(event.invited)], url: event.url ?? binding.url };

    case "link_seen":
      return { url: event.url, title: event.title };
    case "upload_seen":
      return { isUploaded: true };
    case "audience_seen":
      return event.visibility === "private" && binding.role === "owner"
        ? {}
        : { visibility: event.visibility };
    case "changes_refused":
      return { wasRejected: true };
    case "records_taken":
      return { wasRejected: undefined };

    case "renewed": {
      const { externalId, producerId = externalId, childrenUnder = producerId } = binding;
      return {
        producerId: event.producerId,
        childrenUnder: event.keepsSubagents ? childrenUnder : undefined,
        wasRejected: undefined,
        ...(event.isNewThread && { ...NO_THREAD, creatorId: event.producerId }),
      };
    }
  }
}

const NO_THREAD: Partial<Binding> = {
  threadId: undefined,
  url: undefined,
  isUploaded: undefined,
  isAudiencePending: undefined,
  visibility: "private",
  invited: [],
};

/** The binding after an event. */
export const transition = (binding: Binding, event: LifecycleEvent): Binding => ({
  ...binding,
  ...changesFor(binding, event),
});

/** What should be running for a chat, and what Delta should still be brought to hold. */
export interface Wanted {
  records: boolean;
  watches: boolean;
  syncsFiles: boolean;
  /** The thread is still to be uploaded for the first time. */
  upload: boolean;
  /** The organization is still to be let in. */
  organization: boolean;
}

export function wanted({ mode, role, isUploaded = false, isAudiencePending }: Binding): Wanted {
  const records = mode === "recording";
  return {
    records,
    watches: records && isUploaded,
    // A joined chat works in its mount, and so keeps it through a pause.
    syncsFiles: records || (mode === "paused" && role === "member"),
    upload: !isUploaded,
    organization: isAudiencePending === true,
  };
}
