import type { DeltaCliError } from "../error.ts";
import type { AuthState, Organization } from "./account.ts";
import type { Invitation } from "./common.ts";
import type { Frame } from "./frame.ts";
import type {
  AppendOptions,
  CallOptions,
  CreateThreadOptions,
  MountThreadOptions,
  WatchOptions,
} from "./options.ts";
import type {
  CreatedThread,
  ForkedThread,
  ListedThread,
  Producer,
  Receipt,
  SearchHit,
  SharedThread,
  ThreadInvitations,
  ThreadStatus,
  UnsharedThread,
} from "./thread.ts";
import type {
  Attachment,
  CreatedWorktree,
  MountedThread,
  MountedWorktree,
  WorktreeList,
} from "./worktree.ts";

/** The binary in use, and the contract agreed with it. */
export interface DeltaLocation {
  path: string;
  /** The highest contract version that both sides speak. */
  contract: number;
}

/** Files that stay in sync for as long as a `delta` process runs. */
export interface Mount<Ready = unknown> {
  ready: Ready;
  /** Resolves once the process has exited: to the error, or to undefined if we stopped it. */
  ended: Promise<DeltaCliError | undefined>;
  /**
   * Resolves with `ended`. True if the process was killed, so that its last changes may not be
   * uploaded. Windows has no other way to stop it, and elsewhere a mount that hangs is killed.
   */
  wasKilled: Promise<boolean>;
  /** Sends SIGTERM at once, allows time to upload, then kills the process. Safe to call twice. */
  stop(): Promise<void>;
}

/** The calls for signing in, and for organizations. */
export interface AccountCalls {
  /** Resolves to `signed_out` if nobody is signed in. That is not an error. */
  authStatus(options?: CallOptions): Promise<AuthState>;
  /** Begins a sign-in. On `pending` Delta has opened its `url`: pass its `login_id` to `authWait`. */
  authLogin(options?: CallOptions): Promise<AuthState>;
  /** Waits for the user to finish a sign-in, or for it to expire. */
  authWait(loginId: string, options?: CallOptions): Promise<AuthState>;
  listOrganizations(options?: CallOptions): Promise<{ organizations: Organization[] }>;
  currentOrganization(options?: CallOptions): Promise<{ organization: Organization | null }>;
  /**
   * Creates an organization without selecting it. Its errors are never retryable, since a retry
   * could create a second one.
   */
  createOrganization(name: string, options?: CallOptions): Promise<{ organization: Organization }>;
  /** Gives a result per address. Invites to the selected organization unless one is named. */
  inviteToOrganization(
    emails: readonly string[],
    options?: CallOptions & { organization?: string },
  ): Promise<{ results: Invitation[] }>;
  /** Changes the selection for the whole computer. */
  switchOrganization(organization: string, options?: CallOptions): Promise<void>;
}

/** The calls that create, share and manage threads. */
export interface ThreadCalls {
  /** Safe to repeat: the same producer always gets the same thread. */
  createThread(options: CreateThreadOptions): Promise<CreatedThread>;
  /** Opens the thread to the whole organization. */
  shareThread(thread: string, options?: CallOptions): Promise<SharedThread>;
  /** Makes the thread private. Invited people keep their access, and those who opened it may. */
  unshareThread(thread: string, options?: CallOptions): Promise<UnsharedThread>;
  /** Gives a result per address: one that fails does not fail the call. */
  invite(
    thread: string,
    emails: readonly string[],
    options?: CallOptions,
  ): Promise<ThreadInvitations>;
  /** Access, link, upload, worktrees and the producer's next sequence number. */
  status(thread: string, options: Producer & CallOptions): Promise<ThreadStatus>;
  /** Ends the current turn, whoever owns it. */
  stopThread(thread: string, options?: CallOptions): Promise<void>;
  /** Copies the thread as this computer has it. */
  forkThread(thread: string, options?: CallOptions & { name?: string }): Promise<ForkedThread>;
  /** Resets to the server's copy. What was not uploaded is lost unless it was forked first. */
  discardThread(thread: string, options?: CallOptions): Promise<void>;
  /** Applies an isolated child's file changes to the thread `into`. */
  mergeThread(child: string, into: string, options?: CallOptions): Promise<void>;
  /** The threads on this computer. */
  listThreads(options?: CallOptions): Promise<ListedThread[]>;
  /**
   * The threads that match every term. In a term, `a|b` means either. Without a scope, Delta tries
   * its generated titles and summaries first.
   */
  searchThreads(
    terms: readonly string[],
    options?: CallOptions & { scope?: "messages"; limit?: number },
  ): Promise<SearchHit[]>;
  /** Shows a thread in Delta's desktop app. It takes only a link, as `status` gives one. */
  openInApp(link: string, options?: CallOptions): Promise<void>;
}

/** The calls for a thread's files. */
export interface WorktreeCalls {
  /** Registers the top folder of a Git checkout. Each call makes a new identity: save it. */
  createWorktree(directory: string, options?: CallOptions): Promise<CreatedWorktree>;
  listWorktrees(options?: CallOptions): Promise<WorktreeList>;
  /**
   * Attaches a worktree without moving any files. Save the `reference` in the answer: Delta adds a
   * suffix to the one that it was given.
   */
  attachWorktree(reference: string, thread: string, options?: CallOptions): Promise<Attachment>;
  detachWorktree(reference: string, thread: string, options?: CallOptions): Promise<Attachment>;
  /** Uploads an existing checkout and syncs it both ways. Stopping leaves the folder in place. */
  mountWorktree(
    reference: string,
    directory: string,
    options?: CallOptions,
  ): Promise<Mount<MountedWorktree>>;
  /** Checks out a thread's worktrees where Delta chooses. Stopping uploads, then deletes them. */
  mountThread(thread: string, options: MountThreadOptions): Promise<Mount<MountedThread>>;
}

/** A typed call for each command of the Delta CLI. */
export interface DeltaCli extends AccountCalls, ThreadCalls, WorktreeCalls {
  /**
   * Which binary is in use, and the contract agreed with it. `afresh` ignores the cached answer.
   */
  locate(options?: CallOptions & { afresh?: boolean }): Promise<DeltaLocation>;
  /**
   * Sends records, one JSON text each, in one process, and resolves with a receipt for each.
   * After a failure, the error's `receipts` confirm a leading part of `lines`; resend the rest.
   */
  append(thread: string, lines: readonly string[], options: AppendOptions): Promise<Receipt[]>;
  /**
   * Watches over one connection: a snapshot, then changes. An abort or a `break` ends it quietly,
   * and any other ending throws. Either way the child process has exited. `keepWatching` adds
   * reconnection.
   */
  watch(thread: string, options?: WatchOptions): AsyncIterable<Frame>;
}
