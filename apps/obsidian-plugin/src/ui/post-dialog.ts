import { explain } from "@delta-bridge/session";
import { ButtonComponent, Notice } from "obsidian";
import { describeProblem } from "./problem.ts";
import { SessionDialog } from "./session-dialog.ts";

/** Takes a message for the thread. If it cannot be saved, the text stays where it was typed. */
export class PostDialog extends SessionDialog {
  override onOpen(): void {
    const { bodyEl, buttonsEl } = this.page("Post to thread");
    const problemEl = bodyEl.createDiv();
    const inputEl = bodyEl.createEl("textarea", {
      cls: "delta-bridge-message",
      placeholder: "A question or a note",
      attr: { rows: 5, "aria-label": "Message" },
    });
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
          const { kind } = this.session.state;
          const isHeld = kind === "offline" || kind === "stalled";
          new Notice(isHeld ? "Saved. It is posted once Delta takes messages again." : "Posted.");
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
