import { threadOf } from "../chats/state.ts";
import { beforeStopping } from "../wording/disclosure.ts";
import { drawFacts } from "./facts.ts";
import { SessionDialog } from "./session-dialog.ts";

/** Says what stays visible, then stops sharing. */
export class StopDialog extends SessionDialog {
  override onOpen(): void {
    const { bodyEl, buttonsEl } = this.page("Stop sharing?");
    drawFacts(bodyEl, beforeStopping(threadOf(this.session.state)));
    this.confirmButton(buttonsEl, () => this.session.unshare(), "Sharing stopped.")
      .setButtonText("Stop sharing")
      .setDestructive();
    this.cancelButton(buttonsEl);
  }
}
