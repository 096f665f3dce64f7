import { createHash } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { retryWhileBusy } from "@delta-bridge/outbox";
import * as z from "zod/mini";
import { SessionError, START_OVER } from "../problems.ts";
import { replaceFile } from "./replace-file.ts";

export const hashOf = (content: string | Uint8Array) =>
  createHash("sha256").update(content).digest("hex");

/** A file's name for a key that is free text. Stored names depend on it, so it cannot change. */
export const nameFor = (key: string, length = 32) => hashOf(key).slice(0, length);

/** The schema of a stored format. Every one carries a version, and takes the earlier ones too. */
export const stored = <Shape extends z.core.$ZodShape>(shape: Shape, latest = 1) =>
  z.object({ version: z.int().check(z.gte(1), z.lte(latest)), ...shape });

const isTooNew = ({ code, path }: z.core.$ZodIssue) => code === "too_big" && path[0] === "version";

const damaged = (where: string, cause: unknown) =>
  new SessionError(
    {
      code: "state_damaged",
      cause: `The saved state in ${where} is damaged, and was left as it is.`,
      cure: START_OVER,
    },
    { cause },
  );

export function parseStored<T>(schema: z.ZodMiniType<T>, value: unknown, where: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.error?.issues.some(isTooNew)) {
    throw new SessionError({
      code: "state_too_new",
      cause: `A newer Delta Bridge wrote the saved state in ${where}.`,
      cure: "Update Delta Bridge.",
    });
  }
  if (!parsed.success) throw damaged(where, parsed.error);
  return parsed.data;
}

const hasCode = (error: unknown, code: string) =>
  error instanceof Error && "code" in error && error.code === code;

export const isMissing = (error: unknown) => hasCode(error, "ENOENT");

/** For paths in the user's folders, where a parent may turn out to be a file. */
export const isAbsent = (error: unknown) => isMissing(error) || hasCode(error, "ENOTDIR");

/** Resolves to undefined when there is no such file. */
export async function readStored<T>(
  schema: z.ZodMiniType<T>,
  path: string,
): Promise<T | undefined> {
  try {
    return parseStored(schema, JSON.parse(await readFile(path, "utf8")), path);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error instanceof SyntaxError ? damaged(path, error) : error;
  }
}

/** The names in a folder, which need not exist. */
export const listDirectory = (path: string) =>
  readdir(path).catch((error: unknown) => {
    if (isMissing(error)) return [];
    throw error;
  });

/** Replaces the file whole or not at all. */
export async function writeStored(path: string, value: { version: number }): Promise<void> {
  await replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

/** Removes a file or a whole folder, which need not exist. */
export const removeStored = (path: string) =>
  retryWhileBusy(() => rm(path, { recursive: true, force: true }));
