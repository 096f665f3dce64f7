import * as z from "zod/mini";
import type { Invitation, OpenSet, ReportedError } from "../types/common.ts";

/** A schema whose output is checked against a public type. */
export type Schema<Output> = z.ZodMiniType<Output>;

/** A value that Delta may give as null or leave out; callers see only null. */
export const orNull = <T extends z.ZodMiniType>(schema: T) => z._default(z.nullable(schema), null);

export const openEnum = <Known extends string>(): Schema<OpenSet<Known>> => z.string();

export const reportedError = z.object({
  code: z.string(),
  message: z._default(z.string(), ""),
  reason: z.nullish(z.string()),
  retryable: z.nullish(z.boolean()),
  retry_after_ms: z.nullish(z.number().check(z.nonnegative())),
}) satisfies Schema<ReportedError>;

export const errorEnvelope = z.object({ error: reportedError });

export const contractRange = z.object({
  operation: z.literal("contract"),
  min: z.int(),
  max: z.int(),
});

export const invitation = z.discriminatedUnion("status", [
  z.object({ status: z.literal("invited"), email: z.string() }),
  z.object({
    status: z.literal("failed"),
    email: z.string(),
    reason: z.nullish(z.string()),
    message: z.string(),
  }),
]) satisfies Schema<Invitation>;
