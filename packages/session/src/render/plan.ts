import type { PlanEntry } from "@delta-bridge/acp-records";
import type { Item } from "@delta-bridge/delta-cli";
import * as z from "zod/mini";
import { inertLine } from "./inert.ts";

// A plan reaches a reader as a checklist message, or as an item of Delta's own. Whether Delta has
// such an item, and its shape, are not known, so it is read by what ACP would call its fields.

/** An agent's to-do list. Every text is remote. */
export type Plan = readonly PlanEntry[];

const TITLE = "**Plan**";
const RUNNING = " (in progress)";

const steps = z.array(
  z.object({
    content: z.string(),
    status: z.catch(z.enum(["pending", "in_progress", "completed"]), "pending"),
  }),
);
const list = z.object({ entries: steps });
const planContent = z.union([list, z.object({ plan: list })]);

/** "2 of 5 done", or "cleared" for an empty plan. */
export const planProgress = (plan: Plan): string =>
  plan.length === 0
    ? "cleared"
    : `${plan.filter(({ status }) => status === "completed").length} of ${plan.length} done`;

/** One line of a checklist. */
export const stepLine = ({ text, status }: PlanEntry): string =>
  `- [${status === "completed" ? "x" : " "}] ${text}${status === "in_progress" ? RUNNING : ""}`;

/** A plan as the Markdown of a message. */
export const checklistOf = (plan: Plan): string =>
  [`${TITLE} (${planProgress(plan)})`, "", ...plan.map(stepLine)].join("\n").trimEnd();

/** Only a message that is exactly a checklist counts, so that no reply is taken for an old plan. */
function readChecklist(message: string): Plan | undefined {
  if (!message.startsWith(TITLE)) return undefined;
  const plan = message
    .split("\n")
    .slice(2)
    .map((line): PlanEntry => {
      const text = line.slice("- [ ] ".length);
      if (line.startsWith("- [x]")) return { text, status: "completed" };
      if (!text.endsWith(RUNNING)) return { text, status: "pending" };
      return { text: text.slice(0, -RUNNING.length), status: "in_progress" };
    });
  return checklistOf(plan) === message ? plan : undefined;
}

/** The plan that an item is, if it is one. */
export function planOf(item: Item): Plan | undefined {
  if (item.kind === "agent_message") return readChecklist(item.content.text);
  if (item.kind !== "unknown" || !item.original_kind.startsWith("plan")) return undefined;
  const content = planContent.safeParse(item.content).data;
  const entries = content && ("plan" in content ? content.plan : content).entries;
  return entries?.map(({ content, status }) => ({ text: inertLine(content), status }));
}

/** A thread's current plan is its last one. This gives that item, and the items that are no plans. */
export function splitPlan(items: readonly Item[]): { current: Item | undefined; others: Item[] } {
  return { current: items.findLast(planOf), others: items.filter((item) => !planOf(item)) };
}

/** The items without any plan but the current one, which keeps its place unless it is empty. */
export function withoutOldPlans(items: readonly Item[]): Item[] {
  const current = items.findLast(planOf);
  return items.filter((item) => {
    const plan = planOf(item);
    return !plan || (item === current && plan.length > 0);
  });
}
