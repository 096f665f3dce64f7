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
  /** What the agent's chat ids are unique within, such as a vault's path, which may then be renamed. */
  scope?: string;
  /** How a new thread keeps its unsent records, for good. Default: `file`. */
  store?: StoreKind;
  /** Times every retry, and each draft of a message that is streaming. Default: the real one. */
  clock?: Clock;
  /**
   * What to let into the thread, and what to keep out. A function is asked at each use. A thread
   * remembers its private paths and patterns for good, and its switches until they are set again.
   */
  privacy?: Privacy | (() => Privacy);
  /**
   * Asked once, at a first join and before the agent starts, about all the files that are held on
   * their way in. After a no, the join goes on without them. Default: they stay held.
   */
  confirmTrust?: (question: TrustQuestion, signal: AbortSignal) => Promise<boolean>;
  /** Folders of code that the host itself runs, relative to a shared folder. What arrives there is held. */
  hostCode?: string[];
  /** Gets what the user should hear of once, though nothing has stopped, such as a bad event. */
  onWarning?: (warning: Problem) => void;
  /**
   * Asked when a chat that is new gets its first prompt. Options share it, as `share` would. See
   * `automaticRecording` for the user's and the folder's settings.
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
  /** Any folder, to keep in sync. Default: the conversation only. */
  files?: string;
  /**
   * The repository behind the folder: the address of an empty one, `true` for the folder's own, or
   * `false` for none. Default: as the folder was last shared; else its own, if it is the top level of
   * a checkout that has pushed to a remote; else none. A change replaces the thread's worktree.
   */
  remote?: string | boolean;
  /** Flagged files that the user knowingly shares. The others are held, or block if they `isTracked`. */
  allowFlagged?: string[];
  /** Files and folders within `files` to keep out for good, as `excludeFromSync` does. */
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

/** What came of inviting one address. One that is `pending` is invited once Delta can be reached. */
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

/** What `share` would do with the same options. Making it sends and saves nothing. */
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
  /** Those of the notices that warn of something in this very share, to show more prominently. */
  cautions: string[];
}

/** Options of `joinThread`. */
export interface JoinOptions extends SessionOptions {
  /** The chat that is open now. `startAfresh` replaces it, once all else is ready. */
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
   * False never makes the folder a Git clone. By default it is one if the thread has real history,
   * nothing stays held, and the folder is inside neither `scope` nor another checkout.
   */
  clone?: boolean;
  /** True makes a no to `confirmTrust` fail the join, with the code `not_trusted`. */
  trustBeforeStart?: boolean;
  signal?: AbortSignal;
}

/** What joining a thread gives. */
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

/** Options of `keepFolders`. Give what the scope's sessions get. */
export interface KeepOptions
  extends
    Pick<SessionOptions, "source" | "delta" | "stateDirectory" | "clock" | "privacy" | "hostCode">,
    Pick<SessionOptions, "onWarning"> {
  scope: string;
  /** The host's rules as they are now. Each folder also remembers those of its chats. */
  host?: Pick<Agent, "privatePaths" | "privateProperties" | "fileRules">;
}

/** Options of `deliverUnsent`. */
export interface DeliverOptions extends DeviceOptions {
  /** How long one thread may make no progress, at most. Default: 10,000. */
  waitMs?: number;
  /** Hears how many records of the thread that is being delivered are left. */
  onProgress?: (unsent: number) => void;
}

/** A chat of this device that has a thread. What could not be read is null, with a `problem`. */
export interface DeviceThread {
  /** The name of its folder under `threads/`. */
  id: string;
  source: string | null;
  scope: string | null;
  chatId: string | null;
  thread: SharedThread | null;
  status: "unfinished" | "connected" | "paused" | "ended" | null;
  /** A session has it open, and alone knows its `unsent`. */
  isOpen: boolean;
  title: string | null;
  unsent: number | null;
  problem: Problem | null;
}

/** The whole thread, own items included. `problem` is why it is not up to date, if it is not. */
export type ThreadListener = (view: ThreadView, problem: Problem | null) => void;

/** What goes with a posted message. */
export interface PostOptions {
  /** Nothing in an image is masked. */
  images?: Image[];
}

/** The output of one of the chat's own tool calls, or why it cannot be posted. */
export type KeptOutput =
  /** Masked and capped, to show and then give to `post`. `masked` has the kind of each thing left out. */
  | { kind: "ready"; text: string; images: Image[]; masked: string[] }
  /** The call or its output names something private. */
  | { kind: "private" }
  /** It holds a file from outside the shared or working folder. */
  | { kind: "outside" }
  /** The agent's history has no such call, as with a teammate's. */
  | { kind: "unknown" };

/** One thing that the agent is about to be told. Every string is remote text. */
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
  /** The folder that joining gave this chat, with or without files. A reopened chat works there. */
  readonly workspace?: string | undefined;
  /** The folder that this chat shares or has joined, or last did. */
  readonly folder: SharedFolder | undefined;
  /** Reports each change of state until the returned function is called. */
  subscribe(listener: (state: SessionState) => void): () => void;
  /** Computed by the code that would send. */
  preview(options?: ShareOptions): Promise<SharePreview>;
  /** Safe to repeat: it finishes an interrupted share, widens the audience, or does nothing. */
  share(options?: ShareOptions): Promise<ShareResult>;
  /** Stops recording, and file sync both ways. What is said until `resume()` is never sent. */
  pause(): Promise<void>;
  /** Files that changed meanwhile then leave: show `folder.preview()` first. */
  resume(): Promise<void>;
  /**
   * Stops recording, delivery and file sync at once, and makes the thread private. What Delta has not
   * taken is never sent. If Delta cannot be reached, `thread.pending.stop` is true until it has been.
   * Invited people keep access, and so may those who have opened the thread.
   */
  unshare(): Promise<void>;
  /** Leaves a joined or followed thread. The folder stays, and no longer syncs. */
  leave(): Promise<void>;
  /** Adds a message outside any turn, so that it takes over nobody. Resolves once it is saved. */
  post(text: string, options?: PostOptions): Promise<void>;
  /** The text as `post` would send it, and the kind of each thing that was masked or cut. */
  previewPost(text: string, options?: PostOptions): Promise<{ text: string; masked: string[] }>;
  /**
   * Reads a call's output from the agent's history, whatever the switches. It sends nothing. A
   * command can print a private file without naming it, so show the result before posting it.
   */
  keptOutput(toolCallId: string): Promise<KeptOutput>;
  /** Whether the user wrote this message of the thread that `watch` reports. */
  isOwn(message: Pick<Item, "id" | "author">): boolean;
  /** A comment and what it is about, quoted and escaped for an agent as teammates' activity is. */
  quoteForAgent(comment: Comment): string;
  /** What would go to the agent with a prompt sent now. It walks the whole thread. */
  upcoming(): Upcoming;
  /** Keeps one upcoming item from the agent, for good. */
  leaveOut(id: string): Promise<void>;
  /** Gives a thread to an unshared chat with its next prompt. The chat is not recorded. */
  consult(view: ThreadView, link: string): void;
  /** Ends the thread's current turn, whoever runs it. */
  stopTurn(): Promise<void>;
  /**
   * Accepts these held incoming files, as they are now. With no paths it answers the state
   * `needs_approval` if files are in it, and otherwise accepts all of them.
   */
  approveFiles(paths?: string[]): Promise<void>;
  /** Shares these held outgoing files knowingly. */
  allowFlagged(paths: string[]): Promise<void>;
  /** Reports the thread as it changes. Its watch runs only until the last listener has left. */
  watch(listener: ThreadListener): () => void;
  /** Mounts copies of the thread's files for a subagent whose events have `files: "isolated"`. */
  isolate(subagent: Pick<Subagent, "id" | "name">): Promise<IsolatedFiles>;
  /** For `reload_required`: keeps the refused changes in a copy of the thread, and goes on. */
  forkAndRestore(): Promise<{ threadId: string; name: string | null }>;
  /** For `reload_required`: drops the refused changes for good, and goes on. Confirm it first. */
  discardChanges(): Promise<void>;
  /**
   * For a problem that `canStartOver`: goes on under a new id, with what was still unsent. A shared
   * chat gets a new thread, by default with the same audience and files; a joined one stays in its
   * thread, and resolves to null. The old state is kept.
   */
  startOver(options?: ShareOptions): Promise<ShareResult | null>;
  /** Tries again now whatever has stalled or is pending. Each prompt does that too. */
  retry(): Promise<void>;
  /** Resolves once Delta's server has every record and nothing is pending; rejects if delivery stalls. */
  flush(options?: { signal?: AbortSignal }): Promise<void>;
  /**
   * Ends an open turn, delivers for up to `timeoutMs` (default 5,000) and stops every process.
   * Resolves to the number of records left for next time. Safe to call twice.
   */
  close(options?: { timeoutMs?: number }): Promise<{ unsent: number }>;
}
