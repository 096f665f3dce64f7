import type { FlaggedFile } from "@delta-bridge/session";
import { ButtonComponent, Setting } from "obsidian";
import { FLAGGED, flaggedRows } from "../wording/preview.ts";
import { count } from "../wording/words.ts";
import { drawFacts } from "./facts.ts";
import { drawLongList } from "./long-list.ts";

interface FlaggedOptions {
  flagged: FlaggedFile[];
  allowed: string[];
  onExclude(paths: string[]): void;
  /** Gets the tracked paths on show, or none when the override is taken back. */
  onAllow(paths: string[]): void;
}

/** Files that look private: one button excludes the untracked, and a switch allows the tracked. */
export function drawFlagged(el: HTMLElement, options: FlaggedOptions): void {
  function section(kind: "tracked" | "untracked") {
    const files = options.flagged.filter(({ isTracked }) => isTracked === (kind === "tracked"));
    if (files.length === 0) return undefined;
    const sectionEl = el.createDiv("delta-bridge-flagged");
    const text = FLAGGED[kind](files.length);
    drawFacts(sectionEl.createDiv(), [{ icon: "shield-alert", text, caution: true }]);
    drawLongList(sectionEl, flaggedRows(files), (rowEl, row) => {
      rowEl.setText(row.text);
      rowEl.toggleClass("delta-bridge-reason", row.isReason);
    });
    return { sectionEl, paths: files.map(({ path }) => path) };
  }

  const untracked = section("untracked");
  if (untracked) {
    const button = new ButtonComponent(untracked.sectionEl)
      .setButtonText(`Exclude ${count(untracked.paths.length, "file")}`)
      .setCta()
      .onClick(() => {
        button.buttonEl.disabled = true;
        options.onExclude(untracked.paths);
      });
  }

  const tracked = section("tracked");
  if (!tracked) return;
  const allowed = new Set(options.allowed);
  new Setting(tracked.sectionEl).setName(FLAGGED.override).addToggle((control) => {
    control
      .setValue(tracked.paths.every((path) => allowed.has(path)))
      .onChange((isOn) => options.onAllow(isOn ? tracked.paths : []));
    control.toggleEl.querySelector("input")?.setAttribute("aria-label", FLAGGED.override);
  });
}
