import {
  explain,
  type Problem,
  type Session,
  type ShareResult,
  type ShareStep,
} from "@delta-bridge/session";
import { type App, ButtonComponent, Notice } from "obsidian";
import type { Choices } from "../wording/disclosure.ts";
import { isRecording, STEPS } from "../wording/status.ts";
import { ChatDialog } from "./chat-dialog.ts";
import { drawFacts } from "./facts.ts";
import { describeProblem } from "./problem.ts";
import { drawShareForm, firstChoices } from "./share-form.ts";
import { drawShareResult } from "./share-result.ts";

interface ShareDialogOptions {
  session: Session;
  title: string | undefined;
  /** The vault's path. */
  vault: string;
}

/** Asks, shares, and shows the result. Closing it cancels a share that is under way. */
export class ShareDialog extends ChatDialog {
  readonly #session: Session;
  readonly #vault: string;
  readonly #choices: Choices;
  readonly #closed = new AbortController();
  #attempt: Promise<boolean> | undefined;

  constructor(app: App, { session, title, vault }: ShareDialogOptions) {
    super(app, title);
    this.#session = session;
    this.#vault = vault;
    this.#choices = firstChoices(session.state);
  }

  override onOpen(): void {
    this.#ask();
  }

  override onClose(): void {
    this.#closed.abort();
    void this.#attempt?.then((finished) => {
      // Recording begins before the last steps, and nobody should think that it has not.
      if (finished || !isRecording(this.#session.state)) return;
      new Notice("This chat is already being shared. You can stop that from the status bar.");
    });
  }

  #ask(problem?: Problem): void {
    const { bodyEl, buttonsEl } = this.page("Share to Delta");
    if (problem) bodyEl.append(describeProblem(problem));
    drawShareForm(bodyEl, this.#choices, this.#session.state);
    const share = new ButtonComponent(buttonsEl)
      .setButtonText(problem ? "Try again" : "Share")
      .setCta()
      .onClick(() => void (this.#attempt = this.#share()));
    new ButtonComponent(buttonsEl).setButtonText("Cancel").onClick(() => this.close());
    if (problem) share.buttonEl.focus({ preventScroll: true });
  }

  /** Resolves to whether the result was shown. */
  async #share(): Promise<boolean> {
    const { files, ...choices } = this.#choices;
    const { signal } = this.#closed;
    const stopProgress = this.#showProgress();
    try {
      const options = { ...choices, ...(files && { files: this.#vault }), signal };
      const result = await this.#session.share(options);
      signal.throwIfAborted();
      this.#showResult(result);
      return true;
    } catch (error) {
      if (!signal.aborted) this.#ask(explain(error));
      return false;
    } finally {
      stopProgress();
    }
  }

  #showProgress(): () => void {
    const { bodyEl, buttonsEl } = this.page("Sharing to Delta");
    const stepsEl = bodyEl.createDiv({ cls: "delta-bridge-steps", attr: { role: "status" } });
    new ButtonComponent(buttonsEl).setButtonText("Cancel").onClick(() => this.close());

    const reached = new Set<ShareStep>();
    const reach = (step: ShareStep) => {
      const facts = [...reached.add(step)].map((each) => ({
        icon: each === step ? "loader-circle" : "check",
        text: STEPS[each],
      }));
      drawFacts(stepsEl, facts);
    };
    reach("checking");
    return this.#session.subscribe((state) => {
      if (state.kind !== "connecting") return;
      if (state.step !== "history" || this.#choices.history) reach(state.step);
    });
  }

  #showResult(result: ShareResult): void {
    const { bodyEl, buttonsEl } = this.page("Shared to Delta");
    this.#closed.signal.addEventListener("abort", drawShareResult(bodyEl, this.#session, result));
    new ButtonComponent(buttonsEl)
      .setButtonText("Done")
      .setCta()
      .onClick(() => this.close())
      .buttonEl.focus();
  }
}
