import * as z from "zod/mini";
import type { ToolCallEvent } from "../events.ts";

// Results in which Claude Code tells the model what the user decided, among instructions of its own.

const text = z.catch(z.optional(z.string()), undefined);
const asked = z.object({ questions: z.array(z.object({ question: z.string() })) });
const answered = z.object({
  answers: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
  annotations: z.catch(z.record(z.string(), z.object({ notes: text })), {}),
  response: text,
});
const withPlan = z.object({ plan: z.string().check(z.minLength(1)) });
const anyInput = z.catch(z.looseObject({}), {});

const refusal =
  /^(?:The user doesn't want to proceed with this tool use|Permission for this tool use was denied)\.[^\n]*[Tt]he user said:\s/;
/** Buttons under a question put these in the place of the user's words. */
const canned = /^The user (?:wants to clarify these questions|has indicated they have provided)/;

export const REFUSED = "The user declined this call.";
export const UNANSWERED = "No answer was recorded.";

/** What the user said as they refused a call. Empty if they pressed a button, missing if neither. */
export function refusalWords(output: string): string | undefined {
  const lead = refusal.exec(output)?.[0];
  if (lead === undefined) return undefined;
  const [words = ""] = output.slice(lead.length).split("\n\nNote: The user's next message", 1);
  return canned.test(words.trim()) ? "" : words.trim();
}

/** The questions of `AskUserQuestion`, each with the user's answer and note. */
export function answersOf(call: ToolCallEvent, details: unknown, output: string): string {
  const stated = answered.safeParse(details).data ?? quotedAnswers(call, output);
  const parts = Object.entries(stated.answers).map(([question, answer]) => {
    const notes = stated.annotations[question]?.notes;
    return `${question}\nAnswer: ${[answer].flat().join(", ")}${notes ? `\nNote: ${notes}` : ""}`;
  });
  if (stated.response) parts.push(`Answer: ${stated.response}`);
  return parts.join("\n\n") || UNANSWERED;
}

/** Without details, the output has `"question"="answer"` for each. Quotes in it are not escaped. */
function quotedAnswers({ input }: ToolCallEvent, output: string): z.infer<typeof answered> {
  const answers = (asked.safeParse(input).data?.questions ?? []).flatMap(({ question }) => {
    const [, rest = ""] = output.split(`"${question}"="`, 2);
    const end = rest.search(/"(?:, "|\. [A-Z]|\.?$| selected preview:| (?:user )?notes:)/);
    return end === -1 ? [] : [[question, rest.slice(0, end)] as const];
  });
  return { answers: Object.fromEntries(answers), annotations: {} };
}

/** A call of `ExitPlanMode` again, if only its result has the plan, or the user has edited that. */
export function callWithPlan(call: ToolCallEvent, details: unknown): ToolCallEvent[] {
  const plan = call.name === "ExitPlanMode" ? withPlan.safeParse(details).data?.plan : undefined;
  const input = anyInput.parse(call.input);
  return plan === undefined || plan === input.plan ? [] : [{ ...call, input: { ...input, plan } }];
}

/** An approval repeats the plan, and names the file that holds it. */
export const planDecision = (output: string): string =>
  output.startsWith("User has approved") ? "The user approved the plan." : output;
