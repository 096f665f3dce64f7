import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod/mini";
import { isAbsent } from "../stored.ts";

const LIMIT_MB = 1;

/** A teammate may have written it, and it ends up in a dialog and on Delta's command line. */
const organization = z.string().check(z.regex(/^[A-Za-z0-9][\w.:-]{0,127}$/));

export const policySchema = z.object({ mode: z.enum(["private", "organization"]), organization });

/** A folder's request that every new chat in it be recorded. */
export type RecordingPolicy = z.infer<typeof policySchema>;

const settingsSchema = z.object({
  threads: z.optional(
    z.object({
      mode: z.optional(z.enum(["manual", "private", "organization"])),
      organization: z.nullish(organization),
    }),
  ),
});

export type FolderSettings =
  | { kind: "unconfigured" }
  | { kind: "manual"; organization: string | undefined }
  | { kind: "automatic"; policy: RecordingPolicy }
  | { kind: "invalid"; reason: string };

const invalid = (reason: string): FolderSettings => ({ kind: "invalid", reason });

function interpret(value: unknown): FolderSettings {
  const parsed = settingsSchema.safeParse(value);
  if (!parsed.success) {
    return invalid(`${parsed.error.issues[0]?.path.join(".") || "its content"} is not valid`);
  }
  const { mode, organization } = parsed.data.threads ?? {};
  if (!mode) return { kind: "unconfigured" };
  if (mode === "manual") return { kind: "manual", organization: organization ?? undefined };
  if (!organization) return invalid(`the mode "${mode}" needs threads.organization`);
  return { kind: "automatic", policy: { mode, organization } };
}

export const settingsPath = (directory: string) => join(directory, ".delta", "settings.json");

export async function readFolderSettings(directory: string): Promise<FolderSettings> {
  const path = settingsPath(directory);
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return invalid("it is not a file");
    if (stats.size > LIMIT_MB * 1024 * 1024) return invalid(`it is over ${LIMIT_MB} MB`);
    return interpret(JSON.parse(new TextDecoder().decode(await readFile(path))));
  } catch (error) {
    if (isAbsent(error)) return { kind: "unconfigured" };
    return invalid(error instanceof SyntaxError ? "it is not JSON" : "it could not be read");
  }
}

/** Whether `policy` would show chats to anyone whom `agreed` does not. */
export const widens = (policy: RecordingPolicy, agreed: RecordingPolicy) =>
  policy.organization !== agreed.organization ||
  (policy.mode === "organization" && agreed.mode === "private");
