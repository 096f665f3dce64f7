import { createDeltaCli, type DeltaCli } from "@delta-bridge/delta-cli";
import type { Privacy } from "@delta-bridge/session";
import type { App } from "obsidian";
import { privacyOf, readSettings, type Settings, settingsSchema } from "./settings.ts";

/** This integration's name in Delta. */
export const SOURCE = "bojubot";

const STORAGE_KEY = "delta-bridge:settings";

/**
 * Settings of this computer. They stay out of `data.json`, where a sync tool or a teammate could
 * read a pattern, or change what is sent.
 */
export class Device {
  readonly #app: App;
  readonly #vault: string;
  #settings: Settings | undefined;
  #cli: DeltaCli | undefined;

  /** Follows the setting, so that a corrected path also reaches the chats that are already open. */
  readonly delta = new Proxy({} as DeltaCli, {
    get: (_, member): unknown => {
      // Windows puts quotes around a copied path.
      const path = this.settings.deltaPath.trim().replace(/^"(.*)"$/, "$1") || undefined;
      this.#cli ??= createDeltaCli({ path, integration: SOURCE });
      return Reflect.get(this.#cli, member);
    },
  });

  constructor(app: App, vault: string) {
    this.#app = app;
    this.#vault = vault;
  }

  /** Throws if what is stored cannot be used, and leaves that as it is. */
  get settings(): Settings {
    return (this.#settings ??= readSettings(this.#app.loadLocalStorage(STORAGE_KEY)));
  }

  readonly privacy = (): Privacy => privacyOf(this.settings, this.#vault);

  reset(): void {
    this.#app.saveLocalStorage(STORAGE_KEY, null);
    this.#settings = undefined;
  }

  set(key: keyof Settings, value: unknown): void {
    this.#settings = settingsSchema.parse({ ...this.settings, [key]: value });
    this.#app.saveLocalStorage(STORAGE_KEY, this.#settings);
    if (key === "deltaPath") this.#cli = undefined;
  }
}
