import { checkPrivacy, type Privacy } from "@delta-bridge/session";
import * as z from "zod/mini";

/** As they were typed. Lists have one entry on each line. */
export const settingsSchema = z.object({
  deltaPath: z._default(z.string(), ""),
  patterns: z._default(z.string(), ""),
  privatePaths: z._default(z.string(), ""),
  thoughts: z._default(z.boolean(), true),
  toolOutput: z._default(z.boolean(), true),
  shellOutput: z._default(z.enum(["auto", "always", "never"]), "auto"),
  /** Whether the setup check has ever passed on this computer. */
  isSetUp: z._default(z.boolean(), false),
});

export type Settings = z.infer<typeof settingsSchema>;

const lines = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);

export const privacyOf = (settings: Settings, vault: string): Privacy => ({
  root: vault,
  patterns: lines(settings.patterns),
  privatePaths: lines(settings.privatePaths),
  thoughts: settings.thoughts,
  toolOutput: settings.toolOutput,
  shellOutput: { auto: undefined, always: true, never: false }[settings.shellOutput],
});

/** Why these patterns cannot be saved, if they cannot. */
export function patternsError(text: string): string | undefined {
  try {
    checkPrivacy({ patterns: lines(text) });
    return undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return `${error.message} Until it is corrected, the list stays as it was.`;
  }
}
