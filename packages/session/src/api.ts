import type { Agent, Image, Privacy, Sends, Subagent, Update } from "@delta-bridge/acp-records";
import type { Comment, DeltaCli, Item, ThreadView } from "@delta-bridge/delta-cli";
import type { Clock } from "@delta-bridge/outbox";
import type { FolderVersions, Preflight, SharedFolder, ThreadWorktree } from "./files/api.ts";
import type { TrustQuestion } from "./files/trust/types.ts";
import type { Problem } from "./problems.ts";
import type { Audience, SessionState, SharedThread, Visibility } from "./state.ts";

/** How a thread keeps its unsent records. */
export type StoreKind = "file" | "sqlite";

/** Options of `openSession`. */
export interface SessionOptions {
  agent: Agent;
  /** Your integration's fixed name in Delta. */
  source: string;
  /** Default: the Delta CLI found on this computer. */
  delta?: DeltaCli;
  /** Default: the per-user state folder of the OS. */
  stateDirectory?: string;
  /**
   * The namespace in which the agent's chat ids are unique, such as a vault's path. If it is a
   * folder, renaming the folder does not separate the chats from their threads.
   */
  scope?: string;
  /** How a new thread stores its unsent records. It cannot be changed later. Default: `file`. */
  store?: StoreKind;
  /**
   * The clock that schedules retries and the drafts of streaming messages. Default: the real one.
   */
  clock?: Clock;
  /**
   * What to let into the thread, and what to keep out. A function is called each time the settings
   * are needed. A thread remembers its private paths and patterns permanently, and its switches
   * until they are set again.
   */
  privacy?: Privacy | (() => Privacy);
  /**
   * Asks the user whether to accept the incoming files that are held for approval. It is called
   * once, on a first join, before the agent starts. If the answer is no, the join continues without
   * those files. Default: they stay held.
   */
  confirmTrust?: (question: TrustQuestion, signal: AbortSignal) => Promise<boolean>;
  /**
   * Folders, relative to a shared folder, whose code the host app runs. Incoming files there are
   * held for the user's approval.
   */
  hostCode?: string[];
  /**
   * Receives each problem that stops nothing but that the user should see, such as a malformed
   * event. The same warning is given only once.
   */
  onWarning?: (warning: Problem) => void;
  /**
   * Called when a new chat gets its first prompt. If it resolves to options, the chat is shared
   * with them, as by `share`. See `automaticRecording` for the user's and the folder's settings.
   */
  shareNewChats?: () => Promise<ShareOptions | undefined>;
}

/** Who gets to see a chat, and how much of it. */
export interface ShareOptions {
  /** Default: `private`. Sharing again never narrows the audience; `unshare()` does. */
  visibility?: Visibility;
  invite?: string[];
  /** An organization id. Default: the one selected in Delta. */
  organization?: string;
  /** A folder to keep in sync with the thread. Default: only the conversation is shared. */
  files?: string;
  /**
   * The repository behind the folder: the address of an empty one, `true` for the folder's own, or
   * `false` for none. Default: as the folder was last shared; else its own, if it is the top level of
   * a checkout that has pushed to a remote; else none. A change replaces the thread's worktree.
   */
  remote?: string | boolean;
  /**
   * Flagged files that the user has chosen to share anyway. Any other flagged file is held back, or
   * makes the share fail if it is in the shared Git history (`isTracked`).
   */
  allowFlagged?: string[];
  /** Files and folders within `files` to keep out permanently, as `excludeFromSync` does. */
  exclude?: string[];
  /** Whether to export what was said before. Default: true. */
  history?: boolean;
  /**
   * True turns on `thoughts`, `toolOutput` and `shellOutput` for this thread, and false goes back to
   * the defaults. A switch that `privacy` sets wins. Default: as the thread was last shared.
   */
  everything?: boolean;
  signal?: AbortSignal;
}

/** The result of inviting one address. A `pending` one is invited once Delta can be reached. */
export type Invitation =
  | { email: string; status: "invited" | "pending" }
  | { email: string; status: "failed"; message: string };

/** What a share has done. */
export interface ShareResult {
  threadId: string;
  /** Null if Delta has not made the link yet. It then arrives in the session's state. */
  url: string | null;
  visibility: Audience;
  invitations: Invitation[];
  /** How many records of history this call queued. */
  exported: number;
}

/** One record that sharing would send. */
export interface PreviewEntry {
  /** After masking, withholding and capping: exactly as it would go out. */
  update: Update;
  /** The names of the subagents that it belongs to, outermost first. */
  subagents: string[];
}

/** What `share` would do with the same options. Making a preview sends and saves nothing. */
export interface SharePreview {
  audience: {
    visibility: Audience;
    /** Those invited before, and those about to be. */
    invited: string[];
    organization: { id: string; name: string; isPersonal: boolean };
  };
  /** What would go to the thread, now and later. */
  sends: Sends;
  entries: PreviewEntry[];
  /** How often each kind of secret was masked, private content withheld, or a field cut short. */
  masked: { kind: string; count: number }[];
  /** Null when no files are asked for. */
  files: Preflight | null;
  /** What the user should know before agreeing, in plain sentences. */
  notices: string[];
  /** The `notices` that warn about this particular share. Show them more prominently. */
  cautions: string[];
}

/** Options of `joinThread`. */
export interface JoinOptions extends SessionOptions {
  /** The chat that is open now. Its `startAfresh` replaces it once all else is ready. */
  agent: Agent;
  /**
   * Whether to join with the thread's files. Delta may then run the thread's set-up script, so show
   * `SET_UP_NOTICE` first. A function is asked only if the thread has files. Default: true.
   */
  files?: boolean | ((signal: AbortSignal) => Promise<boolean>);
  /** Where the files go, and stay. It must be empty or new. Default: a folder in the state folder. */
  into?: string;
  /**
   * Which worktree to take from a thread that has several: its reference or name, or a function that
   * resolves to one. Without it, such a join fails with `several_worktrees`, which names them.
   */
  worktree?: string | ((worktrees: ThreadWorktree[], signal: AbortSignal) => Promise<string>);
  /**
   * False keeps the folder from becoming a Git clone. By default it becomes one if the thread has
   * real Git history, no file stays held, and the folder is inside neither `scope` nor another
   * checkout.
   */
  clone?: boolean;
  /** If true, the join fails with the code `not_trusted` when `confirmTrust` answers no. */
  trustBeforeStart?: boolean;
  signal?: AbortSignal;
}

/** The result of `joinThread`. */
export interface Joined {
  /** The fresh chat, and its session. */
  agent: Agent;
  session: Session;
}

/** Options of `followThread`. */
export interface FollowOptions extends Omit<SessionOptions, "agent"> {
  signal?: AbortSignal;
}

/** Which of this device's threads to look at. */
export interface DeviceOptions extends Pick<
  SessionOptions,
  "delta" | "stateDirectory" | "clock" | "privacy"
> {
  /** Only the threads of this scope. Default: all. */
  scope?: string;
  signal?: AbortSignal;
}

/** Options of `keepFolders`. Pass the same values as to the sessions of this scope. */
export interface KeepOptions
  extends
    Pick<SessionOptions, "source" | "delta" | "stateDirectory" | "clock" | "privacy" | "hostCode">,
    Pick<SessionOptions, "onWarning"> {
  scope: string;
  /** The host's current rules for files. Each folder also remembers the rules of its chats. */
  host?: Pick<Agent, "privatePaths" | "privateProperties" | "fileRules">;
}

/** Options of `deliverUnsent`. */
export interface DeliverOptions extends DeviceOptions {
  /** How long to wait for a thread whose delivery makes no progress. Default: 10,000. */
  waitMs?: number;
  /** Called with the number of records left in the thread that is being delivered. */
  onProgress?: (unsent: number) => void;
}

/**
 * A chat on this device that has a thread. A field that could not be read is null, and `problem`
 * says why.
 */
export interface DeviceThread {
  /** The name of its folder under `threads/`. */
  id: string;
  source: string | null;
  scope: string | null;
  chatId: string | null;
  thread: SharedThread | null;
  status: "unfinished" | "connected" | "paused" | "ended" | null;
  /**
   * Whether a session has it open. Only that session can count its records, so `unsent` is null.
   */
  isOpen: boolean;
  title: string | null;
  unsent: number | null;
  problem: Problem | null;
}

/**
 * Receives the whole thread, with this chat's own items. `problem` says why the view is out of
 * date, and is null otherwise.
 */
export type ThreadListener = (view: ThreadView, problem: Problem | null) => void;

/** What goes with a posted message. */
export interface PostOptions {
  /** Nothing in an image is masked. */
  images?: Image[];
}

/** The output of one of the chat's own tool calls, or why it cannot be posted. */
export type KeptOutput =
  /**
   * Masked and capped. Show it to the user, then pass it to `post`. `masked` lists the kind of each
   * thing that was left out.
   */
  | { kind: "ready"; text: string; images: Image[]; masked: string[] }
  /** The call or its output names something private. */
  | { kind: "private" }
  /** It holds a file from outside the shared or working folder. */
  | { kind: "outside" }
  /** The agent's history has no such call, as with a teammate's. */
  | { kind: "unknown" };

/** One item that the agent will be told about. Every string is untrusted text from the thread. */
export interface UpcomingItem {
  id: string;
  author: string;
  kind: "message" | "agent" | "tool" | "comment" | "reply" | "event" | "plan" | "removal";
  text: string;
  isCorrection: boolean;
}

/** What would go to the agent with the next prompt. */
export interface Upcoming {
  items: UpcomingItem[];
  /** How many older items do not fit. */
  leftOut: number;
}

/** Private copies of the thread's files, for one subagent. */
export interface IsolatedFiles {
  directory: string;
  /** Releases the copies, and applies what changed in them to the thread's files. */
  merge(): Promise<void>;
  /** Releases the copies without merging. */
  close(): Promise<void>;
}

/** One agent conversation, and the thread that it is bound to once shared. */
export interface Session extends FolderVersions {
  readonly state: SessionState;
  /**
   * The folder that this chat got when it joined, with or without files. A reopened chat uses it as
   * its working folder.
   */
  readonly workspace?: string | undefined;
  /** The folder that this chat shares or has joined, or else the last one that it did. */
  readonly folder: SharedFolder | undefined;
  /** Reports each change of state until the returned function is called. */
  subscribe(listener: (state: SessionState) => void): () => void;
  /** What `share` would send. The same code computes both, so they cannot differ. */
  preview(options?: ShareOptions): Promise<SharePreview>;
  /** Safe to repeat: it finishes an interrupted share, widens the audience, or does nothing. */
  share(options?: ShareOptions): Promise<ShareResult>;
  /** Stops recording, and file sync both ways. What is said until `resume()` is never sent. */
  pause(): Promise<void>;
  /**
   * Resumes recording and file sync. Files that changed during the pause are then sent, so show
   * `folder.preview()` first.
   */
  resume(): Promise<void>;
  /**
   * Stops recording, delivery and file sync at once, and makes the thread private. Records that
   * Delta has not yet received are never sent. If Delta cannot be reached, `thread.pending.stop`
   * stays true until it can. Invited people keep their access, and those who have opened the thread
   * may too.
   */
  unshare(): Promise<void>;
  /** Leaves a joined or followed thread. The folder stays, and no longer syncs. */
  leave(): Promise<void>;
  /**
   * Adds a message outside any turn, so that nobody's turn is interrupted. Resolves once the
   * message is saved.
   */
  post(text: string, options?: PostOptions): Promise<void>;
  /** The text as `post` would send it, and the kind of each thing that was masked or cut. */
  previewPost(text: string, options?: PostOptions): Promise<{ text: string; masked: string[] }>;
  /**
   * Reads a tool call's output from the agent's history, even if the privacy switches kept it out
   * of the thread. It sends nothing. A command can print a private file without naming it, so show
   * the result to the user before posting it.
   */
  keptOutput(toolCallId: string): Promise<KeptOutput>;
  /** Whether the user wrote this message of the thread that `watch` reports. */
  isOwn(message: Pick<Item, "id" | "author">): boolean;
  /** A comment and the text that it refers to, quoted and escaped for use in an agent's prompt. */
  quoteForAgent(comment: Comment): string;
  /** What would go to the agent with a prompt sent now. */
  upcoming(): Upcoming;
  /** Permanently keeps one item of `upcoming()` from being told to the agent. */
  leaveOut(id: string): Promise<void>;
  /** Adds a thread's content to the next prompt of an unshared chat. The chat is not recorded. */
  consult(view: ThreadView, link: string): void;
  /** Ends the thread's current turn, whoever runs it. */
  stopTurn(): Promise<void>;
  /**
   * Accepts the current version of these held incoming files. Without paths, it approves what the
   * files' `needs_approval` state asks about or, in any other state, accepts all held incoming
   * files.
   */
  approveFiles(paths?: string[]): Promise<void>;
  /** Sends these held outgoing files, which the user has chosen to share anyway. */
  allowFlagged(paths: string[]): Promise<void>;
  /** Reports the thread as it changes. Its watch process stops when the last listener leaves. */
  watch(listener: ThreadListener): () => void;
  /** Mounts copies of the thread's files for a subagent whose events have `files: "isolated"`. */
  isolate(subagent: Pick<Subagent, "id" | "name">): Promise<IsolatedFiles>;
  /**
   * Resolves `reload_required`: saves the changes that Delta refused in a copy of the thread, then
   * continues in the original.
   */
  forkAndRestore(): Promise<{ threadId: string; name: string | null }>;
  /**
   * Resolves `reload_required`: permanently drops the changes that Delta refused, then continues.
   * Ask the user first.
   */
  discardChanges(): Promise<void>;
  /**
   * Recovers from a problem for which `canStartOver` is true, by continuing under a new producer id
   * with the records that were still unsent. A shared chat gets a new thread, by default with the
   * same audience and files. A joined chat stays in its thread, and the result is null. The old
   * state is kept on disk.
   */
  startOver(options?: ShareOptions): Promise<ShareResult | null>;
  /** Retries at once whatever has stalled or is pending. Each prompt does that too. */
  retry(): Promise<void>;
  /** Resolves once Delta's server has every record and nothing is pending; rejects if delivery stalls. */
  flush(options?: { signal?: AbortSignal }): Promise<void>;
  /**
   * Ends an open turn, delivers for up to `timeoutMs` (default 5,000) and stops every process.
   * Resolves to the number of records left for next time. Safe to call twice.
   */
  close(options?: { timeoutMs?: number }): Promise<{ unsent: number }>;
}
