import { type App, Modal } from "obsidian";

/** A dialog that names the chat that it is about, since several chats may be open. */
export class ChatDialog extends Modal {
  readonly #chatTitle: string | undefined;

  constructor(app: App, chatTitle: string | undefined) {
    super(app);
    this.#chatTitle = chatTitle;
    this.modalEl.addClass("delta-bridge-dialog");
  }

  /** Replaces the dialog's content with an empty page. */
  protected page(heading: string): { bodyEl: HTMLElement; buttonsEl: HTMLElement } {
    this.setTitle(heading);
    this.contentEl.empty();
    this.contentEl.createDiv({ cls: "delta-bridge-title", text: this.#chatTitle ?? "" });
    return {
      bodyEl: this.contentEl.createDiv("delta-bridge-body"),
      buttonsEl: this.contentEl.createDiv("modal-button-container"),
    };
  }
}
