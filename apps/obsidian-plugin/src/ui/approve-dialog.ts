import { inertLine } from "@delta-bridge/session/render";
import { filesOf } from "../chats/state.ts";
import { BEFORE_APPROVING } from "../wording/joining.ts";
import { count } from "../wording/words.ts";
import { drawFacts } from "./facts.ts";
import { SessionDialog } from "./session-dialog.ts";

/** Lists the files that syncing could overwrite, and starts to sync if the user agrees. */
export class ApproveDialog extends SessionDialog {
  override onOpen(): void {
    const { bodyEl, buttonsEl } = this.page("Sync over your changes?");
    const files = filesOf(this.session.state);
    const changed = files.kind === "needs_approval" ? files.held.map(({ path }) => path) : [];
    bodyEl.createDiv({
      cls: "delta-bridge-lead",
      text: `${count(changed.length, "file")} changed while this folder was not syncing.`,
    });
    bodyEl.createDiv({ cls: "delta-bridge-paths", text: changed.map(inertLine).join("\n") });
    drawFacts(bodyEl.createDiv(), BEFORE_APPROVING);
    this.confirmButton(buttonsEl, () => this.session.approveFiles()).setButtonText(
      "Back up and sync",
    );
    this.cancelButton(buttonsEl).setButtonText("Not now");
  }
}
