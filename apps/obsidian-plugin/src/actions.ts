import { explain, type Problem, type Session, SessionError } from "@delta-bridge/session";
import { type App, Notice } from "obsidian";
import { chatLeaves, whyNoChat } from "./chats/bojubot.ts";
import type { Chat } from "./chats/chat.ts";
import type { Panels } from "./chats/panels.ts";
import type { Dialogs } from "./ui/dialogs.ts";
import { showProblem } from "./ui/problem.ts";
import { ShareDialog } from "./ui/share-dialog.ts";
import { StopDialog } from "./ui/stop-dialog.ts";
import { type ActionId, actionsFor } from "./wording/actions.ts";
import { threadOf } from "./wording/status.ts";

const NO_LINK: Problem = {
  code: "no_link",
  cause: "Delta has not made this thread's link yet.",
  cure: "It comes once the thread is uploaded. Try again in a moment.",
};

interface ActionsOptions {
  app: App;
  /** The vault's path. */
  vault: string;
  panels: Panels;
  dialogs: Dialogs;
}

/** What the commands and the status bar's menu do. */
export class Actions {
  readonly #options: ActionsOptions;

  constructor(options: ActionsOptions) {
    this.#options = options;
  }

  available(): ActionId[] {
    return actionsFor(this.#options.panels.current?.state);
  }

  /** Never rejects: a failure becomes a notice with its cause and cure. */
  async run(id: ActionId, chat?: Chat): Promise<void> {
    try {
      const target = chat ?? (await this.#findChat());
      await this.#perform(id, await target.session, target.agent.title);
    } catch (error) {
      showProblem(explain(error));
    }
  }

  async #findChat(): Promise<Chat> {
    const { app, panels } = this.#options;
    const [hidden] = panels.current ? [] : chatLeaves(app.workspace);
    if (hidden) await app.workspace.revealLeaf(hidden);
    panels.rescan();
    if (!panels.current) throw new SessionError(whyNoChat(app));
    return panels.current;
  }

  async #perform(id: ActionId, session: Session, title: string | undefined): Promise<void> {
    const { app, vault, dialogs } = this.#options;
    switch (id) {
      case "share":
        dialogs.open(new ShareDialog(app, { session, title, vault }));
        return;
      case "stop-sharing":
        dialogs.open(new StopDialog(app, { session, title }));
        return;
      case "pause":
        return session.pause();
      case "resume":
        return session.resume();
      case "retry":
        return session.retry();
      case "copy-link": {
        const url = threadOf(session.state)?.url;
        if (!url) throw new SessionError(NO_LINK);
        await activeWindow.navigator.clipboard.writeText(url);
        new Notice("Link copied.");
      }
    }
  }
}
