import {
  explain,
  type Problem,
  type Session,
  type ShareOptions,
  type ShareResult,
  type ShareStep,
} from "@delta-bridge/session";
import { type App, ButtonComponent, Notice } from "obsidian";
import { isRecording } from "../chats/state.ts";
import type { Choices } from "../wording/disclosure.ts";
import { STEPS } from "../wording/status.ts";
import { ChatDialog } from "./chat-dialog.ts";
import { drawFacts } from "./facts.ts";
import { firstChoices } from "./share-form.ts";
import { type AboutSharing, SharePage } from "./share-page.ts";
import { drawShareResult } from "./share-result.ts";

/** Asks, shares, and shows the result. Closing it cancels a share that is under way. */
export class ShareDialog extends ChatDialog {
  readonly #session: Session;
  readonly #about: AboutSharing;
  readonly #choices: Choices;
  readonly #closed = new AbortController();
  #attempt: Promise<boolean> | undefined;

  constructor(app: App, about: AboutSharing) {
    super(app, about.title);
    this.modalEl.addClass("mod-wide");
    this.#session = about.session;
    this.#about = about;
    this.#choices = firstChoices(about.session.state);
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
    const page = this.page("Share to Delta");
    const { signal } = this.#closed;
    const onShare = (options: ShareOptions) => void (this.#attempt = this.#share(options));
    new SharePage({ ...this.#about, ...page, choices: this.#choices, signal, onShare }, problem);
    new ButtonComponent(page.buttonsEl).setButtonText("Cancel").onClick(() => this.close());
  }

  /** Resolves to whether the result was shown. */
  async #share(options: ShareOptions): Promise<boolean> {
    const { signal } = this.#closed;
    const stopProgress = this.#showProgress();
    try {
      const result = await this.#session.share({ ...options, signal });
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
