// Questions to the gate. Anything but a well-formed answer is an error, never a pass.
import * as z from "zod/mini";
import type { ContentQuery, Direction, Verdict } from "../api.ts";
import { checked } from "../checked.ts";
import type { Context } from "./context.ts";

/** Few enough that a gate which never waits does not block the event loop. */
const PATHS_PER_QUESTION = 2_000;

const verdictSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("pass") }),
  z.object({ kind: z.literal("stay") }),
  z.object({
    kind: z.literal("hold"),
    reasons: z
      .array(
        z.object({ code: z.string(), message: z.string(), fingerprint: z.optional(z.string()) }),
      )
      .check(z.minLength(1)),
  }),
]);

export const PASS: Verdict = { kind: "pass" };
export const STAY: Verdict = { kind: "stay" };

export async function askByPath(
  { gate, ledger, disk, checkpoint }: Context,
  direction: Direction,
  paths: readonly string[],
): Promise<(path: string) => Verdict> {
  const verdicts = new Map<string, Verdict>();
  for (let start = 0; start < paths.length; start += PATHS_PER_QUESTION) {
    const some = paths.slice(start, start + PATHS_PER_QUESTION);
    const queries = some.map((path) => ({ path, agreed: ledger.agreed.rows.has(path) }));
    const answers = await gate.byPath(direction, queries);
    if (answers.length !== some.length) {
      throw new RangeError(`The gate gave ${answers.length} verdicts for ${some.length} paths.`);
    }
    some.forEach((path, index) => verdicts.set(path, checked(verdictSchema, answers[index])));
    if (disk.pace.due) await disk.pace.rest();
    checkpoint();
  }
  return (path) => verdicts.get(path) ?? STAY;
}

export const askByContent = async (
  { gate }: Context,
  direction: Direction,
  query: ContentQuery,
): Promise<Verdict> => checked(verdictSchema, await gate.byContent(direction, query));
