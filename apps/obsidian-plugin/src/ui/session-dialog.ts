import { explain, type Session } from "@delta-bridge/session";
import { type App, ButtonComponent, Notice } from "obsidian";
import { ChatDialog } from "./chat-dialog.ts";
import { showProblem } from "./problem.ts";

export interface AboutSession {
  session: Session;
  title: string | undefined;
}

/** A dialog that asks before one thing is done to a session. */
export class SessionDialog extends ChatDialog {
  protected readonly session: Session;

  constructor(app: App, { session, title }: AboutSession) {
    super(app, title);
    this.session = session;
  }

  /** Adds a button that closes the dialog and does the work. A failure becomes a notice. */
  protected confirmButton(
    el: HTMLElement,
    work: () => Promise<void>,
    done?: string,
  ): ButtonComponent {
    return new ButtonComponent(el).setCta().onClick(async () => {
      this.close();
      try {
        await work();
        if (done) new Notice(done);
      } catch (error) {
        showProblem(explain(error));
      }
    });
  }

  protected cancelButton(el: HTMLElement): ButtonComponent {
    return new ButtonComponent(el).setButtonText("Cancel").onClick(() => this.close());
  }
}
