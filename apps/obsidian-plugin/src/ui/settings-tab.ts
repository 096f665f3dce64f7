import { type App, type Plugin, PluginSettingTab, type SettingDefinitionItem } from "obsidian";
import type { Device } from "../device.ts";

type Key = "deltaPath";

export class SettingsTab extends PluginSettingTab {
  readonly #device: Device;

  constructor(app: App, plugin: Plugin, device: Device) {
    super(app, plugin);
    this.#device = device;
  }

  override getSettingDefinitions(): SettingDefinitionItem<Key>[] {
    return [
      {
        name: "Delta CLI path",
        desc: "The full path of Delta's command, if it is not found by itself. Saved on this computer only.",
        control: { type: "text", key: "deltaPath", placeholder: "Find automatically" },
      },
    ];
  }

  override getControlValue(key: Key): string {
    return this.#device[key];
  }

  override setControlValue(key: Key, value: string): void {
    this.#device[key] = value;
  }
}
