import {
  type AutomaticRecording,
  explain,
  type Problem,
  sendsOf,
  SessionError,
  type Session,
} from "@delta-bridge/session";
import { type App, type Modal, Notice } from "obsidian";
import { requireChat } from "./chats/bojubot.ts";
import type { OpenChat } from "./chats/chat.ts";
import type { Panels } from "./chats/panels.ts";
import { filesOf, threadOf } from "./chats/state.ts";
import type { Device } from "./device.ts";
import { FolderDialog } from "./folders/dialogs.ts";
import type { Folders } from "./folders/folders.ts";
import type { Review } from "./folders/review.ts";
import { aboutResuming } from "./folders/text.ts";
import { JoinDialog } from "./join/dialog.ts";
import type { Joining } from "./join/join.ts";
import { LeaveDialog } from "./join/leave-dialog.ts";
import { ShareDialog } from "./share/dialog.ts";
import type { Dialogs } from "./ui/dialogs.ts";
import { PostDialog } from "./ui/post-dialog.ts";
import { READING_MS, showProblem } from "./ui/problem.ts";
import { StopDialog } from "./ui/stop-dialog.ts";
import { showThread } from "./ui/thread/tabs.ts";
import type { SetupPurpose } from "./wording/setup.ts";
import { type ActionId, actionsFor } from "./wording/actions.ts";
import { stillSyncing } from "./wording/notes.ts";
import {
  ABOUT_DISCARDING,
  aboutStartingOver,
  BEFORE_COMMAND,
  type Question,
} from "./wording/questions.ts";
import { shortName } from "./wording/words.ts";

const NO_LINK: Problem = {
  code: "no_link",
  cause: "Delta has not made this thread's link yet.",
  cure: "It comes once the thread is uploaded. Try again in a moment.",
};

interface ActionsOptions {
  app: App;
  panels: Panels;
  /** The chat of the thread tab that has the focus, if one has. */
  shownChat: () => OpenChat | undefined;
  dialogs: Dialogs;
  joining: Joining;
  folders: Folders;
  review: Review;
  device: Device;
  automatic: AutomaticRecording;
  setupDialog: (purpose: SetupPurpose) => Modal;
  threadsDialog: () => Modal;
}

/** A `command` may come from BojuBot's agent. Only a `click` is known to be a person's. */
type Origin = "click" | "command";

type ChatAction = Exclude<ActionId, "join" | "my-threads" | "check-setup" | "sign-in">;

const DIALOGS = ["share", "share-again", "stop-sharing", "leave", "post", "review-files"] as const;

type DialogAction = (typeof DIALOGS)[number];

const isDialog = (id: ActionId): id is DialogAction => DIALOGS.some((each) => each === id);

/** What a person has to agree to first, if anything. */
async function questionFor(
  id: ChatAction,
  origin: Origin,
  { state, folder }: Session,
): Promise<Question | undefined> {
  if (id === "discard") return ABOUT_DISCARDING;
  if (id === "start-over") return aboutStartingOver(threadOf(state));
  if (id === "resume") {
    const { kind } = filesOf(state);
    if (kind !== "none" && kind !== "outdated") return aboutResuming(await folder?.preview());
    return origin === "command" ? aboutResuming() : undefined;
  }
  const isOneClick = id === "stop-turn" || id === "fork";
  return isOneClick && origin === "command" ? BEFORE_COMMAND[id] : undefined;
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
  async run(id: ActionId, origin: Origin, chat = this.#targetOf(id)): Promise<void> {
    const { app, panels, setupDialog, threadsDialog } = this.#options;
    try {
      if (id === "join") this.openJoin("", origin);
      else if (id === "my-threads") this.#open(threadsDialog(), origin);
      else if (id === "sign-in" && origin === "click") this.#open(setupDialog("sign-in"), origin);
      else if (id === "sign-in" || id === "check-setup") this.#open(setupDialog("check"), origin);
      else await this.#perform(id, origin, chat ?? (await requireChat(app, panels)));
    } catch (error) {
      showProblem(explain(error));
    }
  }

  /** Asks before joining the thread at `link`. Nothing is fetched until the user confirms. */
  openJoin(link: string, origin: Origin): void {
    const { app, joining, device } = this.#options;
    this.#open(new JoinDialog(app, joining, link, sendsOf(device.privacy())), origin);
  }

  /** A command never covers a dialog: a click that was meant for one must not land on another. */
  #open(dialog: Modal, origin: Origin): void {
    const { dialogs } = this.#options;
    if (origin === "click") dialogs.open(dialog);
    else if (!dialogs.isOpen) dialogs.interrupt(dialog);
  }

  /** A command is for the thread in the active tab if it applies there, or else for the chat. */
  #targetOf(id: ActionId): OpenChat | undefined {
    const { panels } = this.#options;
    const shown = this.#options.shownChat();
    return threadOf(shown?.state) && actionsFor(shown?.state).includes(id) ? shown : panels.current;
  }

  #dialogFor(id: DialogAction, { agent }: OpenChat, session: Session): Modal | undefined {
    const { app, folders, dialogs, review } = this.#options;
    const { title, directory } = agent;
    const about = { session, title };
    if (id === "stop-sharing") return new StopDialog(app, about);
    if (id === "leave") return new LeaveDialog(app, about);
    if (id === "post") return new PostDialog(app, about);
    if (id === "review-files") {
      const options = { app, paths: folders.paths, dialogs, review };
      return session.folder && new FolderDialog(options, session.folder);
    }
    const start = () => Promise.resolve(session);
    const subject = { ...about, heading: "Share to Delta", directory, start };
    return new ShareDialog(app, this.#options, subject);
  }

  async #perform(id: ChatAction, origin: Origin, chat: OpenChat): Promise<void> {
    const { app, dialogs, review } = this.#options;
    const session = await chat.session;
    const { title } = chat.agent;
    if (isDialog(id)) {
      const dialog = this.#dialogFor(id, chat, session);
      if (dialog) this.#open(dialog, origin);
      return;
    }
    const question = await questionFor(id, origin, session);
    if (question) {
      if (origin === "command" && dialogs.isOpen) return;
      if (!(await dialogs.ask({ ...question, subject: title }))) return;
    }
    switch (id) {
      case "fork": {
        const { name } = await session.forkAndRestore();
        const copy = name ? `“${shortName(name)}”, a copy` : "a copy";
        new Notice(`Your offline changes are in ${copy} of the thread in Delta.`, READING_MS);
        return;
      }
      case "continue-sync":
        if (origin === "command" && dialogs.isOpen) return;
        return session.folder && review.continueSyncing(session.folder);
      case "join-again": {
        const thread = threadOf(session.state);
        this.openJoin(thread?.url ?? thread?.id ?? "", origin);
        return;
      }
      case "discard":
        return session.discardChanges();
      case "start-over":
        if (await session.startOver()) new Notice("This chat has a new thread, with a new link.");
        return;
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
