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
   * For a dialog that may open under someone's typing. No control has the focus, so keys that were
   * meant for the chat neither choose nor confirm anything. Tab goes to the first control.
   */
  interrupt(dialog: Modal): void {
    this.#show(dialog, focusNothing);
  }

  /** Resolves to whether a person agreed. The question is taken back when `signal` aborts. */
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
