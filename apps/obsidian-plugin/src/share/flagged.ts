import type { FlaggedFile } from "@delta-bridge/session";
import { Setting } from "obsidian";
import { drawFacts } from "../ui/facts.ts";
import { drawLongList } from "../ui/long-list.ts";
import { FLAGGED, flaggedRows } from "./text.ts";

interface FlaggedOptions {
  flagged: FlaggedFile[];
  allowed: string[];
  /**
   * Called with the flagged paths in the Git history, or with none when the toggle is turned off.
   */
  onAllow(paths: string[]): void;
}

/** Lists files that look private. They are held back, unless they are in a shared Git history. */
export function drawFlagged(el: HTMLElement, options: FlaggedOptions): void {
  function section(kind: "tracked" | "held") {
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

  section("held");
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
