import { Notice, Plugin } from "obsidian";

/** The Electron version in Obsidian's 1.7 installer. In-app updates do not update Electron. */
const OLDEST_ELECTRON = 31;
const OLD_INSTALLER =
  "Delta Bridge needs Obsidian's installer 1.7 or later. Download Obsidian from obsidian.md and install it over this one. Your notes stay as they are.";

export default class DeltaBridge extends Plugin {
  override async onload(): Promise<void> {
    if (Number.parseInt(process.versions.electron ?? "") < OLDEST_ELECTRON) {
      new Notice(OLD_INSTALLER, 0);
      return;
    }
    const unloaded = new AbortController();
    this.register(() => unloaded.abort());
    // Imported only after the check, because even loading the rest fails on an old installer.
    const { start } = await import("./start.ts");
    await start(this, unloaded.signal);
  }
}
