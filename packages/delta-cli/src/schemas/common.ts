import * as z from "zod/mini";
import type { Invitation, OpenSet, ReportedError } from "../types/common.ts";

/** A schema whose output is checked against a public type. */
export type Schema<Output> = z.ZodMiniType<Output>;

/** A value that Delta may give as null or leave out; callers see only null. */
export const orNull = <T extends z.ZodMiniType>(schema: T) => z._default(z.nullable(schema), null);

/** A value that Delta may give as null or leave out; callers see only undefined. */
export const orMissing = <T>(schema: Schema<T>) =>
  z.optional(
    z.pipe(
      z.nullable(schema),
      z.transform((value) => value ?? undefined),
    ),
  );

/** A field that is not essential: a missing value, or one of another type, reads as null. */
export const lenient = <T>(schema: Schema<T>) => z.catch(orNull(schema), null);

/** As `lenient`, for a field that stays out if Delta leaves it out. */
export const lenientIfPresent = <T>(schema: Schema<T>) =>
  z.optional(z.catch(z.nullable(schema), null));

export const flag = z.catch(z._default(z.boolean(), false), false);

/** Epoch milliseconds that a `Date` can hold. */
export const timestamp = z.number().check(z.gte(-8.64e15), z.lte(8.64e15));

export const openEnum = <Known extends string>(): Schema<OpenSet<Known>> => z.string();

export const reportedError = z.object({
  code: z.string(),
  message: z._default(z.string(), ""),
  reason: z.nullish(z.string()),
  retryable: orMissing(z.boolean()),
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
