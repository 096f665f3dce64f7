import * as z from "zod/mini";
import { updateSchema } from "./update.ts";

/** One line of `delta thread append`. */
export const recordSchema = z
  .object({
    schemaVersion: z.literal(1),
    sequence: z.int().check(z.positive()),
    turnSequence: z.optional(z.int().check(z.positive())),
    update: updateSchema,
  })
  .check(
    z.refine(
      ({ sequence, turnSequence, update }) => {
        if (turnSequence === undefined) return true;
        const startsTurn = update.sessionUpdate === "state_update" && update.state === "running";
        return startsTurn ? turnSequence === sequence : turnSequence < sequence;
      },
      {
        path: ["turnSequence"],
        error: "must equal sequence when a turn starts, and be lower for any other update",
      },
    ),
  );

/** One numbered line for `delta thread append`. */
export type DeltaRecord = z.infer<typeof recordSchema>;

/** Numbers a cleaned update. Returns one line of JSON without a line ending. */
export function encodeRecord(record: Omit<DeltaRecord, "schemaVersion">): string {
  return JSON.stringify(recordSchema.parse({ schemaVersion: 1, ...record }));
}
