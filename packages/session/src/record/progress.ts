import type { Update } from "@delta-bridge/acp-records";
import * as z from "zod/mini";
import { parseStored, stored } from "../device/stored.ts";

const step = z.object({
  id: z.optional(z.string()),
  text: z.string(),
  status: z.enum(["pending", "in_progress", "completed"]),
});

export type Step = z.infer<typeof step>;

const progressSchema = stored({
  /** How far the history is exported. */
  cursor: z.optional(z.string()),
  /** The number of the record that opened the turn now running. */
  turn: z.optional(z.number()),
  /** Tool calls that Delta would show as running for ever, were they not closed. */
  openCalls: z.array(z.string()),
  title: z.optional(z.string()),
  /** The plan as it was last recorded, and so already masked. */
  plan: z.optional(z.array(step)),
  /** The id of the message that shows the plan in this turn. */
  checklist: z.optional(z.string()),
  /** The latest turn that someone took over. */
  lostTurn: z.optional(z.number()),
  /** Up to this record, what was fenced after a crash has been recorded again. */
  rescuedThrough: z.optional(z.number()),
});

/** What the records so far amount to. It is saved in the same transaction as they are. */
export type Progress = z.infer<typeof progressSchema>;

export const NO_PROGRESS: Progress = { version: 1, openCalls: [] };

export const parseProgress = (saved: unknown, where: string): Progress =>
  saved === undefined ? NO_PROGRESS : parseStored(progressSchema, saved, where);

/** The turn that record number `sequence` belongs to, and the progress after it. */
export function advance(
  progress: Progress,
  update: Update,
  sequence: number,
): { progress: Progress; turnSequence?: number } {
  const { turn, openCalls } = progress;
  switch (update.sessionUpdate) {
    case "state_update":
      return update.state === "running"
        ? { progress: { ...progress, turn: sequence }, turnSequence: sequence }
        : { progress: { ...progress, turn: undefined }, turnSequence: turn };
    case "tool_call_update": {
      const others = openCalls.filter((id) => id !== update.toolCallId);
      const stillOpen = update.status === "in_progress" ? [...others, update.toolCallId] : others;
      return { progress: { ...progress, openCalls: stillOpen }, turnSequence: turn };
    }
    case "session_info_update":
      // Outside the turn, so that a takeover cannot fence it.
      return { progress: { ...progress, title: update.title } };
    default:
      return { progress, turnSequence: turn };
  }
}
