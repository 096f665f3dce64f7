export { checkPrivacy, isMarkedPrivate, NEUTRAL_ROOT, sendsOf } from "@delta-bridge/acp-records";
export type {
  Agent,
  FreshStart,
  HeldPrompt,
  HistoryEntry,
  HistoryOptions,
  PromptDecision,
  PromptGate,
  SubagentHistory,
} from "@delta-bridge/acp-records";
export type {
  AgentEvent,
  AgentTextEvent,
  FileChange,
  Hunk,
  IdentityEvent,
  Image,
  NoticeEvent,
  PlanEntry,
  PlanEvent,
  PlanStepEvent,
  StopReason,
  Subagent,
  SubagentEvent,
  TitleEvent,
  ToolCallEvent,
  ToolKind,
  ToolResultEvent,
  TurnEndEvent,
  TurnStartEvent,
  UserMessageEvent,
} from "@delta-bridge/acp-records";
export type { Privacy, Sends, Update } from "@delta-bridge/acp-records";
export type * from "./api.ts";
export { createCatchUp, hasPending, type CatchUp } from "./catch-up.ts";
export type * from "./chat/api.ts";
export { createChat } from "./chat/chat.ts";
export type { Organization } from "./connect/account.ts";
export { checkGit, checkSetup, type SetupCheck } from "./connect/setup.ts";
export { invitationsOf } from "./connect/share.ts";
export { signIn, type SignInOptions } from "./connect/sign-in.ts";
export {
  ABOUT_TEAMS,
  createTeam,
  findOrganization,
  inviteToTeam,
  listOrganizations,
  selectOrganization,
} from "./connect/teams.ts";
export {
  automaticRecording,
  type AutomaticMode,
  type AutomaticRecording,
  type RecordingPolicy,
} from "./device/automatic/index.ts";
export { scopedValue, type ScopedValue } from "./device/scoped-value.ts";
export { defaultStateDirectory } from "./device/state-directory.ts";
export { deliverUnsent, listThreads, openListedThread } from "./device-threads.ts";
export type * from "./files/api.ts";
export { excludeFromSync, listFolders } from "./files/device-folders.ts";
export { SET_UP_NOTICE } from "./files/joining.ts";
export { keepFolders } from "./files/keeper.ts";
export { closeWhenUploaded } from "./files/last-upload.ts";
export { privateReasons } from "./files/gate/private-paths.ts";
export type * from "./files/trust/types.ts";
export type * from "./find/api.ts";
export { fileHistory, type FileHistory } from "./file-history.ts";
export { openInDelta } from "./find/open-in-delta.ts";
export { referenceOf } from "./find/reference.ts";
export { findThreads } from "./find/search.ts";
export { createAgent, type EmittingAgent } from "./kit.ts";
export type { LooseEvent } from "./loose-event.ts";
export { followThread, joinThread, openSession } from "./open.ts";
export { unmatchedPrivatePaths } from "./privacy/unmatched.ts";
export { readAddresses, readThreadLink } from "./pasted.ts";
export { PROBE_NOTICE, probeDelta, type ProbeOptions } from "./probe/probe.ts";
export { probeSummary, probeText, type ProbeFinding, type ProbeReport } from "./probe/report.ts";
export type { ProblemCode } from "./problem-codes.ts";
export { canStartOver, explain, SessionError, type Problem } from "./problems.ts";
export { watchThread } from "./receive/display.ts";
export { readThread } from "./receive/snapshot.ts";
export { threadNote, type NoteOptions } from "./render/note.ts";
export { previewText } from "./render/preview.ts";
export type { ItemText } from "./render/text.ts";
export type * from "./state.ts";
export * from "./unread/index.ts";
