import { explain, type FlaggedFile, type Problem } from "@delta-bridge/session";
import type { App } from "obsidian";
import { filesOf, threadOf } from "../chats/state.ts";
import { MAY_HAVE_GONE } from "../wording/preview.ts";
import { drawFlagged } from "./flagged.ts";
import { describeProblem } from "./problem.ts";
import { type AboutSession, SessionDialog } from "./session-dialog.ts";

export interface AboutFiles extends AboutSession {
  /** The vault's path. */
  vault: string;
  exclude(directory: string, paths: string[]): Promise<void>;
}

/** Lists the files that have stopped a sync, to be excluded or knowingly allowed. */
export class BlockedDialog extends SessionDialog {
  readonly #about: AboutFiles;

  constructor(app: App, about: AboutFiles) {
    super(app, about);
    this.#about = about;
  }

  override onOpen(): void {
    const files = filesOf(this.session.state);
    const held = files.kind === "none" ? [] : files.held.filter((file) => file.direction === "out");
    this.#ask(held.map(({ path, reason }) => ({ path, reason, isTracked: false })));
  }

  #ask(flagged: FlaggedFile[], problem?: Problem): void {
    const { bodyEl, buttonsEl } = this.page("File sync has stopped");
    if (problem) bodyEl.append(describeProblem(problem));
    let allowed: string[] = [];
    const confirm = this.confirmButton(buttonsEl, () => this.session.allowFlagged(allowed))
      .setButtonText("Sync anyway")
      .setDestructive();
    confirm.buttonEl.disabled = true;
    confirm.buttonEl.toggle(flagged.some(({ isTracked }) => isTracked));
    this.cancelButton(buttonsEl).setButtonText("Not now");
    drawFlagged(bodyEl, {
      flagged,
      allowed,
      onExclude: (paths) => void this.#exclude(paths, flagged),
      onAllow(paths) {
        allowed = paths;
        confirm.buttonEl.disabled = paths.length === 0;
      },
    });
    bodyEl.createDiv({ cls: "delta-bridge-note", text: MAY_HAVE_GONE });
  }

  async #exclude(paths: string[], flagged: FlaggedFile[]): Promise<void> {
    try {
      const directory = threadOf(this.session.state)?.directory ?? this.#about.vault;
      await this.#about.exclude(directory, paths);
      await this.session.retry();
      const tracked = flagged.filter(({ isTracked }) => isTracked);
      if (tracked.length > 0) this.#ask(tracked);
      else this.close();
    } catch (error) {
      this.#ask(flagged, explain(error));
    }
  }
}
