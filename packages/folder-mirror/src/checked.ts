import { en } from "zod/locales";
import type * as z from "zod/mini";

const english = en().localeError;

/** Parses what a caller handed in. Without a locale, zod would say only "Invalid input". */
export const checked = <Value>(schema: z.ZodMiniType<Value>, value: unknown): Value =>
  schema.parse(value, { error: english });
