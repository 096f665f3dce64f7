import * as z from "zod/mini";
import { MirrorError } from "../errors.ts";

/** The version of every stored format. */
export const FORMAT = 1;

const versioned = z.object({ format: z.int().check(z.positive()) });

export const serialize = (fields: object) => `${JSON.stringify({ format: FORMAT, ...fields })}\n`;

export const damagedError = (path: string, cause?: unknown) =>
  new MirrorError("damaged", `${path} is damaged. It has been left as it is.`, { cause });

/** Parses what `serialize` wrote to the file at `path`. Throws `newer_format` or `damaged`. */
export function parseStored<Value>(
  text: string,
  schema: z.ZodMiniType<Value>,
  path: string,
): Value {
  let format;
  try {
    const json: unknown = JSON.parse(text);
    ({ format } = versioned.parse(json));
    if (format <= FORMAT) return schema.parse(json);
  } catch (error) {
    throw damagedError(path, error);
  }
  throw new MirrorError(
    "newer_format",
    `${path} was written by a newer version (format ${format}; this one reads ${FORMAT}). Update to use it.`,
  );
}
