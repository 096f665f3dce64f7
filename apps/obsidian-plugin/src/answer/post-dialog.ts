import { explain, type SessionState } from "@delta-bridge/session";
import { type App, ButtonComponent, Notice } from "obsidian";
import { postedNote } from "../thread/text.ts";
import { describeProblem } from "../ui/problem.ts";
import { SessionDialog, type AboutSession } from "../ui/session-dialog.ts";

export function announcePost(state: SessionState): void {
  new Notice(postedNote(state, []).trim() || "Posted.");
}

interface Draft {
  heading: string;
  text: string;
}

/** Takes a message for the thread. If it cannot be saved, the text stays where it was typed. */
export class PostDialog extends SessionDialog {
  readonly #draft: Draft;

  constructor(app: App, about: AboutSession, draft = { heading: "Post to thread", text: "" }) {
    super(app, about);
    this.#draft = draft;
  }

  override onOpen(): void {
    const { heading, text } = this.#draft;
    const { bodyEl, buttonsEl } = this.page(heading);
    const problemEl = bodyEl.createDiv();
    const inputEl = bodyEl.createEl("textarea", {
      cls: "delta-bridge-message",
      placeholder: "A question or a note",
      attr: { rows: text ? 10 : 5, "aria-label": "Message" },
    });
    inputEl.value = text;
    bodyEl.createDiv({
      cls: "delta-bridge-note",
      text: "Everyone in the thread sees it. It starts no turn and takes over from nobody.",
    });
    const { buttonEl } = new ButtonComponent(buttonsEl)
      .setButtonText("Post")
      .setCta()
      .onClick(async () => {
        buttonEl.disabled = true;
        try {
          await this.session.post(inputEl.value);
          this.close();
          announcePost(this.session.state);
        } catch (error) {
          problemEl.replaceChildren(describeProblem(explain(error)));
          buttonEl.disabled = false;
        }
      });
    inputEl.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) buttonEl.click();
    });
    this.cancelButton(buttonsEl);
  }
}
