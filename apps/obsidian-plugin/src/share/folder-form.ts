import type { Preflight } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { Setting } from "obsidian";
import type { VaultPaths } from "../folders/paths.ts";
import type { Choices } from "./disclosure.ts";
import { ABOUT_ADDRESS, aboutHistory, WHOLE_VAULT } from "./text.ts";

const NONE = "";
const ANOTHER = "?";

interface FolderRowOptions {
  choices: Choices;
  paths: VaultPaths;
  /** Folders to offer by name. The vault itself is offered only once it has been picked. */
  offered: (string | null | undefined)[];
  onChoose: (folder: string | undefined) => void;
  onPickAnother: () => void;
}

/** Which folder goes with the chat, if any. */
export function drawFolderRow(el: HTMLElement, options: FolderRowOptions): void {
  const { choices, paths } = options;
  const names: Record<string, string> = { [NONE]: "None" };
  for (const folder of [...options.offered, choices.folder]) {
    if (!folder) continue;
    if (paths.inVault(folder) !== "") names[folder] = inertLine(paths.nameOf(folder));
    else if (folder === choices.folder) names[folder] = WHOLE_VAULT;
  }
  names[ANOTHER] = "Choose a folder…";
  new Setting(el).setName("Share a folder").addDropdown((control) => {
    control.selectEl.ariaLabel = "Share a folder";
    control
      .addOptions(names)
      .setValue(choices.folder ?? NONE)
      .onChange((value) => {
        if (value === ANOTHER) {
          control.setValue(choices.folder ?? NONE);
          options.onPickAnother();
        } else options.onChoose(value || undefined);
      });
  });
}

interface RepositoryOptions {
  choices: Choices;
  onChoose: (remote: string | boolean) => void;
}

/**
 * Draws the rows for a folder's Git repository. Returns a function that updates them from a
 * preview.
 */
export function drawRepositoryRows(el: HTMLElement, options: RepositoryOptions) {
  const { choices, onChoose } = options;
  let show: ((address: string, isOwn: boolean) => void) | undefined;
  const historyRow = new Setting(el).setName("Share its Git history");
  const addressRow = new Setting(el)
    .setName("Repository address (optional)")
    .setClass("delta-bridge-wide");
  addressRow.settingEl.createDiv({ cls: "delta-bridge-explanation", text: ABOUT_ADDRESS });
  historyRow.settingEl.toggle(false);

  addressRow.addText((text) => {
    const { inputEl } = text.setPlaceholder("Address of an empty repository");
    inputEl.ariaLabel = "Repository address";
    text
      .setValue(typeof choices.remote === "string" ? choices.remote : "")
      .onChange((typed) => onChoose(typed.trim() || false));
    historyRow.addToggle((toggle) => {
      let isShown = false;
      toggle.toggleEl.querySelector("input")?.setAttribute("aria-label", "Share its Git history");
      // Obsidian also calls this for `setValue`.
      toggle.onChange((isOn) => {
        if (isOn === isShown) return;
        isShown = isOn;
        onChoose(isOn || inputEl.value.trim() || false);
      });
      show = (address, isOwn) => {
        isShown = isOwn;
        toggle.setValue(isOwn);
        addressRow.settingEl.toggle(!isOwn);
        if (choices.remote === undefined) text.setValue(address);
      };
    });
  });

  return (files: Preflight | null): void => {
    if (files?.kind !== "ready") return;
    const { repository, ownRemote } = files;
    historyRow.settingEl.toggle(ownRemote !== null || repository.kind === "own");
    historyRow.setDesc(ownRemote === null ? "" : aboutHistory(ownRemote));
    show?.(repository.kind === "address" ? repository.url : "", repository.kind === "own");
  };
}
