import { explain, type Problem, readThreadLink, type Sends } from "@delta-bridge/session";
import { type App, ButtonComponent, Setting } from "obsidian";
import { beforeJoining, JOIN_MODES, type JoinMode } from "../wording/joining.ts";
import { ChatDialog } from "./chat-dialog.ts";
import { drawFacts } from "./facts.ts";
import { describeProblem } from "./problem.ts";

export type Join = (link: string, mode: JoinMode, signal: AbortSignal) => Promise<void>;

const MODE_NAMES = Object.fromEntries(
  Object.entries(JOIN_MODES).map(([mode, { name }]) => [mode, name]),
);

/** Asks which thread and how, then joins. Closing it cancels a join that is under way. */
export class JoinDialog extends ChatDialog {
  readonly #join: Join;
  readonly #sends: Sends;
  readonly #closed = new AbortController();
  #link: string;
  #mode: JoinMode = "files";

  constructor(app: App, join: Join, link: string, sends: Sends) {
    super(app, undefined);
    this.modalEl.addClass("mod-wide");
    this.#join = join;
    this.#sends = sends;
    this.#link = link;
  }

  override onOpen(): void {
    this.#ask();
    // After a command no control has the focus, and one paste should still be enough.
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

    const choose = (mode: JoinMode) => {
      this.#mode = mode;
      confirm.setButtonText(JOIN_MODES[mode].button);
      drawFacts(summaryEl, beforeJoining(mode, this.#sends));
    };
    new Setting(rowsEl)
      .setName("Thread")
      .setClass("delta-bridge-wide")
      .addText((control) => {
        control
          .setPlaceholder("Link, share id or thread id")
          // A text box would drop the line breaks, and so join the link to the next word.
          .setValue(this.#link.replace(/\s+/g, " ").trim())
          .onChange((text) => (this.#link = text));
        control.inputEl.ariaLabel = "Thread";
        control.inputEl.addEventListener("keydown", ({ key, isComposing }) => {
          if (key === "Enter" && !isComposing) void this.#submit();
        });
        control.inputEl.focus();
      });
    new Setting(rowsEl).setName("How to take part").addDropdown((control) => {
      control
        .addOptions(MODE_NAMES)
        .setValue(this.#mode)
        .onChange((mode) => choose(mode as JoinMode));
      control.selectEl.ariaLabel = "How to take part";
    });
    choose(this.#mode);
  }

  async #submit(mode = this.#mode): Promise<void> {
    this.#mode = mode;
    const { bodyEl, buttonsEl } = this.page("Connecting to the thread");
    const stepsEl = bodyEl.createDiv({ cls: "delta-bridge-steps", attr: { role: "status" } });
    drawFacts(stepsEl, [{ icon: "loader-circle", text: JOIN_MODES[mode].progress }]);
    new ButtonComponent(buttonsEl).setButtonText("Cancel").onClick(() => this.close());

    const { signal } = this.#closed;
    try {
      await this.#join(readThreadLink(this.#link), mode, signal);
      if (!signal.aborted) this.close();
    } catch (error) {
      if (!signal.aborted) this.#ask(explain(error));
    }
  }
}
