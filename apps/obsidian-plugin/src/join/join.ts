import { existsSync } from "node:fs";
import { type FollowOptions, joinThread, type ThreadWorktree } from "@delta-bridge/session";
import { type App, Notice } from "obsidian";
import { openPanel, requireChat } from "../chats/bojubot.ts";
import type { Follows } from "../chats/follows.ts";
import type { Panels } from "../chats/panels.ts";
import { threadOf } from "../chats/state.ts";
import type { Folders } from "../folders/folders.ts";
import { confinementFacts } from "../folders/text.ts";
import { showThread } from "../thread/tabs.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import type { Fact } from "../ui/words.ts";
import { folderFor, JOINED_FOLDERS, readFolder } from "./place.ts";
import { aboutLimits, joinedNews, type JoinChoices } from "./text.ts";

interface JoiningOptions {
  app: App;
  panels: Panels;
  follows: Follows;
  folders: Folders;
  dialogs: Dialogs;
  session: FollowOptions;
}

interface Attempt {
  /** The warnings from `limits` that the dialog has already shown. */
  shown: Fact[];
  chooseWorktree: (worktrees: ThreadWorktree[], signal: AbortSignal) => Promise<string>;
  signal: AbortSignal;
}

/** Carries out the choices made in the join dialog. */
export class Joining {
  readonly #options: JoiningOptions;

  constructor(options: JoiningOptions) {
    this.#options = options;
  }

  /**
   * Warnings about the parts of the vault that the joined chat could still reach. Empty while no
   * BojuBot panel is open, since they are not known until then.
   */
  limits({ mode, place, folder }: JoinChoices): Fact[] {
    if (mode === "follow") return [];
    const { panels, folders } = this.#options;
    const isInVault = mode === "files" && place === "vault";
    const path = isInVault ? folder.trim() || `${JOINED_FOLDERS}/New` : "..";
    const confinement = panels.confinementIn(folders.paths.onDisk(path));
    return confinement ? confinementFacts(confinement) : [];
  }

  /** Resolves to false if the user has backed out. */
  async join(link: string, choices: JoinChoices, attempt: Attempt): Promise<boolean> {
    const { app, panels, follows, folders, dialogs, session } = this.#options;
    const { shown, signal, chooseWorktree: worktree } = attempt;
    if (choices.mode === "follow") {
      await showThread(app.workspace, await follows.find(link, signal));
      return true;
    }
    const rules = await folders.rules();
    await openPanel(app);
    await requireChat(app, panels);
    const limits = this.limits(choices);
    if (limits.length > shown.length && !(await dialogs.ask(aboutLimits(limits), signal)))
      return false;

    const files = choices.mode === "files";
    const into = files && choices.place === "vault" && (await this.#into(link, choices, signal));
    const joined = await panels.join((agent) =>
      joinThread(link, {
        ...{ ...session, agent: { ...agent, ...rules }, files, worktree, signal },
        ...(into && { into }),
      }),
    );
    await folders.refresh();
    const directory = threadOf(joined.session.state)?.directory;
    new Notice(joinedNews(directory ? (folders.paths.inVault(directory) ?? directory) : undefined));
    return true;
  }

  async #into(link: string, { folder }: JoinChoices, signal: AbortSignal): Promise<string> {
    const { follows, folders } = this.#options;
    const isTaken = (path: string) => existsSync(folders.paths.onDisk(path));
    const path = readFolder(folder) ?? folderFor((await follows.find(link, signal)).title, isTaken);
    return folders.paths.onDisk(path);
  }
}
