import type { DeltaCli, Organization } from "@delta-bridge/delta-cli";
import {
  type AutomaticRecording,
  explain,
  type Privacy,
  type Problem,
  type ShareOptions,
  type SharePreview,
} from "@delta-bridge/session";
import { ButtonComponent } from "obsidian";
import { hasFiles, threadOf } from "../chats/state.ts";
import { beforeSharing, type Choices } from "../wording/disclosure.ts";
import { canShare, cautionOf, findingsOf } from "../wording/preview.ts";
import type { AboutFiles } from "./blocked-dialog.ts";
import { drawFacts } from "./facts.ts";
import { drawFlagged } from "./flagged.ts";
import { describeProblem } from "./problem.ts";
import { drawShareForm } from "./share-form.ts";
import { drawPreview } from "./share-preview.ts";

export interface AboutSharing extends AboutFiles {
  delta: DeltaCli;
  automatic: AutomaticRecording;
  privacy: () => Privacy;
}

interface PageOptions extends AboutSharing {
  bodyEl: HTMLElement;
  buttonsEl: HTMLElement;
  /** Edited in place, so that they outlast a share that fails. */
  choices: Choices;
  signal: AbortSignal;
  onShare(options: ShareOptions): void;
}

/** Changes with each choice that needs a new preview. Typing an address needs only one. */
const keyOf = ({ visibility, organization, history, everything, files, invite }: Choices) =>
  JSON.stringify([visibility, organization, history, everything, files, invite.length > 0]);

/** The choices and their preview. Sharing is possible only while the preview is of those choices. */
export class SharePage {
  readonly #options: PageOptions;
  readonly #problemEl: HTMLElement;
  readonly #formEl: HTMLElement;
  readonly #obstaclesEl: HTMLElement;
  readonly #factsEl: HTMLElement;
  readonly #previewEl: HTMLElement;
  readonly #button: ButtonComponent;
  #showOrganizations: ReturnType<typeof drawShareForm>;
  #organizations: Organization[] | undefined;
  /** Stays open from one preview to the next, so that two choices can be compared. */
  readonly #messagesFold = { isOpen: false };
  #loading = new AbortController();
  #preview: SharePreview | "loading" | "failed" = "loading";

  constructor(options: PageOptions, problem?: Problem) {
    const { bodyEl, buttonsEl } = options;
    this.#options = options;
    this.#problemEl = bodyEl.createDiv();
    this.#formEl = bodyEl.createDiv();
    this.#obstaclesEl = bodyEl.createDiv();
    this.#factsEl = bodyEl.createDiv({
      cls: "delta-bridge-summary",
      attr: { "aria-live": "polite" },
    });
    this.#previewEl = bodyEl.createDiv("delta-bridge-preview");
    this.#button = new ButtonComponent(buttonsEl).setCta().onClick(() => this.#confirm());
    this.#showOrganizations = this.#drawForm();
    void this.#load(problem);
  }

  #drawForm() {
    const { choices, session, privacy } = this.#options;
    this.#formEl.empty();
    const choose = (change: Partial<Choices>) => this.#choose(change);
    return drawShareForm(this.#formEl, {
      choices,
      state: session.state,
      settings: privacy(),
      choose,
    });
  }

  #choose(change: Partial<Choices>): void {
    const { choices } = this.#options;
    const before = keyOf(choices);
    if (keyOf(Object.assign(choices, change)) === before) this.#drawSummary();
    else void this.#load();
  }

  #shareOptions(): ShareOptions {
    const { choices } = this.#options;
    const { visibility, invite, history, allowFlagged, everything, organization, files } = choices;
    return {
      ...{ visibility, invite, history, allowFlagged },
      ...(everything !== undefined && { everything }),
      ...(organization && { organization }),
      ...(files && { files: this.#options.vault }),
    };
  }

  #confirm(): void {
    const preview = this.#preview;
    if (typeof preview === "string") return void this.#load();
    this.#loading.abort();
    // Another organization may have been selected in Delta since this one was shown.
    const organization = preview.audience.organization.id;
    this.#options.onShare({ ...this.#shareOptions(), organization });
  }

  /** `problem` is what went wrong just before, and stays on show above the new preview. */
  async #load(problem?: Problem): Promise<void> {
    const { session, choices, automatic } = this.#options;
    this.#loading.abort();
    this.#loading = new AbortController();
    const signal = AbortSignal.any([this.#loading.signal, this.#options.signal]);
    this.#show("loading", problem);
    try {
      choices.organization ??= await automatic.defaultOrganization();
      if (!this.#organizations) void this.#listOrganizations();
      const preview = await session.preview({ ...this.#shareOptions(), signal });
      if (!signal.aborted) this.#show(preview, problem);
    } catch (error) {
      if (!signal.aborted) this.#show("failed", explain(error));
    }
  }

  async #listOrganizations(): Promise<void> {
    const { delta, signal } = this.#options;
    // The preview asks Delta the same, and tells of any failure.
    const listed = await delta.listOrganizations({ signal }).catch(() => undefined);
    if (!listed || this.#organizations) return;
    this.#organizations = listed.organizations;
    this.#showOrganizations(this.#organizations);
  }

  #show(preview: SharePreview | "loading" | "failed", problem: Problem | undefined): void {
    this.#preview = preview;
    this.#problemEl.replaceChildren(problem ? describeProblem(problem) : "");
    if (problem) this.#problemEl.scrollIntoView({ block: "nearest" });
    this.#drawSummary();
    this.#obstaclesEl.empty();
    this.#previewEl.empty();
    if (preview === "failed") return;
    if (preview === "loading") {
      this.#previewEl.createDiv({ cls: "delta-bridge-note", text: "Preparing the preview…" });
      return;
    }
    this.#drawObstacles(preview);
    if (!this.#options.choices.files || preview.files?.kind === "ready")
      drawPreview(this.#previewEl, preview, this.#messagesFold);
  }

  #drawSummary(): void {
    const { choices, session, privacy } = this.#options;
    const preview = typeof this.#preview === "string" ? undefined : this.#preview;
    const files = choices.files || hasFiles(session.state);
    drawFacts(this.#factsEl, [
      ...beforeSharing({ ...choices, files }, threadOf(session.state), {
        settings: privacy(),
        sends: preview?.sends,
        organization: preview?.audience.organization,
      }),
      ...(preview ? findingsOf(preview, choices) : []),
    ]);
    this.#button.setButtonText(this.#preview === "failed" ? "Try again" : "Share");
    this.#button.buttonEl.disabled = preview
      ? !canShare(preview, choices)
      : this.#preview === "loading";
  }

  #drawObstacles({ files, cautions }: SharePreview): void {
    const { choices } = this.#options;
    if (cautions.length > 0)
      drawFacts(this.#obstaclesEl.createDiv("delta-bridge-flagged"), cautions.map(cautionOf));
    if (!files || !choices.files) return;
    if (files.kind === "ready") {
      drawFlagged(this.#obstaclesEl, {
        flagged: files.flagged,
        allowed: choices.allowFlagged,
        onExclude: (paths) => void this.#exclude(files.directory, paths),
        onAllow: (allowFlagged) => this.#choose({ allowFlagged }),
      });
      return;
    }
    const sectionEl = this.#obstaclesEl.createDiv("delta-bridge-flagged");
    sectionEl.append(describeProblem(files.problem));
    new ButtonComponent(sectionEl).setButtonText("Use conversation only").onClick(() => {
      choices.files = false;
      this.#showOrganizations = this.#drawForm();
      this.#showOrganizations(this.#organizations ?? []);
      void this.#load();
    });
  }

  async #exclude(directory: string, paths: string[]): Promise<void> {
    await this.#load(await this.#options.exclude(directory, paths).then(() => undefined, explain));
  }
}
