import * as z from "zod/mini";
import type { AgentEvent, ToolCallEvent, ToolResultEvent } from "../events.ts";
import { endingOf, staysInBackground, type TaskNotice } from "./background.ts";
import { reportedChanges, requestedChanges } from "./changes.ts";
import { answersOf, callWithPlan, planDecision } from "./decisions.ts";
import { refusalWords, REFUSED, UNANSWERED } from "./decisions.ts";
import { imagesOf, textsOf, type ToolResultBlock, type ToolUseBlock } from "./lines.ts";
import { plainOutput } from "./output.ts";
import { isTodoCall, todoEvents } from "./todos.ts";

const launched = z.object({ status: z.literal("async_launched") });
const subagentReport = z.object({
  agentId: z.string(),
  content: z.array(z.object({ text: z.string() })),
});

const LAUNCHED = "Started in the background.";

export const isSubagentCall = ({ name }: ToolCallEvent): boolean =>
  name === "Agent" || name === "Task";

/** Whether a result only says that the real one will follow. */
export const isLaunch = ({ output }: ToolResultEvent): boolean => output === LAUNCHED;

/** Pairs results with their calls, and knows which calls still lack one. */
export class ToolCalls {
  #open = new Map<string, ToolCallEvent>();
  #inBackground = new Set<string>();
  /** Background tasks whose end has not been told yet. */
  #running = new Map<string, "command" | "subagent">();
  /** Notices that came before their call's result. */
  #notices = new Map<string, TaskNotice>();

  start({ id, name, input }: ToolUseBlock): ToolCallEvent[] {
    const call = { type: "tool_call", id, name, input } as const;
    this.#open.set(id, call);
    return isTodoCall(call) ? [] : [call];
  }

  /** `details` is Claude Code's structured account of the result, which subagents' lines lack. */
  finish(block: ToolResultBlock, details: unknown): AgentEvent[] {
    const id = block.tool_use_id;
    const call = this.#open.get(id);
    this.#open.delete(id);
    const result = this.#resultOf(block, call, details);

    const words = result.failed ? refusalWords(result.output) : undefined;
    if (words !== undefined) {
      const said = { type: "user_message", id: `${id}:refusal`, text: words } as const;
      const held = call && isTodoCall(call) ? [call] : [];
      return [...held, { ...result, output: REFUSED }, ...(words === "" ? [] : [said])];
    }
    if (call && isTodoCall(call)) return todoEvents(call, result);
    if (call?.name === "AskUserQuestion") {
      const output = result.failed ? UNANSWERED : answersOf(call, details, result.output);
      return [{ ...result, output }];
    }
    if (call?.name === "ExitPlanMode") {
      return [...callWithPlan(call, details), { ...result, output: planDecision(result.output) }];
    }
    if (this.#inBackground.has(id)) this.#running.set(id, "subagent");
    else if (call && !isSubagentCall(call) && !result.failed && staysInBackground(call, details))
      this.#running.set(id, "command");
    return [result, ...this.#ending(this.#notices.get(id))];
  }

  #ending(notice: TaskNotice | undefined): AgentEvent[] {
    const task = notice && this.#running.get(notice.id);
    if (!task) return [];
    const ending = endingOf(task, notice);
    if (ending.length > 0) this.#running.delete(notice.id);
    return ending;
  }

  #resultOf(
    block: ToolResultBlock,
    call: ToolCallEvent | undefined,
    details: unknown,
  ): ToolResultEvent {
    const id = block.tool_use_id;
    const notice = this.#notices.get(id);
    const text = outputOf(block);
    const isSubagent = call !== undefined && isSubagentCall(call);
    const saysLaunched = isSubagent && text.startsWith("Async agent launched");
    if (launched.safeParse(details).success || saysLaunched) {
      this.#inBackground.add(id);
      return notice ? resultOf(notice) : { type: "tool_result", id, output: LAUNCHED };
    }
    const isReport = isSubagent && !block.is_error;
    const output = reportOf(details) ?? (isReport ? (notice?.report ?? unframed(text)) : text);
    const result = { type: "tool_result", id, output, ...imagesOf(block.content) } as const;
    if (block.is_error) return { ...result, failed: true };
    const changes = reportedChanges(details) ?? (call ? requestedChanges(call, output) : []);
    return changes.length > 0 ? { ...result, changes } : result;
  }

  /** Tells of a background task's end, and replaces a subagent's first result with its report. */
  notify(notice: TaskNotice): AgentEvent[] {
    if (this.#open.has(notice.id)) this.#notices.set(notice.id, notice);
    const report = this.#inBackground.has(notice.id) ? [resultOf(notice)] : [];
    return [...report, ...this.#ending(notice)];
  }

  failOpen(): ToolResultEvent[] {
    const ids = [...this.#open.values()].filter((call) => !isTodoCall(call)).map(({ id }) => id);
    this.#open.clear();
    const output = "The turn ended before this tool finished.";
    return ids.map((id) => ({ type: "tool_result", id, output, failed: true, synthetic: true }));
  }
}

function resultOf({ id, status, report = "" }: TaskNotice): ToolResultEvent {
  const result = { type: "tool_result", id, output: report } as const;
  return status === "completed" ? result : { ...result, failed: true };
}

function reportOf(details: unknown): string | undefined {
  const report = subagentReport.safeParse(details).data;
  return report?.content.map(({ text }) => text).join("\n");
}

/** The parent gets a report indented, between a warning and the subagent's internal id. */
function unframed(text: string): string {
  const report = /^\[Subagent hand-back\].*\n([^]*)\nagentId: /m.exec(text)?.[1];
  return report?.replaceAll(/^ {2}/gm, "") ?? text;
}

function outputOf(block: ToolResultBlock): string {
  const output = textsOf(block.content).map(plainOutput).join("\n");
  return /^<tool_use_error>(.*)<\/tool_use_error>$/s.exec(output)?.[1] ?? output;
}
