import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { PLUGIN_IDS } from "./names.ts";

const text = z.nullish(z.string().check(z.trim()));

/** The settings that name a private place. One of another type fails, since its place is unknown. */
export const settingsSchema = z.object({
  contextFilePath: text,
  sessionStoragePath: text,
  exportFolder: text,
  logFilePath: text,
  /** Not private. Its skills are read to keep their bodies out of prompts. */
  commandsFolder: z.catch(text, undefined),
  vaultExclusions: z.union([text, z.array(z.string())]),
  brand: z.nullish(z.object({ name: text })),
});

export type HostSettings = z.infer<typeof settingsSchema>;

/** BojuBot's settings file exists but cannot be used. `cure` says what the user can do. */
export class HostSettingsError extends Error {
  override readonly name = "HostSettingsError";
  readonly code = "host_settings_unreadable";
  readonly cure =
    "Repair or restore that file, and check that your user may read it. Then try again.";
  readonly path: string;

  constructor(path: string, fault: string, options?: ErrorOptions) {
    super(
      `BojuBot's settings in ${path} cannot be read (${fault}), so its private files are not known.`,
      options,
    );
    this.path = path;
  }
}

/** Editors on Windows add a byte order mark, and PowerShell 5 writes UTF-16. */
function decode(bytes: Buffer): string {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return bytes.toString(isUtf16 ? "utf16le" : "utf8").replace(/^\uFEFF/, "");
}

function readSettings(path: string): HostSettings | undefined {
  let saved: unknown;
  try {
    saved = JSON.parse(decode(readFileSync(path)));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    // The parser's own message quotes the file, which may hold a key.
    throw new HostSettingsError(path, code ?? "not valid JSON", { cause });
  }
  const { data, error } = settingsSchema.safeParse(saved);
  if (data) return data;
  const field = error.issues[0]?.path.join(".");
  const fault = field ? `${field} has an unknown form` : "not a JSON object";
  throw new HostSettingsError(path, fault, { cause: error });
}

/** What BojuBot has saved in a config folder, under each id. Throws `HostSettingsError`. */
export const savedSettings = (configFolder: string): HostSettings[] =>
  PLUGIN_IDS.flatMap((id) => readSettings(join(configFolder, "plugins", id, "data.json")) ?? []);
