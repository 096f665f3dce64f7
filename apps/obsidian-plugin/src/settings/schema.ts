import { checkPrivacy, type Privacy, SessionError } from "@delta-bridge/session";
import * as z from "zod/mini";

const VERSION = 2;

/** `chosen` leaves it to each thread: to the share dialog's choice, or else to the default. */
const rule = z._default(z.enum(["chosen", "always", "never"]), "chosen");
export type Rule = z.infer<typeof rule>;

/** As they were typed. Lists have one entry on each line. */
const unchangedFields = {
  deltaPath: z._default(z.string(), ""),
  patterns: z._default(z.string(), ""),
  privatePaths: z._default(z.string(), ""),
  /** Whether the setup check has ever passed on this computer. */
  isSetUp: z._default(z.boolean(), false),
  /** Whether to say when teammates write, and to look into threads that are not open. */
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

/** The first release saved its defaults (on, on, `auto`) too, so only another value was chosen. */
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

/** The settings in a stored value of any release. Throws if it is a newer one's, or damaged. */
export function readSettings(stored: unknown): Settings {
  if (newer.safeParse(stored).success) {
    throw new SessionError({
      code: "settings_too_new",
      cause: "A newer Delta Bridge saved this vault's settings, so this one shares nothing.",
      cure: "Update Delta Bridge. The settings are kept as they are.",
    });
  }
  const { data, error } = z.union([settingsSchema, withoutVersion]).safeParse(stored ?? {});
  if (data) return data;
  const cause = "Delta Bridge's settings for this vault are damaged, so it shares nothing.";
  const cure = "Reset them under Settings → Delta Bridge, and enter your private paths again.";
  throw new SessionError({ code: "settings_damaged", cause, cure }, { cause: error });
}

export const lines = (text: string): string[] =>
  text.split("\n").flatMap((line) => line.trim() || []);

const SWITCH: Record<Rule, boolean | undefined> = { chosen: undefined, always: true, never: false };

export const privacyOf = (settings: Settings, vault: string): Privacy => ({
  root: vault,
  patterns: lines(settings.patterns),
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

/** What to save of typed patterns. A line that cannot be used may be an edit, so then none is lost. */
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
