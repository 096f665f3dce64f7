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
import * as z from "zod/mini";
import type { Commands } from "../commands/commands.ts";
import type { CommandId } from "../commands/list.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import { showProblem } from "../ui/problem.ts";
import type { Device } from "./device.ts";
import { patternsRow, WHAT_IS_SENT, whatStaysPrivate } from "./privacy.ts";
import type { Settings } from "./schema.ts";
import { aboutAutomatic } from "./text.ts";
import { readVaultFile } from "./vault-file.ts";

type Key = keyof Settings;

const MODES: Record<AutomaticMode, string> = {
  off: "Off",
  private: "Private",
  organization: "My organization",
};

const asksToRecord = z.object({ threads: z.object({ mode: z.enum(["private", "organization"]) }) });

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
        desc: "Checks that you have all that sharing needs. The settings below are saved on this computer only, outside the vault.",
        render: button("Check setup", "check-setup"),
      },
      {
        name: "Threads",
        desc: "All that this computer has shared, joined or followed in this vault.",
        render: button("My threads", "my-threads"),
      },
      {
        name: "Tell me when teammates write",
        desc: "Shows what is new in the status bar and in one notice, and sends a system notification, with names but no text, while Obsidian is in the background. It keeps one more Delta process running for each open shared chat, and briefly checks your other threads one at a time: every 2 minutes, or every 15 once a thread has been quiet for a day.",
        control: { type: "toggle", key: "notify" },
      },
      {
        type: "group",
        heading: "What stays private",
        items: whatStaysPrivate(this.app, this.#options),
      },
      { type: "group", heading: "What threads get", items: WHAT_IS_SENT },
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
            name: "This vault's request to record",
            desc: "This vault asks, in its file .delta/settings.json, to record new chats. If you agreed, that comes before the choice above.",
            searchable: false,
            render: (setting) => this.#drawWithdrawal(setting),
          },
        ],
      },
      {
        type: "group",
        heading: "Advanced",
        items: [
          patternsRow(this.#options.device),
          {
            name: "Path of Delta's command",
            aliases: ["Delta CLI path"],
            desc: "Needed only if the setup check cannot find Delta.",
            control: { type: "text", key: "deltaPath", placeholder: "Find automatically" },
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

  /** Saves the `wanted` mode if the user confirms it, then shows the mode that is in force. */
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
    setting.settingEl.toggle(false);
    void readVaultFile(this.#options.vault, ".delta/settings.json", asksToRecord).then((request) =>
      setting.settingEl.toggle(request !== undefined),
    );
    const done = () =>
      new Notice(
        "Withdrawn. The vault has to ask again. Chats that are already shared stay shared.",
      );
    setting.addButton((button) =>
      button
        .setButtonText("Withdraw my answer")
        .onClick(() => this.#options.automatic.forgetPolicy().then(done, report)),
    );
  }
}
