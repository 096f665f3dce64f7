export type * from "./agent.ts";
export type * from "./events.ts";
export { createAcpReader, type AcpReader, type AcpReaderOptions } from "./acp/reader.ts";
export type { Outcome } from "./claude/outcome.ts";
export { createClaudeReader, type ClaudeReader } from "./claude/reader.ts";
export { claudeLineRole, type LineRole } from "./claude/roles.ts";
export { subagentOf } from "./claude/subagents.ts";
export { isTodoCall, todoEvents } from "./claude/todos.ts";
export { createCleaner, type Cleaner, type CleanerOptions } from "./clean/cleaner.ts";
export { NEUTRAL_ROOT } from "./disclose/neutral-paths.ts";
export { isMarkedPrivate } from "./disclose/private-notes.ts";
export { privatePathMatcher, readPrivatePath } from "./disclose/private-paths.ts";
export type { PrivatePath, PrivatePathOptions } from "./disclose/private-paths.ts";
export type { Disk, DiskEntry } from "./disclose/lookups.ts";
export { isAgentInstructions, type FileRules, type IncomingFile } from "./file-rules.ts";
export { findSecrets, maskText } from "./mask/secrets.ts";
export { createOutgoing } from "./outgoing.ts";
export type {
  Outgoing,
  OutgoingOptions,
  OutgoingSettings,
  Prepared,
  PrepareOptions,
} from "./outgoing.ts";
export { checkPrivacy, sendsOf, type Privacy, type Sends } from "./privacy.ts";
export { encodeRecord, recordSchema, type DeltaRecord } from "./record.ts";
export { toUpdate, type ToUpdateOptions } from "./translate/to-update.ts";
export { updateSchema, type Update } from "./update.ts";
