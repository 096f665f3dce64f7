import { createDeltaCli, type DeltaCli } from "@delta-bridge/delta-cli";
import type { App } from "obsidian";
import * as z from "zod";

/** This integration's name in Delta. */
export const SOURCE = "bojubot";

const DELTA_PATH = "delta-bridge:delta-path";

/** Settings of this computer. They stay out of `data.json`, which other tools sync. */
export class Device {
  readonly #app: App;
  #cli: DeltaCli | undefined;

  /** Follows the setting, so that a corrected path also reaches the chats that are already open. */
  readonly delta = new Proxy({} as DeltaCli, {
    get: (_, member): unknown => {
      this.#cli ??= createDeltaCli({ path: this.deltaPath || undefined, integration: SOURCE });
      return Reflect.get(this.#cli, member);
    },
  });

  constructor(app: App) {
    this.#app = app;
  }

  /** Empty when the CLI is to be found automatically. */
  get deltaPath(): string {
    return z.string().catch("").parse(this.#app.loadLocalStorage(DELTA_PATH));
  }

  set deltaPath(typed: string) {
    // Windows puts quotes around a copied path.
    this.#app.saveLocalStorage(DELTA_PATH, typed.trim().replace(/^"(.*)"$/, "$1") || null);
    this.#cli = undefined;
  }
}
