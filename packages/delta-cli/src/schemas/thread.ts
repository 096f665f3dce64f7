import * as z from "zod/mini";
import type {
  CreatedThread,
  ForkedThread,
  ListedThread,
  Receipt,
  SearchHit,
  SharedThread,
  ThreadInvitations,
  ThreadStatus,
  UnsharedThread,
} from "../types/thread.ts";
import { invitation, openEnum, orNull, reportedError, type Schema } from "./common.ts";

export const createdThread = z.object({
  thread_id: z.string(),
  created: z.boolean(),
  reference: z.optional(z.string()),
}) satisfies Schema<CreatedThread>;

export const sharedThread = z.object({
  thread_id: z.string(),
  share_id: z.string(),
  url: z.string(),
}) satisfies Schema<SharedThread>;

export const threadInvitations = z.extend(sharedThread, {
  results: z.array(invitation),
}) satisfies Schema<ThreadInvitations>;

const visibility = openEnum<"private" | "organization" | "unlisted">();

export const unsharedThread = z.object({
  thread_id: z.string(),
  visibility,
}) satisfies Schema<UnsharedThread>;

export const forkedThread = z.object({
  source_thread_id: z.string(),
  thread_id: z.string(),
  name: orNull(z.string()),
}) satisfies Schema<ForkedThread>;

export const threadList = z.array(
  z.object({
    id: z.string(),
    name: orNull(z.string()),
    join_id: orNull(z.string()),
    archived: z.boolean(),
  }),
) satisfies Schema<ListedThread[]>;

export const searchHits = z.array(z.object({ id: z.string() })) satisfies Schema<SearchHit[]>;

export const producerTurn = z.object({
  sequence: z.int(),
  status: openEnum<"running" | "finished" | "superseded">(),
});

export const producerState = z.object({
  source: z.string(),
  external_id: z.string(),
  actor_id: orNull(z.string()),
  next_sequence: z.int(),
  turn: orNull(producerTurn),
});

const checkout = z.object({
  directory: z.string(),
  state: openEnum<"attached" | "inactive" | "detached" | "missing">(),
  active: z.optional(z.boolean()),
});

export const threadStatus = z.object({
  thread_id: z.string(),
  title: orNull(z.string()),
  url: orNull(z.string()),
  visibility: orNull(visibility),
  upload: orNull(
    z.object({
      state: openEnum<"queued" | "uploading" | "uploaded" | "failed">(),
      organization_id: orNull(z.string()),
      error: orNull(reportedError),
    }),
  ),
  access: z.object({ state: openEnum<"local_only" | "granted">(), is_owner: orNull(z.boolean()) }),
  worktrees: z.discriminatedUnion("status", [
    z.object({
      status: z.literal("available"),
      items: z.array(z.object({ reference: z.string(), checkouts: z.array(checkout) })),
    }),
    z.object({ status: z.literal("unavailable"), error: reportedError }),
  ]),
  producer: orNull(producerState),
}) satisfies Schema<ThreadStatus>;

export const receipt = z.object({
  thread_id: z.string(),
  sequence: z.int(),
  next_sequence: z.int(),
  duplicate: z.boolean(),
  // Closed on purpose: a receipt lets its record be deleted, so it must be understood.
  disposition: z.enum(["recorded", "duplicate", "fenced"]),
  turn_sequence: orNull(z.int()),
  version: orNull(z.string()),
}) satisfies Schema<Receipt>;
