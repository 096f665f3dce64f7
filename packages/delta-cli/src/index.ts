export { createDeltaCli, findDelta } from "./client.ts";
export { DeltaCliError, type DeltaErrorCode } from "./error.ts";
export { LIMITS } from "./limits.ts";
export { findProgram, type FoundProgram } from "./locate/program.ts";
export { keepWatching, type KeepWatchingOptions, type WatchEvent } from "./watch/keep-watching.ts";
export type { Changes } from "./watch/changes.ts";
export { createThreadView, type ThreadView } from "./watch/view.ts";

export type { Launch } from "./process/launch.ts";
export type { Organization } from "./types/account.ts";
export type { DeltaCli, Mount } from "./types/client.ts";
export type {
  Child,
  Comment,
  CommentTarget,
  Frame,
  Region,
  Turn,
  Worktree,
} from "./types/frame.ts";
export type { Item, TextItem, ToolCall, ToolCallItem, ToolContent, User } from "./types/item.ts";
export type { CallOptions, DeltaCliOptions, WatchOptions } from "./types/options.ts";
export type { Producer, ProducerTurn, Receipt, ThreadStatus } from "./types/thread.ts";
export type { MountedThread } from "./types/worktree.ts";
