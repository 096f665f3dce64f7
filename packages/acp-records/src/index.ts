export type * from "./agent.ts";
export type * from "./events.ts";
export type { Outcome } from "./claude/outcome.ts";
export { createClaudeReader, type ClaudeReader } from "./claude/reader.ts";
export { subagentOf } from "./claude/subagents.ts";
export { createCleaner, type Cleaner, type CleanerOptions } from "./clean/cleaner.ts";
export { encodeRecord, recordSchema, type DeltaRecord } from "./record.ts";
export { toUpdate, type ToUpdateOptions } from "./translate/to-update.ts";
export { updateSchema, type Update } from "./update.ts";
