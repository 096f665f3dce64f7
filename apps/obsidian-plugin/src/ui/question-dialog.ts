import { type App, ButtonComponent } from "obsidian";
import { ChatDialog } from "./chat-dialog.ts";
import { drawFacts } from "./facts.ts";
import type { Question } from "./words.ts";

/** Asks for a yes or a no. Closing it is a no. */
export class QuestionDialog extends ChatDialog {
  readonly #question: Question;
  #settle: ((isAgreed: boolean) => void) | undefined;
  readonly answer = new Promise<boolean>((resolve) => (this.#settle = resolve));

  constructor(app: App, question: Question) {
    super(app, question.subject);
    this.#question = question;
  }

  override onOpen(): void {
    const { heading, facts, quoted, yes, no, isRisky } = this.#question;
    const { bodyEl, buttonsEl } = this.page(heading);
    drawFacts(bodyEl.createDiv(), facts);
    if (quoted) bodyEl.createDiv({ cls: "delta-bridge-paths mod-whole", text: quoted });

    const add = (text: string, isAgreed: boolean) =>
      new ButtonComponent(buttonsEl).setButtonText(text).onClick(() => {
        this.#settle?.(isAgreed);
        this.close();
      });
    if (isRisky) {
      add(no, false).setCta();
      add(yes, true).setDestructive();
    } else {
      add(yes, true).setCta();
      add(no, false);
    }
  }

  override onClose(): void {
    this.#settle?.(false);
  }
}
