import { Notice } from "obsidian";
import { threadOf } from "../chats/state.ts";
import { stopPendingText } from "../wording/audience.ts";
import { beforeStopping } from "../wording/disclosure.ts";
import { drawFacts } from "./facts.ts";
import { READING_MS } from "./problem.ts";
import { SessionDialog } from "./session-dialog.ts";

/** Says what stays visible, then stops sharing. */
export class StopDialog extends SessionDialog {
  override onOpen(): void {
    const { bodyEl, buttonsEl } = this.page("Stop sharing?");
    drawFacts(bodyEl, beforeStopping(threadOf(this.session.state)));
    this.confirmButton(buttonsEl, () => this.#stop())
      .setButtonText("Stop sharing")
      .setDestructive();
    this.cancelButton(buttonsEl);
  }

  async #stop(): Promise<void> {
    await this.session.unshare();
    const thread = threadOf(this.session.state);
    if (thread?.pending.stop) new Notice(stopPendingText(thread), READING_MS);
    else new Notice("Sharing stopped.");
  }
}
