import { createDeltaCli, type DeltaCli } from "@delta-bridge/delta-cli";
import type { Privacy } from "@delta-bridge/session";
import { privacyOf, readSettings, settingsSchema, type Settings } from "./schema.ts";
import type { SettingsStore } from "./store.ts";

/** This integration's name in Delta. */
export const SOURCE = "bojubot";

/**
 * A client that forwards each call to `current()`. It has real methods, and is no Proxy, so that it
 * still works when spread into another object.
 */
function forwardingTo(current: () => DeltaCli): DeltaCli {
  const client = createDeltaCli();
  for (const name of Object.keys(client) as (keyof DeltaCli)[]) {
    const forward = (...args: unknown[]): unknown => {
      const target = current();
      return Reflect.apply(target[name].bind(target), undefined, args);
    };
    Object.assign(client, { [name]: forward });
  }
  return client;
}

/**
 * The settings of this computer. They are not kept in `data.json`, where a sync tool or a teammate
 * could read the user's private patterns or change what is sent.
 */
export class Device {
  readonly #store: SettingsStore;
  readonly #vault: string;
  #settings: Settings | undefined;
  #cli: DeltaCli | undefined;

  /** Follows the setting, so that a corrected path also reaches the chats that are already open. */
  readonly delta = forwardingTo(() => {
    // Windows puts quotes around a copied path.
    const path = this.settings.deltaPath.trim().replace(/^"(.*)"$/, "$1") || undefined;
    return (this.#cli ??= createDeltaCli({ path, integration: SOURCE }));
  });

  constructor(store: SettingsStore, vault: string) {
    this.#store = store;
    this.#vault = vault;
  }

  /** Throws if the stored settings cannot be used, and leaves them untouched. */
  get settings(): Settings {
    return (this.#settings ??= readSettings(this.#store.load()));
  }

  readonly privacy = (): Privacy => privacyOf(this.settings, this.#vault);

  reset(): void {
    this.#store.save(null);
    this.#settings = undefined;
  }

  set(key: keyof Settings, value: unknown): void {
    this.#settings = settingsSchema.parse({ ...this.settings, [key]: value });
    this.#store.save(this.#settings);
    if (key === "deltaPath") this.#cli = undefined;
  }
}
