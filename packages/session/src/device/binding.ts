import { join } from "node:path";
import * as z from "zod/mini";
import { stored } from "./stored.ts";

/**
 * Version 2 adds `privacy`, `folder` and the requests still to be sent to Delta. An earlier release
 * would ignore them.
 */
export const BINDING_VERSION = 2;

const flag = z.optional(z.boolean());
const texts = z.optional(z.array(z.string()));

const folderTie = z.object({
  /** The name of the folder's record under `mirrors/`. */
  id: z.uuid(),
  directory: z.string(),
  /** An owner's worktree, for as long as the thread should have it. */
  reference: z.optional(z.string()),
});

export type FolderTie = z.infer<typeof folderTie>;

const fields = {
  source: z.string(),
  /** We generate it, because sync tools copy a host's own ids between computers. */
  externalId: z.string(),
  /** After the chat has started over: the id that records now, and the id that created the thread. */
  producerId: z.optional(z.uuid()),
  creatorId: z.optional(z.uuid()),
  /** The earlier id under which the subagents go on, when only the chat's own had to change. */
  childrenUnder: z.optional(z.string()),
  store: z.enum(["file", "sqlite"]),
  agentName: z.string(),
  scope: z.string(),
  chatId: z.optional(z.string()),
  conversationId: z.optional(z.string()),
  account: z.object({ id: z.string(), login: z.string() }),
  /** Where the thread uploads. Delta keeps the first choice, so this never changes. */
  organization: z.optional(z.string()),
  role: z.enum(["owner", "member", "follower"]),
  /** `sharing` lasts until the history is exported. `off` is after unsharing or leaving. */
  mode: z.enum(["sharing", "recording", "paused", "off"]),
  /** The history may contain what the user withheld, so finishing the share must not export it. */
  isPastClosed: z.optional(z.boolean()),
  /** Why recording paused, unless the user asked for it. */
  pausedBy: z.optional(z.object({ code: z.string(), cause: z.string(), cure: z.string() })),
  threadId: z.optional(z.string()),
  /** The link that a thread was joined by. Someone else's thread id may not resolve. */
  reference: z.optional(z.string()),
  /** The thread that was joined or followed is the user's own. */
  isOwn: flag,
  title: z.optional(z.string()),
  url: z.optional(z.string()),
  isUploaded: z.optional(z.boolean()),
  /** When this device made the thread. */
  createdAtMs: z.optional(z.number()),
  /** True if it was shared as a live chat, and false if as a stored transcript. */
  isLive: flag,
  visibility: z.enum(["private", "organization", "unlisted"]),
  /** The organization has yet to be given access, for example because the chat was shared offline. */
  isAudiencePending: z.optional(z.boolean()),
  /** Delta refused offline changes, and has taken no record since. */
  wasRejected: z.optional(z.boolean()),
  /** The thread is still to be made private, as when sharing was stopped offline. */
  isUnsharePending: flag,
  /** Addresses that Delta says it has invited, that it is still to invite, and that it refused. */
  invited: z.array(z.string()),
  inviting: texts,
  refused: z.optional(z.array(z.object({ email: z.string(), message: z.string() }))),
  /** Worktrees that are still to be taken off the thread. */
  detaching: texts,
  /** Producers that stopped, and whose turns may still be running in Delta. */
  ending: z.optional(z.array(z.object({ producerId: z.uuid(), childrenUnder: z.uuid() }))),
  /** Producers whose last turn may still be running in Delta, because its end was lost or discarded. */
  stranded: texts,
  /** Earlier producer ids. The agent has not yet been told that their items are its own. */
  formerProducers: texts,
  /** The folder that the chat shares or has joined, or last did. */
  folder: z.optional(folderTie),
  /** The owner's own checkout, which version 1 had Delta mount. It is attached still, and never synced. */
  checkout: z.optional(z.object({ directory: z.string(), reference: z.string() })),
  /** Where a joined chat works. With `isMounted`, that is a checkout of Delta's, as in version 1. */
  workspace: z.optional(z.object({ directory: z.string(), isMounted: flag })),
  /** The privacy switches for this thread, and every path that the user has ever kept out of it. */
  privacy: z.optional(
    z.object({
      ...{ thoughts: flag, toolOutput: flag, shellOutput: flag },
      ...{ privatePaths: texts, patterns: texts, root: z.optional(z.string()) },
    }),
  ),
  /** Something was said while the chat was not being recorded. */
  hasKeptTurns: flag,
};

export const bindingSchema = stored(fields, BINDING_VERSION);

/** A binding: the saved link between one chat on this device and its thread. */
export type Binding = z.infer<typeof bindingSchema>;

/** The fields that lifecycle transitions do not change. */
export type Details = Partial<
  Pick<Binding, "chatId" | "conversationId" | "privacy" | "hasKeptTurns">
>;

export const isConnected = ({ mode }: Binding) => mode === "recording" || mode === "paused";

/** Whether a chat has this folder now, syncing or paused. */
export const holdsFolder = ({ folder, role, mode }: Binding, id: string) =>
  folder?.id === id && (role === "owner" ? folder.reference !== undefined : mode !== "off");

/** The folder that an owner shares now. */
export const sharedFolderOf = ({ folder }: Binding) =>
  folder?.reference === undefined ? undefined : folder.directory;

/** The folder that version 1 synced, until the owner shares again or the joiner leaves. */
export const outdatedFolderOf = ({ checkout, workspace, mode }: Binding) =>
  (workspace?.isMounted && mode !== "off" ? workspace : checkout)?.directory;

/** The folder that paths in the thread are relative to, if any. */
export const folderOf = (binding: Binding) =>
  (binding.role === "owner" ? sharedFolderOf(binding) : binding.folder?.directory) ??
  outdatedFolderOf(binding);

/** A worktree's reference gains a `#t=…` suffix on being attached. This is the part that lasts. */
export const worktreeIdOf = (reference: string) => reference.split("#")[0];

interface Holder {
  readonly value: Binding;
}

export function threadIdOf({ value }: Holder): string {
  if (value.threadId === undefined) throw new Error("The thread has not been created yet");
  return value.threadId;
}

/** The THREAD argument for Delta. */
export const threadOf = (binding: Holder) => binding.value.reference ?? threadIdOf(binding);

export const producerOf = ({ value: { source, externalId, producerId } }: Holder) => ({
  source,
  externalId: producerId ?? externalId,
});

export const childrenUnder = (binding: Holder) =>
  binding.value.childrenUnder ?? producerOf(binding).externalId;

/** Each producer id has a folder of its own, so that starting over destroys nothing. */
export function storageOf({ directory, value }: Holder & { directory: string }) {
  const { externalId, producerId = externalId, childrenUnder = producerId, store } = value;
  const folderOf = (id: string) => (id === externalId ? directory : join(directory, id));
  const childrenDirectory = join(folderOf(childrenUnder), "children");
  return { directory: folderOf(producerId), childrenDirectory, store };
}
