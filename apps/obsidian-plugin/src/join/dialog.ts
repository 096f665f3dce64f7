import {
  explain,
  type FoundThreads,
  type Problem,
  readThreadLink,
  type Sends,
  type ThreadWorktree,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { type App, ButtonComponent, Setting } from "obsidian";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { drawFacts } from "../ui/facts.ts";
import { onEnter } from "../ui/keyboard.ts";
import { describeProblem } from "../ui/problem.ts";
import type { Fact } from "../ui/words.ts";
import type { Joining } from "./join.ts";
import { drawOffers } from "./offers.ts";
import { JOINED_FOLDERS } from "./place.ts";
import { beforeJoining, JOIN_MODES, PLACES, SEVERAL_FOLDERS, type JoinChoices } from "./text.ts";

const MODE_NAMES = Object.fromEntries(
  Object.entries(JOIN_MODES).map(([mode, { name }]) => [mode, name]),
);

function addChoice<Value extends string>(
  row: Setting,
  names: Record<string, string>,
  value: Value,
  onChange: (value: Value) => void,
): void {
  row.addDropdown((control) => {
    control.selectEl.ariaLabel = row.nameEl.textContent;
    control
      .addOptions(names)
      .setValue(value)
      .onChange((chosen) => onChange(chosen as Value));
  });
}

interface JoinDialogOptions {
  link: string;
  sends: Sends;
  /** Lists threads to choose from. Without it, there is only the field for a link. */
  offers: ((signal: AbortSignal) => Promise<FoundThreads>) | undefined;
}

/** Asks which thread and how, then joins. Closing it cancels a join that is under way. */
export class JoinDialog extends ChatDialog {
  readonly #joining: Joining;
  readonly #sends: Sends;
  readonly #closed = new AbortController();
  readonly #choices: JoinChoices = { mode: "files", place: "vault", folder: "" };
  readonly #offers: JoinDialogOptions["offers"];
  #listing: Promise<FoundThreads | undefined> | undefined;
  #link: string;
  #limits: Fact[] = [];

  constructor(app: App, joining: Joining, { link, sends, offers }: JoinDialogOptions) {
    super(app, undefined);
    this.modalEl.addClass("mod-wide");
    this.#joining = joining;
    this.#sends = sends;
    this.#link = link;
    this.#offers = offers;
  }

  override onOpen(): void {
    // Ignore a failure: the user can still paste a link, and joining then reports the error.
    this.#listing = this.#offers?.(this.#closed.signal).catch(() => undefined);
    this.#ask();
    // When a program opens this dialog, no field has the focus. Take a paste as the link anyway.
    this.modalEl.addEventListener("paste", ({ clipboardData }) => {
      if (this.modalEl.doc.activeElement !== this.modalEl) return;
      this.#link = clipboardData?.getData("text") ?? "";
      this.#ask();
      this.modalEl.focus();
    });
  }

  override onClose(): void {
    this.#closed.abort();
  }

  #ask(problem?: Problem): void {
    const choices = this.#choices;
    const { bodyEl, buttonsEl } = this.page("Join a Delta thread");
    if (problem) bodyEl.append(describeProblem(problem));
    const rowsEl = bodyEl.createDiv();
    const summaryEl = bodyEl.createDiv({
      cls: "delta-bridge-summary",
      attr: { "aria-live": "polite" },
    });
    const confirm = new ButtonComponent(buttonsEl).setCta().onClick(() => this.#submit());
    if (problem?.code === "mount_failed") {
      new ButtonComponent(buttonsEl)
        .setButtonText(JOIN_MODES.conversation.name)
        .onClick(() => this.#submit("conversation"));
    }
    new ButtonComponent(buttonsEl).setButtonText("Cancel").onClick(() => this.close());

    // A text input drops line breaks, which would glue the link to the next word.
    const link = this.#link.replace(/\s+/g, " ").trim();
    const linkRow = new Setting(rowsEl).setName("Thread");
    const offersRow = this.#listing && new Setting(rowsEl);
    const modeRow = new Setting(rowsEl).setName("How to take part");
    const placeRow = new Setting(rowsEl).setName("Put the files in");
    const folderRow = new Setting(rowsEl).setName("New folder");
    const choose = (change: Partial<JoinChoices>) => {
      const { mode, place } = Object.assign(choices, change);
      placeRow.settingEl.toggle(mode === "files");
      folderRow.settingEl.toggle(mode === "files" && place === "vault");
      confirm.setButtonText(JOIN_MODES[mode].button);
      this.#limits = this.#joining.limits(choices);
      drawFacts(summaryEl, beforeJoining(choices, this.#sends, this.#limits));
    };
    this.#addText(
      linkRow,
      link,
      "Paste the link that you were sent",
      (text) => (this.#link = text),
    );
    addChoice(modeRow, MODE_NAMES, choices.mode, (mode) => choose({ mode }));
    addChoice(placeRow, PLACES, choices.place, (place) => choose({ place }));
    this.#addText(folderRow, choices.folder, `${JOINED_FOLDERS}/(the thread's title)`, (folder) =>
      choose({ folder }),
    );
    choose({});
    const linkEl = linkRow.controlEl.querySelector("input");
    if (offersRow && this.#listing && linkEl) drawOffers(offersRow, this.#listing, linkEl);
    linkEl?.focus();
  }

  #addText(row: Setting, value: string, hint: string, onChange: (text: string) => unknown): void {
    row.setClass("delta-bridge-wide").addText((control) => {
      control.setPlaceholder(hint).setValue(value).onChange(onChange);
      control.inputEl.ariaLabel = row.nameEl.textContent;
      onEnter(control.inputEl, () => this.#submit());
    });
  }

  #showProgress(): void {
    const { bodyEl, buttonsEl } = this.page("Connecting to the thread");
    const stepsEl = bodyEl.createDiv({ cls: "delta-bridge-steps", attr: { role: "status" } });
    drawFacts(stepsEl, [{ icon: "loader-circle", text: JOIN_MODES[this.#choices.mode].progress }]);
    new ButtonComponent(buttonsEl).setButtonText("Cancel").onClick(() => this.close());
  }

  #chooseWorktree(worktrees: ThreadWorktree[], signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    const { bodyEl, buttonsEl } = this.page("Choose a folder");
    bodyEl.createDiv({ cls: "delta-bridge-lead", text: SEVERAL_FOLDERS });
    new ButtonComponent(buttonsEl).setButtonText("Cancel").onClick(() => this.close());
    const rowsEl = bodyEl.createDiv("delta-bridge-choices");
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(new Error("No folder was chosen.")));
      for (const { reference, name } of worktrees) {
        new Setting(rowsEl).setName(inertLine(name)).addButton((button) =>
          button.setButtonText("Choose").onClick(() => {
            this.#showProgress();
            resolve(reference);
          }),
        );
      }
    });
  }

  async #submit(mode = this.#choices.mode): Promise<void> {
    this.#choices.mode = mode;
    this.#showProgress();
    const { signal } = this.#closed;
    try {
      const isJoined = await this.#joining.join(readThreadLink(this.#link), this.#choices, {
        shown: this.#limits,
        chooseWorktree: (worktrees, asking) => this.#chooseWorktree(worktrees, asking),
        signal,
      });
      if (signal.aborted) return;
      if (isJoined) this.close();
      else this.#ask();
    } catch (error) {
      if (!signal.aborted) this.#ask(explain(error));
    }
  }
}
