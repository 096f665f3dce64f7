import { explain, type ScopedValue, SessionError } from "@delta-bridge/session";
import type { App } from "obsidian";
import * as z from "zod/mini";
import { readSettings } from "./schema.ts";

// Obsidian keys local storage by a vault id that can change when the vault moves. The private paths
// and patterns would then be lost while threads keep recording. So a copy of the settings is also
// kept in the state folder, which can tell that a vault has moved.

const STORAGE_KEY = "delta-bridge:settings";

/** `vault` is where the vault was when the copy was made. */
const copySchema = z.object({ vault: z.string(), settings: z.unknown() });

/** Where the settings are kept, in any release's format. */
export interface SettingsStore {
  load(): unknown;
  save(settings: unknown): void;
}

interface StoreOptions {
  app: Pick<App, "loadLocalStorage" | "saveLocalStorage">;
  vault: string;
  copy: ScopedValue;
  onCopyFailed: (error: unknown) => void;
}

function unreadable(error: unknown) {
  const { code, cause } = explain(error);
  const problem =
    code === "state_too_new"
      ? { code: "settings_too_new", cause, cure: "Update Delta Bridge." }
      : {
          code: "settings_damaged",
          cause: `Delta Bridge's settings for this vault cannot be read, so it shares nothing. ${cause}`,
          cure: "Reset them under Settings → Delta Bridge, and enter what you keep private again.",
        };
  return new SessionError(problem, { cause: error });
}

function isUsable(stored: unknown): boolean {
  try {
    readSettings(stored);
    return true;
  } catch {
    return false;
  }
}

/**
 * Restores the settings from the copy if the vault has moved. `load` throws if they may be lost.
 */
export async function openSettingsStore(options: StoreOptions): Promise<SettingsStore> {
  const { app, vault, copy, onCopyFailed } = options;
  const local = (): unknown => app.loadLocalStorage(STORAGE_KEY) ?? null;
  let refusal: SessionError | undefined;

  function save(settings: unknown) {
    refusal = undefined;
    app.saveLocalStorage(STORAGE_KEY, settings);
    copy.write({ vault, settings }).catch(onCopyFailed);
  }

  try {
    const saved = z.optional(copySchema).parse(await copy.read());
    // After a move, local storage may hold stale settings from when a vault was last at this path.
    const isCopyNewer = saved && (local() === null || saved.vault !== vault);
    const settings = isCopyNewer ? saved.settings : local();
    const isInStep =
      saved?.vault === vault && JSON.stringify(saved.settings) === JSON.stringify(local());
    if (!isInStep && settings !== null && isUsable(local())) save(settings);
  } catch (error) {
    const problem = unreadable(error);
    if (local() === null || problem.problem.code === "settings_too_new") refusal = problem;
  }

  return {
    save,
    load() {
      if (refusal) throw refusal;
      return local();
    },
  };
}
