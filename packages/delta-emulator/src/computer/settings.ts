import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import type { Failure } from "../errors.ts";
import { readJsonIfPresent, replaceFile } from "../storage/files.ts";

const slowCommands = [
  "thread status",
  "thread share",
  "thread invite",
  "thread watch",
  "thread append",
  "worktree attach",
  "worktree mount",
] as const;

export type SlowCommand = (typeof slowCommands)[number];

/**
 * How commands fail on a thread just after `thread create`, while Delta is still setting it up.
 * Child threads are not affected.
 */
export interface SlowThreads {
  /** How many commands fail for each new thread. An append counts only if it asks for `server`. */
  commands: number;
  /** Default: `disconnected`, whose code is `failed`. */
  error?: "disconnected" | "not_visible" | "invalid_reference";
  /** Default: false. */
  retryable?: boolean;
  /** Only these fail and are counted. Default: all of them. */
  only?: SlowCommand[];
}

/** How one computer behaves. Where there are choices, the first is the default. */
export interface Settings {
  /** What `thread contract` reports. Default: 8 to 8. */
  contract: { min: number; max: number };
  signedOut: boolean;
  /**
   * What the user does in the browser during a sign-in. `access_denied` means that they have not
   * accepted the terms. It and `pending` last until this setting changes.
   */
  login: "approved" | "pending" | "cancelled" | "expired" | "access_denied";
  /** The selected organization: `team`, `personal`, `none`, or an ID from `org list`. */
  organization: string;
  /** Whether the user is left out of the team that all other users belong to. */
  outsider: boolean;
  /** Whatever needs the server fails as retryable. Uploads, mounts and local records wait. */
  offline: boolean;
  /** How long a background upload takes, and so how late its link arrives. Default: 0. */
  linkDelayMs: number;
  /** Background uploads stay queued until this is turned off. */
  holdUploads: boolean;
  /** Background uploads fail with this until it is null again, which is the default. */
  uploadFailure: Failure | null;
  /**
   * Records that always fail with `invalid_record`: by sequence number, for one producer or for
   * all.
   */
  refusedRecords: { sequence: number; externalId?: string }[];
  /** How long others' file changes take to reach a running mount. Default: 0. */
  fileDelayMs: number;
  /**
   * Whether this computer's mounts get their changes to the server. With `fail`, `worktree list`
   * says so, and so does a mount as it ends. Others' changes still arrive.
   */
  fileUploads: "succeed" | "fail" | "fail-silently";
  /** `thread status` cannot read the worktrees. Its error is retryable only with `retryable`. */
  worktreesUnavailable: boolean | "retryable";
  /**
   * Makes commands fail at first on threads created here. Setting it to null, the default, also
   * ends the failures of existing threads.
   */
  slowThreads: SlowThreads | null;
  /** `turn` frames say that a turn is running, but not which or whose. */
  anonymousTurns: boolean;

  errorExitCode: 1 | 2;
  errorFormat: "compact" | "pretty";
  errorStream: "stdout" | "stderr";
  /** Output is written in pieces that end in mid-line and in mid-character. */
  splitLines: boolean;
  /** Whether `upload.error` in a status has `retryable`. */
  uploadErrorRetryable: "omitted" | "reported";
  /** Whether a signed-in account has a `login`. */
  accountLogin: "reported" | "omitted";
  /** Whether an organization has `personal`. Without it, only its name tells. */
  personalField: "omitted" | "reported";

  /** Whether `append` answers only once stdin has closed. */
  receipts: "on-close" | "streamed";
  /** How a resent record is compared with the first: byte for byte, or as parsed JSON. */
  resendEquality: "bytes" | "value";
  /**
   * The receipt for a resent record that was fenced: received, but hidden because its turn had
   * ended.
   */
  fencedResend: "duplicate" | "fenced";
  /** The receipt for the `idle` of a turn that was taken over. */
  supersededIdle: "fenced" | "recorded";
  /** The answer to a record that names a turn which was never opened. It is never shown. */
  unopenedTurn: "recorded" | "fenced" | "rejected";
  /**
   * What happens to a record with fields other than `schemaVersion`, `sequence`, `turnSequence` and
   * `update`.
   */
  unknownFields: "rejected" | "ignored";
  /** Valid ACP values that Delta is not known to take, such as the status `pending`. */
  unprovenValues: "accepted" | "rejected";
  /** An append with `--acknowledge server` while the thread's first upload is under way. */
  appendBeforeUpload: "accepted" | "not_visible";
  /** An append with `--acknowledge local` to a thread that another computer created. */
  localOnJoined: "accepted" | "rejected";
  /** How a message that has grown reaches this computer's watches. */
  resendFrame: "item.append" | "item";
  /** Whether plans and notices reach this computer's watches, as items of the kinds `plan` and `notice`. */
  plansInWatch: "hidden" | "items";
  /** When a message in a turn stops being `open`. */
  messagesClose: "next-item" | "turn-end";
  /** Whether a message ID that is used again in another turn replaces the first message. */
  messageIdScope: "producer" | "turn";
  /** The status that `thread stop` on this computer gives the running turn. */
  stopStatus: "superseded" | "finished";
  /** When the canonical ID of someone else's thread resolves here. */
  foreignIds: "once-opened" | "never" | "always";
  /** Attaching a worktree that the thread already has. */
  reattach: "accepted" | "rejected";
  /**
   * Mounting an existing checkout again when both it and the thread have changed. `resets-local`
   * undoes every change that was not uploaded, even if the thread has not changed.
   */
  remount: "overwrites-local" | "keeps-local" | "refused" | "resets-local";
  /** Whether `thread mount` runs `.delta/prepare`, or else `.agents/prepare`, in a new checkout. */
  prepareScript: "runs" | "skipped";
  /** New files in an existing checkout's folders that have no tracked file. */
  untrackedFolders: "skipped" | "synced";
  /** How long an existing checkout goes on syncing after its mount has exited. Default: 300. */
  syncAfterExitMs: number;
  /** `thread mount` here, of a worktree whose remote is a path on another computer's disk. */
  foreignDiskRemote: "mounted" | "fails";
  /** `thread mount` on a thread without worktrees. */
  emptyMount: "accepted" | "rejected";
  /** The status that a producer's running turn gets when the process that owns its watch dies. */
  ownerDeathStatus: "finished" | "superseded";
  /** Where a watch's first `turn` frame comes. */
  firstTurnFrame: "after-live" | "before-live";
  /** What happens to records that waited on this computer while another one changed the thread. */
  offlineConflict: "rejected" | "merged";
  /** Whether `upload` in a status tells of records that wait after the first upload. */
  laterUploads: "reported" | "unreported";
  /** Whether the sequence numbers of records that `thread discard` drops can be used again. */
  discardedNumbers: "freed" | "kept";
  /**
   * Whether people who have opened a thread keep access when this computer narrows its audience.
   */
  visitorsAfterUnshare: "stay" | "leave";
  /** The most addresses that one `thread invite` or `org invite` takes. Default: 10. Null is no limit. */
  inviteLimit: number | null;
  /** `worktree detach` while offline. */
  offlineDetach: "rejected" | "accepted";
  /** Whether the status of a child has a `url`. */
  childLinks: "none" | "reported";
  /** How `thread list` files a thread that another computer created. */
  fetchedThreads: "archived" | "active";
  /** Whether `thread search` finds children, which `thread list` leaves out. */
  searchedThreads: "children-too" | "listed";
  /** Whether `thread search` without a scope goes on to the messages when no title matches. */
  unscopedSearch: "titles" | "then-messages";
}

const flag = () => z._default(z.boolean(), false);
const oneOf = <const T extends string | number>(first: T, ...others: T[]) =>
  z._default(z.literal([first, ...others]), first as never);

const failure = z.strictObject({
  code: z.string(),
  message: z.optional(z.string()),
  reason: z.optional(z.string()),
  retryable: z.optional(z.boolean()),
  retryAfterMs: z.optional(z.number()),
});

const refusal = z.strictObject({ sequence: z.int(), externalId: z.optional(z.string()) });

const slowThreads = z.strictObject({
  commands: z.int().check(z.nonnegative()),
  error: z.optional(z.enum(["disconnected", "not_visible", "invalid_reference"])),
  retryable: z.optional(z.boolean()),
  only: z.optional(z.array(z.enum(slowCommands))),
});

const schema = z.strictObject({
  contract: z._default(z.object({ min: z.number(), max: z.number() }), { min: 8, max: 8 }),
  signedOut: flag(),
  login: oneOf("approved", "pending", "cancelled", "expired", "access_denied"),
  organization: z._default(z.string(), "team"),
  outsider: flag(),
  offline: flag(),
  linkDelayMs: z._default(z.number(), 0),
  holdUploads: flag(),
  uploadFailure: z._default(z.nullable(failure), null),
  refusedRecords: z._default(z.array(refusal), []),
  fileDelayMs: z._default(z.number(), 0),
  fileUploads: oneOf("succeed", "fail", "fail-silently"),
  worktreesUnavailable: z._default(z.literal([false, true, "retryable"]), false),
  slowThreads: z._default(z.nullable(slowThreads), null),
  anonymousTurns: flag(),
  errorExitCode: oneOf(1, 2),
  errorFormat: oneOf("compact", "pretty"),
  errorStream: oneOf("stdout", "stderr"),
  splitLines: flag(),
  uploadErrorRetryable: oneOf("omitted", "reported"),
  accountLogin: oneOf("reported", "omitted"),
  personalField: oneOf("omitted", "reported"),
  receipts: oneOf("on-close", "streamed"),
  resendEquality: oneOf("bytes", "value"),
  fencedResend: oneOf("duplicate", "fenced"),
  supersededIdle: oneOf("fenced", "recorded"),
  unopenedTurn: oneOf("recorded", "fenced", "rejected"),
  unknownFields: oneOf("rejected", "ignored"),
  unprovenValues: oneOf("accepted", "rejected"),
  appendBeforeUpload: oneOf("accepted", "not_visible"),
  localOnJoined: oneOf("accepted", "rejected"),
  resendFrame: oneOf("item.append", "item"),
  plansInWatch: oneOf("hidden", "items"),
  messagesClose: oneOf("next-item", "turn-end"),
  messageIdScope: oneOf("producer", "turn"),
  stopStatus: oneOf("superseded", "finished"),
  foreignIds: oneOf("once-opened", "never", "always"),
  reattach: oneOf("accepted", "rejected"),
  remount: oneOf("overwrites-local", "keeps-local", "refused", "resets-local"),
  prepareScript: oneOf("runs", "skipped"),
  untrackedFolders: oneOf("skipped", "synced"),
  syncAfterExitMs: z._default(z.number().check(z.nonnegative()), 300),
  foreignDiskRemote: oneOf("mounted", "fails"),
  emptyMount: oneOf("accepted", "rejected"),
  ownerDeathStatus: oneOf("finished", "superseded"),
  firstTurnFrame: oneOf("after-live", "before-live"),
  offlineConflict: oneOf("rejected", "merged"),
  laterUploads: oneOf("reported", "unreported"),
  discardedNumbers: oneOf("freed", "kept"),
  visitorsAfterUnshare: oneOf("stay", "leave"),
  inviteLimit: z._default(z.nullable(z.int().check(z.positive())), 10),
  offlineDetach: oneOf("rejected", "accepted"),
  childLinks: oneOf("none", "reported"),
  fetchedThreads: oneOf("archived", "active"),
  searchedThreads: oneOf("children-too", "listed"),
  unscopedSearch: oneOf("titles", "then-messages"),
});

const pathIn = (home: string) => join(home, "settings.json");

function parse(input: unknown): Settings {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const names = result.error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys" ? issue.keys : issue.path.join("."),
  );
  throw new RangeError(`Unknown or invalid emulator setting: ${names.join(", ")}`);
}

export const defaultSettings = (): Settings => parse({});

/** A watch reads the settings whenever it wakes, and checking them costs more than reading them. */
let lastRead: { text: string; settings: Settings } | undefined;

export function readSettings(home: string): Settings {
  const path = pathIn(home);
  const text = existsSync(path) ? readFileSync(path, "utf8") : "{}";
  if (lastRead?.text !== text) lastRead = { text, settings: parse(JSON.parse(text)) };
  return { ...lastRead.settings };
}

export function changeSettings(home: string, changes: Partial<Settings>): void {
  const settings = { ...(readJsonIfPresent(pathIn(home)) as object | undefined), ...changes };
  parse(settings);
  replaceFile(pathIn(home), `${JSON.stringify(settings, null, 2)}\n`);
}
