import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type * as z from "zod/mini";

/** Another program's settings in the vault, or undefined if they are missing or not of this shape. */
export const readVaultFile = <Value>(
  vault: string,
  path: string,
  schema: z.ZodMiniType<Value>,
): Promise<Value | undefined> =>
  readFile(join(vault, path))
    .then((bytes) => schema.parse(JSON.parse(new TextDecoder().decode(bytes))))
    .catch(() => undefined);
