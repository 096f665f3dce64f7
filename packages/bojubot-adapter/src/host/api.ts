import * as z from "zod/mini";

// BojuBot's documented plugin API, whole. Every event and accessor is either used or ignored for a
// reason that is given here. All that is undocumented is in probe.ts.

/**
 * Two accessors are left out. `sessionCreatedAt`: Delta dates a thread itself.
 * `renameActiveSession`: titles flow only to Delta, and a rename arrives as `session:updated`.
 */
export interface Coordinator {
  on(event: string, listener: (...payload: unknown[]) => void): unknown;
  off(event: string, listener: (...payload: unknown[]) => void): unknown;
  readonly sessionId?: string | undefined;
  readonly sessionFileId?: string | undefined;
  readonly sessionTitle?: string | undefined;
  readonly sessionCwd?: string | undefined;
  getEffectivePermissionMode?(): string;
}

// A field that has changed its type costs that field alone.
const text = z.catch(z.optional(z.string()), undefined);
const denial = z.object({ tool: z.string(), input: z.optional(z.unknown()) });
const turnResult = z.object({
  sessionId: text,
  clean: z.catch(z.boolean(), false),
  pendingQueries: z.catch(z.array(z.object({ mode: text })), []),
});
const tokens = z.catch(z.number().check(z.nonnegative()), 0);
const usage = z.object({ inputTokens: tokens, cacheReadTokens: tokens, outputTokens: tokens });
export const anything = z.array(z.unknown());

/** The events that are translated, each with its arguments. */
export const EVENTS = {
  /** A change of chat. */
  "session:new": anything,
  /** A change of chat. Its messages hold attachment bodies, so history comes from the transcript. */
  "session:loaded": anything,
  /** `title` and `identity`. */
  "session:updated": z.tuple([z.object({ title: text, sessionId: text })], z.unknown()),
  /** `turn_start` and `user_message`. */
  "turn:start": anything,
  /** `agent_message`. Since 3.7.0 a second argument holds the text without its preview. */
  "turn:text": z.tuple([z.string()], z.unknown()),
  /** `tool_call`. */
  "turn:tool-call": z.tuple([z.string(), z.unknown(), z.string()], z.unknown()),
  /** `tool_result`. */
  "turn:tool-result": z.tuple([z.string(), z.string()], z.unknown()),
  /** The chat's `usage`. Delta has no record for token counts. */
  "turn:usage": z.tuple([usage], z.unknown()),
  /** The same `tool_result` again, as failed. */
  "permission:denied": z.tuple([z.array(denial)], z.unknown()),
  /** Tells a crash from a stop, where nothing else does. Its text is never passed on. */
  "turn:stderr": z.tuple([z.string()], z.unknown()),
  /** `turn_end` with an error, unless it only refuses a prompt. */
  "turn:error": z.tuple([z.coerce.string()], z.unknown()),
  /** `identity` and `turn_end`. */
  "turn:done": z.tuple([turnResult], z.unknown()),
};

/** The events that give no content. Each still shows that a turn is running. */
export const IGNORED_EVENTS = {
  "turn:action": "A protocol line that drives this user's Obsidian window. The guard confines it.",
  "turn:query": "A protocol line about the private vault. turn:done says if a follow-up may come.",
};

export type Payload<Name extends keyof typeof EVENTS> = z.infer<(typeof EVENTS)[Name]>;
/** Token counts, as BojuBot reports them. */
export type Usage = z.infer<typeof usage>;
export type Denial = z.infer<typeof denial>;
export type TurnResult = z.infer<typeof turnResult>;

const method = z.custom((value) => typeof value === "function");
const emitter = z.object({ on: method, off: method });
const viewSchema = z.object({
  coordinator: z.custom<Coordinator>((value) => emitter.safeParse(value).success),
});

/** A leaf that Obsidian has deferred has a view of the right type, but no coordinator. */
export const findCoordinator = (view: unknown): Coordinator | undefined =>
  viewSchema.safeParse(view).data?.coordinator;
