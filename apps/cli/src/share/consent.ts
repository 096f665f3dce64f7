import { createInterface } from "node:readline/promises";
import { Failure, note } from "../output.ts";

/** Resolves if the user agrees, and throws if they do not or cannot be asked. */
export async function askConsent(
  question: string,
  refused: string,
  signal: AbortSignal,
  verb = "share",
): Promise<void> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    const cause = `${refused}, since there is no terminal in which to ask you first`;
    throw new Failure("consent_required", cause, `Add --yes to ${verb} without being asked.`);
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D reject the question, and mean no.
  const answer = await terminal.question(`\n${question} [y/N] `, { signal }).catch(() => note(""));
  terminal.close();
  if (answer && /^y(es)?$/i.test(answer.trim())) return;
  throw new Failure("declined", refused, `Answer y, or add --yes, to ${verb} it.`);
}
