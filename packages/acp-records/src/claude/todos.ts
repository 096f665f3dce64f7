import * as z from "zod/mini";
import { listOf } from "../acp/content.ts";
import type {
  AgentEvent,
  PlanEvent,
  PlanStepEvent,
  ToolCallEvent,
  ToolResultEvent,
} from "../events.ts";

const STATUSES = ["pending", "in_progress", "completed"] as const;

const todo = z.object({ content: z.string(), status: z.catch(z.enum(STATUSES), "pending") });
const wholeList = z.object({ todos: listOf(todo) });
const task = z.object({
  subject: z.optional(z.string()),
  status: z.optional(z.enum([...STATUSES, "deleted"])),
});

/** Such a call waits for its result, since a plan takes its place if it worked. */
export const isTodoCall = ({ name }: ToolCallEvent): boolean =>
  ["TodoWrite", "TaskCreate", "TaskUpdate"].includes(name);

/**
 * What a finished call of one of Claude Code's to-do tools becomes: the change to the plan, or the
 * call and its result if it failed or is not understood.
 */
export function todoEvents(call: ToolCallEvent, result: ToolResultEvent): AgentEvent[] {
  const change = result.failed ? undefined : changeOf(call, result.output);
  return change ? [change] : [call, result];
}

function changeOf(
  { name, input }: ToolCallEvent,
  output: string,
): PlanEvent | PlanStepEvent | undefined {
  if (name === "TodoWrite") {
    const todos = wholeList.safeParse(input).data?.todos;
    const entries = todos?.map(({ content, status }) => ({ text: content, status }));
    return entries && { type: "plan", entries };
  }
  // Only the output has a new task's id, and an update of a missing task is not marked as failed.
  const stepId = /^(?:Updated task|Task(?= #\w+ created)) #(\w+)/.exec(output)?.[1];
  const said = task.safeParse(input).data;
  if (!stepId || !said) return undefined;
  const status = name === "TaskCreate" ? "pending" : said.status;
  return { type: "plan_step", stepId, text: said.subject, status };
}
