import { checkPrivacy, type Privacy, SessionError } from "@delta-bridge/session";
import * as z from "zod/mini";
import { shortName } from "../ui/words.ts";
import { patternFor, readWords } from "./words.ts";

const VERSION = 3;

/** `chosen` lets each thread decide, by the share dialog's choice or else by the default. */
const rule = z._default(z.enum(["chosen", "always", "never"]), "chosen");
export type Rule = z.infer<typeof rule>;

/** The fields that are the same in every version. Lists are stored as the user typed them. */
const unchangedFields = {
  deltaPath: z._default(z.string(), ""),
  patterns: z._default(z.string(), ""),
  words: z._default(z.string(), ""),
  privatePaths: z._default(z.string(), ""),
  /** Whether the setup check has ever passed on this computer. */
  isSetUp: z._default(z.boolean(), false),
  /** Whether the user has answered, or passed over, the offer to make daily notes private. */
  wereDailyNotesOffered: z._default(z.boolean(), false),
  /** Whether to notify when teammates write, and to check threads that are not open. */
  notify: z._default(z.boolean(), true),
};

export const settingsSchema = z.object({
  version: z.literal(VERSION),
  ...unchangedFields,
  thoughts: rule,
  toolOutput: rule,
  shellOutput: rule,
});

export type Settings = z.infer<typeof settingsSchema>;

/**
 * Version 2 lacks `words`. The version was raised so that an older release refuses these settings
 * instead of dropping the words.
 */
const version2 = z.pipe(
  z.extend(settingsSchema, { version: z.literal(2) }),
  z.transform((settings): Settings => ({ ...settings, version: VERSION })),
);

/**
 * The first release also saved its defaults (on, on, `auto`), so only another value counts as the
 * user's choice.
 */
const withoutVersion = z.pipe(
  z.object({
    version: z.optional(z.undefined()),
    ...unchangedFields,
    thoughts: z.optional(z.boolean()),
    toolOutput: z.optional(z.boolean()),
    shellOutput: z._default(z.enum(["auto", "always", "never"]), "auto"),
  }),
  z.transform(({ thoughts, toolOutput, shellOutput, ...rest }): Settings => ({
    ...rest,
    version: VERSION,
    thoughts: thoughts === false ? "never" : "chosen",
    toolOutput: toolOutput === false ? "never" : "chosen",
    shellOutput: shellOutput === "auto" ? "chosen" : shellOutput,
  })),
);

const newer = z.object({ version: z.number().check(z.gt(VERSION)) });

/** Reads the settings stored by any release. Throws if they are damaged or from a newer release. */
export function readSettings(stored: unknown): Settings {
  if (newer.safeParse(stored).success) {
    throw new SessionError({
      code: "settings_too_new",
      cause: "A newer Delta Bridge saved this vault's settings, so this one shares nothing.",
      cure: "Update Delta Bridge. The settings are kept as they are.",
    });
  }
  const { data, error } = z
    .union([settingsSchema, version2, withoutVersion])
    .safeParse(stored ?? {});
  if (data) return data;
  const cause = "Delta Bridge's settings for this vault are damaged, so it shares nothing.";
  const cure = "Reset them under Settings → Delta Bridge, and enter what you keep private again.";
  throw new SessionError({ code: "settings_damaged", cause, cure }, { cause: error });
}

export const lines = (text: string): string[] =>
  text.split("\n").flatMap((line) => line.trim() || []);

const SWITCH: Record<Rule, boolean | undefined> = { chosen: undefined, always: true, never: false };

export const privacyOf = (settings: Settings, vault: string): Privacy => ({
  root: vault,
  patterns: [...lines(settings.patterns), ...readWords(settings.words).map(patternFor)],
  privatePaths: lines(settings.privatePaths),
  thoughts: SWITCH[settings.thoughts],
  toolOutput: SWITCH[settings.toolOutput],
  shellOutput: SWITCH[settings.shellOutput],
});

function faultOf(pattern: string): string | undefined {
  try {
    checkPrivacy({ patterns: [pattern] });
    return undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return error.message;
  }
}

/**
 * The patterns to save. An invalid line may be a half-finished edit of a saved pattern, so while
 * there is one, no saved pattern is removed.
 */
export function acceptPatterns(typed: string, saved: string): { text: string; error?: string } {
  const fault = lines(typed).map(faultOf).find(Boolean);
  if (fault === undefined) return { text: typed };
  const usable = lines(typed).filter((pattern) => !faultOf(pattern));
  const kept = [...new Set([...lines(saved), ...usable])];
  // An earlier release may have saved a pattern that this one refuses.
  const effect = kept.some(faultOf)
    ? "All text is masked until every pattern can be used."
    : "It masks nothing, and no pattern is removed until it is corrected.";
  return { text: kept.join("\n"), error: `${fault} ${effect}` };
}

/** The words to save. As with patterns, no saved word is removed while a typed one is invalid. */
export function acceptWords(typed: string, saved: string): { text: string; error?: string } {
  const unusable = readWords(typed).filter((phrase) => faultOf(patternFor(phrase)));
  if (unusable.length === 0) return { text: typed };
  const usable = readWords(typed).filter((phrase) => !unusable.includes(phrase));
  const added = usable.filter((phrase) => !readWords(saved).includes(phrase));
  return {
    text: [...lines(saved), ...added.map((phrase) => `"${phrase}"`)].join("\n"),
    error: `“${shortName(unusable[0])}” is too long to hide. Split it into shorter phrases. No word is removed until then.`,
  };
}
