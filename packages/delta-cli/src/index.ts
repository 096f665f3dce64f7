export { createDeltaCli, findDelta, type DeltaCli, type DeltaCliOptions } from "./client.ts";
export { DeltaCliError, type DeltaCliErrorFacts, type DeltaErrorCode } from "./error.ts";
export { LIMITS } from "./limits.ts";
export { SUPPORTED_CONTRACTS } from "./locate/probe.ts";
export { followThread } from "./watch/follow.ts";
export { createThreadView } from "./watch/view.ts";

export type { AppendOptions } from "./commands/append.ts";
export type { Mount } from "./commands/mount.ts";
export type { CreateThreadOptions, Producer } from "./commands/thread.ts";
export type { WatchOptions } from "./commands/watch.ts";
export type { MountThreadOptions } from "./commands/worktree.ts";
export type { DeltaLocation, FindOptions } from "./locate/find.ts";
export type { CallOptions } from "./process/deadline.ts";
export type { Launch } from "./process/launch.ts";
export type { AuthState, Organization, OrganizationList } from "./schemas/account.ts";
export type { Invitation } from "./schemas/common.ts";
export type { Child, Comment, Frame, Turn, Worktree } from "./schemas/frame.ts";
export type { Item, TextItem, ToolCallItem, User } from "./schemas/item.ts";
export type {
  CreatedThread,
  ProducerTurn,
  Receipt,
  SharedThread,
  ThreadInvitations,
  ThreadStatus,
} from "./schemas/thread.ts";
export type { ToolCall, ToolContent } from "./schemas/tool-call.ts";
export type { MountedThread, MountedWorktree, WorktreeList } from "./schemas/worktree.ts";
export type { Disconnected, FollowEvent, FollowOptions } from "./watch/follow.ts";
export type { ThreadView } from "./watch/view.ts";
