import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod/mini";
import { asText, member } from "./members.ts";
import { PLUGIN_IDS } from "./names.ts";

interface Where {
  vault: string;
  configDir: string;
  /** BojuBot's settings, which may name a folder of the user's choice. */
  settings: unknown;
}

/** BojuBot's own record of a chat, whole, or undefined if it has none that can be read. */
export function storedSession(chatId: string, { vault, configDir, settings }: Where) {
  const chosen = asText(member(settings, "sessionStoragePath"))?.trim();
  const usual = [...PLUGIN_IDS, "cortex"].map((id) => join(configDir, id, "sessions"));
  const record = z.looseObject({ id: z.literal(chatId) });
  for (const folder of chosen ? [chosen, ...usual] : usual) {
    try {
      const path = resolve(vault, folder, `${chatId}.json`);
      return record.parse(JSON.parse(readFileSync(path, "utf8")));
    } catch {
      // It may be in the next folder.
    }
  }
  return undefined;
}
