import { createHash } from "node:crypto";
import type { PlanEvent, PlanStepEvent, Update } from "@delta-bridge/acp-records";
import { noticeText } from "../render/item.ts";
import { checklistOf } from "../render/plan.ts";
import type { Progress, Step } from "./progress.ts";

// Delta takes a plan or a notice only from contract 10 on, and only in a turn. A watch may never
// show a plan, so each turn that changes it also has one checklist message, rewritten in place.

type PlanUpdate = Extract<Update, { sessionUpdate: "plan_update" }>;

/** As many as an update holds. Beyond that, a new step pushes the oldest out. */
const MAX_STEPS = 100;

/** Whether Delta refuses this update below contract 10. */
export const isPlanOrNotice = ({ sessionUpdate }: Update) =>
  sessionUpdate === "plan_update" || sessionUpdate === "notice";

/**
 * The plan after an event, or undefined if that changes nothing. It is built only from what was
 * recorded, so a step that was written while recording was off never comes out with a later one.
 */
export function nextPlan(plan: Step[], event: PlanEvent | PlanStepEvent): Step[] | undefined {
  if (event.type === "plan") {
    const steps = event.entries.filter(({ text }) => text.trim() !== "");
    return steps.length > 0 || plan.length > 0 ? steps : undefined;
  }
  const id = event.stepId;
  const old = plan.find((step) => step.id === id);
  const { text = old?.text, status = old?.status ?? "pending" } = event;
  if (status === "deleted") return old && plan.filter((step) => step !== old);
  if (!text?.trim() || (text === old?.text && status === old.status)) return undefined;
  if (old) return plan.map((step) => (step === old ? { id, text, status } : step));
  const isFinished = plan.every((step) => step.status === "completed");
  return [...(isFinished ? [] : plan), { id, text, status }].slice(-MAX_STEPS);
}

export const stepsOf = ({ plan }: PlanUpdate): Step[] =>
  plan.entries.map(({ content, status }) => ({ text: content, status }));

/** Numbers begin again under a new producer id, while messages that are carried over keep their ids. */
const newId = (kind: "checklist" | "notice", sequence: number, text: string) =>
  `${kind}:${sequence}:${createHash("sha256").update(text).digest("hex").slice(0, 8)}`;

const message = (messageId: string, text: string): Update => ({
  sessionUpdate: "agent_message",
  messageId,
  content: [{ type: "text", text }],
});

/** What stands for a recorded update outside any turn. A plan has its checklist beside it already. */
export function asHistory(update: Update, sequence: number): Update | undefined {
  if (update.sessionUpdate === "notice") {
    const text = noticeText(update);
    return message(newId("notice", sequence, text), text);
  }
  return ["state_update", "plan_update"].includes(update.sessionUpdate) ? undefined : update;
}

/** A checklist that is recorded again comes after newer ones, and so must show the plan as it is now. */
export function upToDate(update: Update, { plan }: Progress): Update {
  const isChecklist = "messageId" in update && update.messageId.startsWith("checklist:");
  return isChecklist && plan ? message(update.messageId, checklistOf(plan)) : update;
}

interface Place {
  progress: Progress;
  sequence: number;
  /** Whether Delta would take a plan or a notice in a turn. */
  takesPlans: boolean;
}

/** The records that an update needs at this place, and the id of the turn's checklist after them. */
export function recordsFor(
  update: Update,
  { progress: { turn, checklist }, sequence, takesPlans }: Place,
): { updates: Update[]; checklist: string | undefined } {
  const isTaken = takesPlans && turn !== undefined;
  switch (update.sessionUpdate) {
    case "plan_update": {
      const text = checklistOf(stepsOf(update));
      const id = checklist ?? newId("checklist", sequence, text);
      return { updates: [...(isTaken ? [update] : []), message(id, text)], checklist: id };
    }
    case "notice":
      return {
        updates: [(isTaken ? undefined : asHistory(update, sequence)) ?? update],
        checklist,
      };
    case "state_update":
      return { updates: [update], checklist: undefined };
    case "user_message":
      // Where no turn is recorded, as in history, only a prompt tells that one begins.
      return { updates: [update], checklist: turn === undefined ? undefined : checklist };
    default:
      return { updates: [update], checklist };
  }
}
