import { explain, type Problem, SessionError } from "@delta-bridge/session";
import { type App, Notice } from "obsidian";
import { requireChat } from "./chats/bojubot.ts";
import type { Chat } from "./chats/chat.ts";
import type { Panels } from "./chats/panels.ts";
import { ApproveDialog } from "./ui/approve-dialog.ts";
import type { Dialogs } from "./ui/dialogs.ts";
import { type Join, JoinDialog } from "./ui/join-dialog.ts";
import { LeaveDialog } from "./ui/leave-dialog.ts";
import { PostDialog } from "./ui/post-dialog.ts";
import { READING_MS, showProblem } from "./ui/problem.ts";
import { ShareDialog } from "./ui/share-dialog.ts";
import { StopDialog } from "./ui/stop-dialog.ts";
import { showThread } from "./ui/thread/tabs.ts";
import { ThreadTab } from "./ui/thread/thread-tab.ts";
import { type ActionId, actionsFor } from "./wording/actions.ts";
import { stillSyncing } from "./wording/notes.ts";
import { threadOf } from "./wording/status.ts";

const NO_LINK: Problem = {
  code: "no_link",
  cause: "Delta has not made this thread's link yet.",
  cure: "It comes once the thread is uploaded. Try again in a moment.",
};

const DIALOGS = {
  share: ShareDialog,
  "stop-sharing": StopDialog,
  leave: LeaveDialog,
  post: PostDialog,
  "review-files": ApproveDialog,
};

const asksFirst = (id: ActionId): id is keyof typeof DIALOGS => id in DIALOGS;

interface ActionsOptions {
  app: App;
  /** The vault's path. */
  vault: string;
  panels: Panels;
  dialogs: Dialogs;
  join: Join;
}

/** What the commands, the status bar's menu and the buttons of a thread's tab do. */
export class Actions {
  readonly #options: ActionsOptions;

  constructor(options: ActionsOptions) {
    this.#options = options;
  }

  isAvailable(id: ActionId): boolean {
    return actionsFor(this.#targetOf(id)?.state).includes(id);
  }

  /** Never rejects: a failure becomes a notice with its cause and cure. */
  async run(id: ActionId, chat = this.#targetOf(id)): Promise<void> {
    const { app, panels, dialogs, join } = this.#options;
    try {
      if (id === "join") dialogs.open(new JoinDialog(app, join));
      else await this.#perform(id, chat ?? (await requireChat(app, panels)));
    } catch (error) {
      showProblem(explain(error));
    }
  }

  /** A command is for the thread in the active tab if it applies there, or else for the chat. */
  #targetOf(id: ActionId): Chat | undefined {
    const { app, panels } = this.#options;
    const shown = app.workspace.getActiveViewOfType(ThreadTab)?.chat;
    return threadOf(shown?.state) && actionsFor(shown?.state).includes(id) ? shown : panels.current;
  }

  async #perform(id: Exclude<ActionId, "join">, chat: Chat): Promise<void> {
    const { app, vault, dialogs } = this.#options;
    const session = await chat.session;
    if (asksFirst(id)) {
      const about = { session, title: chat.agent.title, vault };
      dialogs.open(new DIALOGS[id](app, about));
      return;
    }
    switch (id) {
      case "show-thread":
        return showThread(app.workspace);
      case "stop-turn":
        return session.stopTurn();
      case "pause": {
        await session.pause();
        const warning = threadOf(session.state)?.role === "member" && stillSyncing(session.state);
        if (warning) new Notice(warning, READING_MS);
        return;
      }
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
