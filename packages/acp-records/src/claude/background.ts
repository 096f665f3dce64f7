import * as z from "zod/mini";
import type { NoticeEvent, ToolCallEvent } from "../events.ts";

/** Word that a task in the background has ended. */
export interface TaskNotice {
  id: string;
  status: string | undefined;
  report: string | undefined;
  /** The id that the report has in the subagent's transcript. */
  reportId?: string | undefined;
}

const asked = z.object({ run_in_background: z.literal(true) });
const moved = z.object({ backgroundTaskId: z.string() });

const ENDINGS = new Map<string | undefined, [NoticeEvent["severity"], string]>([
  ["completed", ["info", "finished"]],
  ["failed", ["error", "failed"]],
  ["killed", ["warning", "was stopped"]],
  ["stopped", ["warning", "was stopped"]],
]);

/** Whether a command goes on after its result, because it was asked to or took too long. */
export const staysInBackground = ({ input }: ToolCallEvent, details: unknown): boolean =>
  asked.safeParse(input).success || moved.safeParse(details).success;

/** Claude Code's own summary can quote the command or its output, so none of it is used. */
export function endingOf(task: "command" | "subagent", { status }: TaskNotice): NoticeEvent[] {
  const ending = ENDINGS.get(status);
  if (!ending) return [];
  const [severity, verb] = ending;
  return [{ type: "notice", severity, title: `A background ${task} ${verb}` }];
}
