import { threadOf } from "../chats/state.ts";
import { beforeLeaving } from "../wording/joining.ts";
import { drawFacts } from "./facts.ts";
import { SessionDialog } from "./session-dialog.ts";

/** Says what is deleted, then leaves a joined or followed thread. */
export class LeaveDialog extends SessionDialog {
  override onOpen(): void {
    const { bodyEl, buttonsEl } = this.page("Leave the thread?");
    const thread = threadOf(this.session.state);
    drawFacts(bodyEl, beforeLeaving(thread));
    this.confirmButton(buttonsEl, () => this.session.leave(), "You left the thread.")
      .setButtonText("Leave thread")
      .setDestructive();
    this.cancelButton(buttonsEl);
  }
}
