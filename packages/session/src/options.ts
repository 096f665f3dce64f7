import { checkPrivacy, type Privacy } from "@delta-bridge/acp-records";
import * as z from "zod/mini";
import { explain, refusal } from "./problems.ts";

const text = z.string("must be a string");
const word = text.check(z.regex(/\S/, "must not be empty"));
const flag = z.optional(z.boolean("must be true or false"));
const texts = z.optional(z.array(text, "must be an array of strings"));
const isFunction = (value: unknown) => typeof value === "function";
const callback = z.optional(z.custom(isFunction, "must be a function"));

const privacyFields = {
  patterns: texts,
  privatePaths: texts,
  root: z.optional(text),
  thoughts: flag,
  toolOutput: flag,
  shellOutput: flag,
} satisfies Record<keyof Privacy, unknown>;

// Strict, because ignoring a misspelt setting would leak what it was meant to keep private.
const privacy = z.strictObject(
  privacyFields,
  `may have only ${Object.keys(privacyFields).join(", ")}`,
);

const agent = z.object(
  {
    name: word,
    chatId: z.optional(text),
    conversationId: z.optional(text),
    title: z.optional(text),
    directory: z.optional(text),
    privatePaths: texts,
    privateProperties: texts,
    hasUniqueIds: z.optional(z.boolean("must be true or false")),
    subscribe: callback,
    history: callback,
    stop: callback,
    holdPrompts: callback,
    startAfresh: callback,
  },
  "must be an Agent, such as createAgent({ name }) gives",
);

const sessionOptions = z.object(
  {
    agent,
    source: word,
    delta: z.optional(z.object({}, "must be what createDeltaCli() gives")),
    stateDirectory: z.optional(word),
    scope: z.optional(text),
    store: z.optional(z.enum(["file", "sqlite"], "must be file or sqlite")),
    privacy: z.pipe(
      z.transform((given) => (isFunction(given) ? undefined : given)),
      z.optional(privacy),
    ),
    hostCode: texts,
    confirmTrust: callback,
    onWarning: callback,
    shareNewChats: callback,
  },
  "must be an object",
);

const shareOptions = z.object(
  {
    visibility: z.optional(z.enum(["private", "organization"], "must be private or organization")),
    invite: texts,
    organization: z.optional(text),
    files: z.optional(word),
    remote: z.optional(z.union([word, z.boolean()], "must be an address, true or false")),
    allowFlagged: texts,
    exclude: texts,
    history: flag,
    everything: flag,
  },
  "must be an object",
);

const joinOptions = z.object({
  files: z.optional(
    z.union([z.boolean(), z.custom(isFunction)], "must be true, false or a function"),
  ),
  into: z.optional(word),
  worktree: z.optional(z.union([word, z.custom(isFunction)], "must be a string or a function")),
  clone: flag,
  trustBeforeStart: flag,
});

const invalid = (cause: string) => refusal("invalid_option", cause, "Correct that option.");

function parse<Options>(schema: z.ZodMiniType<Options>, options: unknown): Options {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const faults = result.error.issues.map(
    ({ path, message }) => `${["options", ...path].join(".")} ${message}.`,
  );
  throw invalid(faults.join(" "));
}

/** Throws an error that names each invalid option. JavaScript callers have no type checks. */
export function checkSessionOptions(options: unknown): void {
  const { privacy = {} } = parse(sessionOptions, options);
  try {
    checkPrivacy(privacy);
  } catch (error) {
    throw invalid(`In options.privacy.patterns: ${explain(error).cause}`);
  }
}

export const checkJoinOptions = (options: unknown): void => void parse(joinOptions, options);

export const checkShareOptions = (options: unknown): void => void parse(shareOptions, options);
