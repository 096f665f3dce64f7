import type { App, Modal } from "obsidian";
import { focusField, focusNothing, ignoreHeldEnter } from "./keyboard.ts";
import { QuestionDialog } from "./question-dialog.ts";
import type { Question } from "./words.ts";

/** Opens the plugin's dialogs, and leaves none open when the plugin is turned off. */
export class Dialogs {
  readonly #app: App;
  #opened: Modal[] = [];
  #isClosed = false;

  constructor(app: App) {
    this.#app = app;
  }

  get isOpen(): boolean {
    return this.#opened.some(({ containerEl }) => containerEl.isConnected);
  }

  /** For a dialog that a person has asked for. What they type next goes into its first field. */
  open(dialog: Modal): void {
    this.#show(dialog, focusField);
  }

  /**
   * Opens a dialog that may appear while the user is typing. No control gets the focus, so keys
   * meant for the chat cannot choose or confirm anything. Tab goes to the first control.
   */
  interrupt(dialog: Modal): void {
    this.#show(dialog, focusNothing);
  }

  /** Resolves to whether the user agreed. The dialog closes, as a no, when `signal` aborts. */
  async ask(question: Question, signal?: AbortSignal): Promise<boolean> {
    if (this.#isClosed || signal?.aborted) return false;
    const dialog = new QuestionDialog(this.#app, question);
    const withdraw = () => dialog.close();
    signal?.addEventListener("abort", withdraw);
    this.interrupt(dialog);
    return dialog.answer.finally(() => signal?.removeEventListener("abort", withdraw));
  }

  /** Closes every dialog, for good. */
  close(): void {
    this.#isClosed = true;
    for (const dialog of this.#opened) if (dialog.containerEl.isConnected) dialog.close();
  }

  #show(dialog: Modal, focus: (modalEl: HTMLElement) => void): void {
    if (this.#isClosed) return;
    this.#opened = [...this.#opened.filter(({ containerEl }) => containerEl.isConnected), dialog];
    ignoreHeldEnter(dialog.modalEl);
    dialog.open();
    focus(dialog.modalEl);
  }
}
