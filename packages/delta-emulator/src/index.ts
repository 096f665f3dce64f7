export { teamId as teamOrganizationId } from "./account/organizations.ts";
export type { AppendFault } from "./computer/faults.ts";
export type { Invocation } from "./computer/invocations.ts";
export type { Settings } from "./computer/settings.ts";
export type { Failure } from "./errors.ts";
export { emulatorPath } from "./executable.ts";
export type { Computer } from "./library/computer.ts";
export { createEmulator, type ComputerOptions, type Emulator } from "./library/emulator.ts";
export type { ReceivedRecord, ThreadSummary } from "./library/inspect.ts";
