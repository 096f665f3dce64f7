import { threadOf } from "../chats/state.ts";
import { beforeLeaving } from "./text.ts";
import { drawFacts } from "../ui/facts.ts";
import { SessionDialog } from "../ui/session-dialog.ts";

/** Says what stays, then leaves a joined or followed thread. */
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
