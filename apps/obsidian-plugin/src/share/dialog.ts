import {
  explain,
  type Problem,
  type Session,
  type SessionState,
  type ShareOptions,
  type ShareResult,
  type ShareStep,
} from "@delta-bridge/session";
import { type App, ButtonComponent, Notice } from "obsidian";
import { isRecording } from "../chats/state.ts";
import { STEPS } from "../status/text.ts";
import { TeamsDialog } from "../teams/dialog.ts";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { drawFacts } from "../ui/facts.ts";
import { focusNothing } from "../ui/keyboard.ts";
import type { Choices } from "./disclosure.ts";
import { firstChoices } from "./form.ts";
import { SharePage, type ShareParts } from "./page.ts";
import { drawShareResult } from "./result.ts";
import type { Subject } from "./subject.ts";

/** Asks, shares, and shows the result. Closing it cancels a share that is under way. */
export class ShareDialog extends ChatDialog {
  readonly #parts: ShareParts;
  readonly #subject: Subject;
  readonly #choices: Choices;
  readonly #closed = new AbortController();
  /** Aborted when the page is replaced, to cancel its preview. */
  #asking = new AbortController();
  #attempt: Promise<boolean> | undefined;
  /** The subject's session or, when sharing a folder, its new chat's once that has started. */
  #session: Session;

  constructor(app: App, parts: ShareParts, subject: Subject) {
    super(app, subject.title);
    this.modalEl.addClass("mod-wide");
    this.#parts = parts;
    this.#subject = subject;
    this.#session = subject.session;
    this.#choices = firstChoices(subject.session.state);
    this.#choices.folder ??= subject.folder;
  }

  override onOpen(): void {
    this.#ask();
  }

  override onClose(): void {
    this.#closed.abort();
    this.#subject.close?.();
    void this.#attempt?.then((finished) => {
      // Recording starts before a share's last steps, so cancelling may have come too late. Say so.
      if (finished || !isRecording(this.#session.state)) return;
      new Notice("This chat is already being shared. You can stop that from the status bar.");
    });
  }

  #ask(problem?: Problem): void {
    const page = this.page(this.#subject.heading);
    this.#asking.abort();
    this.#asking = new AbortController();
    const signal = AbortSignal.any([this.#closed.signal, this.#asking.signal]);
    const onShare = (options: ShareOptions) => void (this.#attempt = this.#share(options));
    const subject = { ...this.#subject, session: this.#session };
    const about = { app: this.app, parts: this.#parts, subject };
    const actions = { onShare, onTeams: () => this.#openTeams() };
    new SharePage({ ...about, ...page, ...actions, choices: this.#choices, signal }, problem);
    new ButtonComponent(page.buttonsEl).setButtonText("Cancel").onClick(() => this.close());
  }

  #openTeams(): void {
    const { device, dialogs } = this.#parts;
    const dialog = new TeamsDialog(this.app, device.delta, (organization) => {
      if (!organization || this.#closed.signal.aborted) return;
      this.#choices.organization = organization.id;
      this.#ask();
      focusNothing(this.modalEl);
    });
    dialogs.open(dialog);
  }

  /** Resolves to whether the result was shown. */
  async #share(options: ShareOptions): Promise<boolean> {
    const { signal } = this.#closed;
    const showStep = this.#showProgress();
    let stopProgress: (() => void) | undefined;
    try {
      this.#session = await this.#subject.start();
      stopProgress = this.#session.subscribe(showStep);
      const result = await this.#session.share({ ...options, signal });
      await this.#parts.folders.refresh();
      signal.throwIfAborted();
      this.#showResult(result);
      return true;
    } catch (error) {
      if (!signal.aborted) this.#ask(explain(error));
      return false;
    } finally {
      stopProgress?.();
    }
  }

  #showProgress(): (state: SessionState) => void {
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
    const hasPast = this.#choices.history && this.#subject.folder === undefined;
    reach("checking");
    return (state) => {
      if (state.kind !== "connecting") return;
      if (state.step !== "history" || hasPast) reach(state.step);
    };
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
