export type { Agent, AgentEvent } from "@delta-bridge/acp-records";
export type { Invitation, Session, SessionOptions, ShareOptions, ShareResult } from "./api.ts";
export { checkSetup, type SetupCheck } from "./connect/setup.ts";
export { defaultStateDirectory } from "./device/state-directory.ts";
export { explain, SessionError } from "./problems.ts";
export * from "./render/index.ts";
export { openSession } from "./session.ts";
export type { Problem, SessionState, SharedThread, ShareStep, Visibility } from "./state.ts";
