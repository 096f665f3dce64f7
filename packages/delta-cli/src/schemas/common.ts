import * as z from "zod";

/** A value that Delta may give as null or leave out; callers see only null. */
export const orNull = <T extends z.ZodType>(schema: T) => schema.nullable().default(null);

/** A set of words that a newer Delta may extend. The known ones still autocomplete. */
export const openEnum = <Known extends string>(): z.ZodType<Known | (string & {})> => z.string();

export const reportedError = z.object({
  code: z.string(),
  message: z.string().default(""),
  reason: z.string().nullish(),
  retryable: z.boolean().nullish(),
  retry_after_ms: z.number().nonnegative().nullish(),
});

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
    reason: z.string().nullish(),
    message: z.string(),
  }),
]);

/** What became of one invited address. */
export type Invitation = z.infer<typeof invitation>;
