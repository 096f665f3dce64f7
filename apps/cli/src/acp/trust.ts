import type { Question } from "@delta-bridge/acp-adapter";
import type { TrustQuestion } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";

/** Teammates wrote all of it, so it goes in an indented code block, which nothing in it can end. */
export function trustQuestion({ directory, items }: TrustQuestion): Question {
  const lines = items.flatMap(({ path, change, effects }) => [
    inertLine(`${path} (${change})`),
    ...effects.map((effect) => `  ${inertLine(effect)}`),
  ]);
  const block = [inertLine(directory), ...lines].map((line) => `    ${line}`).join("\n");
  return {
    title: "Trust the configuration in this Delta thread's files?",
    details: `The agent would obey this without asking:\n\n${block}`,
    yes: "Trust it",
    no: "Do not run it",
  };
}
