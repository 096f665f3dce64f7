import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type * as z from "zod/mini";

/** Reads another program's JSON file in the vault. Undefined if it is missing or invalid. */
export const readVaultFile = <Value>(
  vault: string,
  path: string,
  schema: z.ZodMiniType<Value>,
): Promise<Value | undefined> =>
  readFile(join(vault, path))
    .then((bytes) => schema.parse(JSON.parse(new TextDecoder().decode(bytes))))
    .catch(() => undefined);
