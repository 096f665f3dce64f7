import { createInterface } from "node:readline/promises";
import { inertLine, type SharedThread, type Visibility } from "@delta-bridge/session";
import { Failure, note } from "../output.ts";

export interface Plan {
  chat: string;
  visibility: Visibility;
  invite: string[];
  files: string | undefined;
  /** What an earlier share left. Its audience sees whatever is added. */
  thread: SharedThread | null;
}

function describeAudience({ visibility, invite, thread }: Plan): string {
  const people = new Set([...(thread?.invited ?? []), ...invite]);
  const isOpen = visibility === "organization" || thread?.visibility === "organization";
  const audience = [isOpen ? "everyone in your Delta organization" : "you", ...people];
  if (thread) audience.push("anyone who has been given access in Delta");
  return audience.length === 1 && !isOpen ? "only you" : new Intl.ListFormat("en").format(audience);
}

function describeFiles({ files, thread }: Plan): string[] {
  if (files !== undefined) {
    return [
      `Files: ${files}`,
      "       Its commits, edits and untracked files that Git does not ignore are uploaded, and",
      "       whoever can open the thread can read every Delta worktree of that repository.",
      "       While this command runs, teammates' edits can reach the folder. Then syncing stops.",
    ];
  }
  return thread?.directory
    ? [`Files: ${thread.directory} stays in the thread as it was last uploaded`]
    : ["Files: none, but tool results show the parts that the agent read or changed"];
}

/** Who will see what. */
export const describePlan = (plan: Plan): string[] => [
  `Chat:  ${inertLine(plan.chat)}`,
  `What:  ${plan.thread ? "what is new of " : ""}your prompts, and the agent's replies, thinking, tool calls and results`,
  `Who:   ${describeAudience(plan)}`,
  ...describeFiles(plan),
];

/** Resolves if the user agrees, and throws if they do not or cannot be asked. */
export async function askConsent(
  question: string,
  refused: string,
  signal: AbortSignal,
): Promise<void> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    const cause = `${refused}, since there is no terminal in which to ask you first`;
    throw new Failure("consent_required", cause, "Add --yes to share without being asked.");
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D reject the question, and mean no.
  const answer = await terminal.question(`\n${question} [y/N] `, { signal }).catch(() => note(""));
  terminal.close();
  if (answer && /^y(es)?$/i.test(answer.trim())) return;
  throw new Failure("declined", refused, "Answer y, or add --yes, to share it.");
}
