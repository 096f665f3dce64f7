export type { Agent, AgentEvent } from "@delta-bridge/acp-records";
export type * from "./api.ts";
export { checkSetup, type SetupCheck } from "./connect/setup.ts";
export { defaultStateDirectory } from "./device/state-directory.ts";
export { followThread, joinThread, openSession } from "./open.ts";
export { explain, SessionError } from "./problems.ts";
export * from "./render/index.ts";
export type * from "./state.ts";
