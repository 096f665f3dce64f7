import { explain, type Session } from "@delta-bridge/session";
import { type App, ButtonComponent, Notice } from "obsidian";
import { beforeStopping } from "../wording/disclosure.ts";
import { threadOf } from "../wording/status.ts";
import { ChatDialog } from "./chat-dialog.ts";
import { drawFacts } from "./facts.ts";
import { showProblem } from "./problem.ts";

/** Says what stays visible, then stops sharing. */
export class StopDialog extends ChatDialog {
  readonly #session: Session;

  constructor(app: App, { session, title }: { session: Session; title: string | undefined }) {
    super(app, title);
    this.#session = session;
  }

  override onOpen(): void {
    const { bodyEl, buttonsEl } = this.page("Stop sharing?");
    drawFacts(bodyEl, beforeStopping(threadOf(this.#session.state)));
    new ButtonComponent(buttonsEl)
      .setButtonText("Stop sharing")
      .setCta()
      .setDestructive()
      .onClick(() => void this.#stop());
    new ButtonComponent(buttonsEl).setButtonText("Cancel").onClick(() => this.close());
  }

  async #stop(): Promise<void> {
    this.close();
    try {
      await this.#session.unshare();
      new Notice("Sharing stopped.");
    } catch (error) {
      showProblem(explain(error));
    }
  }
}
