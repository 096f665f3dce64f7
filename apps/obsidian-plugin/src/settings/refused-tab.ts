import type { Problem } from "@delta-bridge/session";
import { Notice, type Plugin, PluginSettingTab, type SettingDefinitionItem } from "obsidian";
import { READING_MS } from "../ui/problem.ts";
import type { Device } from "./device.ts";

/** The plugin's only UI while its settings are unreadable, since it cannot know what is private. */
export class RefusedSettingsTab extends PluginSettingTab {
  readonly #device: Device;
  readonly #problem: Problem;

  constructor(plugin: Plugin, device: Device, problem: Problem) {
    super(plugin.app, plugin);
    this.#device = device;
    this.#problem = problem;
  }

  override getSettingDefinitions(): SettingDefinitionItem[] {
    const row = { name: this.#problem.cause, desc: this.#problem.cure };
    if (this.#problem.code !== "settings_damaged") return [row];
    const reset = () => {
      this.#device.reset();
      new Notice("The settings are reset. Turn Delta Bridge off and on again.", READING_MS);
    };
    return [
      {
        ...row,
        render: (setting) =>
          void setting.addButton((button) =>
            button.setButtonText("Reset settings").setDestructive().onClick(reset),
          ),
      },
    ];
  }
}
