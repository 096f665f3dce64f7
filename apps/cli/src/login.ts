import { signIn } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { openEnvironment, type CommonOptions } from "./environment.ts";
import { note, print, printJson } from "./output.ts";

const STEPS = {
  "sign-in": "Finish signing in in your browser. If no page has opened, go to:",
  terms: "Delta needs you to accept its terms. This waits until you have done so at:",
};

export async function login(flags: CommonOptions, signal: AbortSignal): Promise<void> {
  const { delta } = await openEnvironment(flags);
  const account = await signIn(delta, {
    openUrl: (url, { page }) => note(STEPS[page], `  ${inertLine(url)}`),
    signal,
  });
  if (flags.json) printJson({ account });
  else print(`Signed in as ${inertLine(account)}.`);
}
