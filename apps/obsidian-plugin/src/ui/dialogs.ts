import type { Modal } from "obsidian";

/** One dialog at a time, and none left open when the plugin is turned off. */
export class Dialogs {
  #last: Modal | undefined;

  get isOpen(): boolean {
    return this.#last?.containerEl.isConnected ?? false;
  }

  open(dialog: Modal): void {
    this.close();
    this.#last = dialog;
    dialog.open();
  }

  close(): void {
    if (this.isOpen) this.#last?.close();
  }
}
