import {
  type AutomaticMode,
  type AutomaticRecording,
  explain,
  sendsOf,
} from "@delta-bridge/session";
import {
  type App,
  type DropdownComponent,
  Notice,
  type Plugin,
  PluginSettingTab,
  type Setting,
  type SettingDefinitionItem,
} from "obsidian";
import type { Commands } from "../commands/commands.ts";
import type { CommandId } from "../commands/list.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import { showProblem } from "../ui/problem.ts";
import type { Device } from "./device.ts";
import { privacySettings } from "./privacy.ts";
import type { Settings } from "./schema.ts";
import { aboutAutomatic } from "./text.ts";

type Key = keyof Settings;

const MODES: Record<AutomaticMode, string> = {
  off: "Off",
  private: "Private",
  organization: "My organization",
};

const report = (error: unknown) => showProblem(explain(error));

interface TabOptions {
  /** The vault's path. */
  vault: string;
  device: Device;
  automatic: AutomaticRecording;
  dialogs: Dialogs;
  commands: Commands;
}

export class SettingsTab extends PluginSettingTab {
  readonly #options: TabOptions;

  constructor(app: App, plugin: Plugin, options: TabOptions) {
    super(app, plugin);
    this.#options = options;
  }

  override getSettingDefinitions(): SettingDefinitionItem<Key>[] {
    const button = (text: string, id: CommandId) => (setting: Setting) =>
      void setting.addButton((control) =>
        control.setButtonText(text).onClick(() => this.#options.commands.run(id, "click")),
      );
    return [
      {
        name: "Setup",
        desc: "Checks BojuBot, Delta, your sign-in and Git, and copies diagnostics for a bug report.",
        render: button("Check setup", "check-setup"),
      },
      {
        name: "Threads",
        desc: "All that this computer has shared, joined or followed in this vault.",
        render: button("My threads", "my-threads"),
      },
      {
        name: "Delta CLI path",
        desc: "The full path of Delta's command, if it is not found by itself. Like all below, it is saved on this computer only, outside the vault.",
        control: { type: "text", key: "deltaPath", placeholder: "Find automatically" },
      },
      ...privacySettings(this.#options.device, this.#options.vault),
      {
        type: "group",
        heading: "Automatic recording",
        items: [
          {
            name: "Record new chats",
            desc: "Uploads each new chat to Delta without asking, as “Conversation and edits” with the rules above. The vault itself is not uploaded.",
            render: (setting) => this.#drawMode(setting),
          },
          {
            name: "Vault policy",
            desc: "A vault's .delta/settings.json can ask to record new chats. If you agreed, that comes before the choice above.",
            render: (setting) => this.#drawWithdrawal(setting),
          },
        ],
      },
    ];
  }

  override getControlValue(key: Key): unknown {
    return this.#options.device.settings[key];
  }

  override setControlValue(key: Key, value: unknown): void {
    this.#options.device.set(key, value);
  }

  #drawMode(setting: Setting): void {
    setting.addDropdown((control) => {
      control.selectEl.ariaLabel = "Record new chats";
      control
        .addOptions(MODES)
        .onChange((mode) => this.#settleMode(control, mode as AutomaticMode));
      void this.#settleMode(control);
    });
  }

  /** Saves the `wanted` mode if the user agrees to it, and shows the one that then holds. */
  async #settleMode(control: DropdownComponent, wanted?: AutomaticMode): Promise<void> {
    const { automatic, dialogs, device } = this.#options;
    const sends = sendsOf(device.privacy());
    try {
      if (wanted && (wanted === "off" || (await dialogs.ask(aboutAutomatic(wanted, sends))))) {
        await automatic.setMode(wanted);
      }
      control.setValue(await automatic.mode());
    } catch (error) {
      report(error);
    }
  }

  #drawWithdrawal(setting: Setting): void {
    const done = () =>
      new Notice(
        "Withdrawn. A policy has to ask again. Chats that are already shared stay shared.",
      );
    setting.addButton((button) =>
      button
        .setButtonText("Withdraw my answer")
        .onClick(() => this.#options.automatic.forgetPolicy().then(done, report)),
    );
  }
}
