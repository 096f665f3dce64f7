import {
  type AutomaticRecording,
  explain,
  listOrganizations,
  type Organization,
  type Problem,
  type ShareOptions,
  type SharePreview,
} from "@delta-bridge/session";
import { type App, ButtonComponent } from "obsidian";
import type { Panels } from "../chats/panels.ts";
import { filesOf, syncedFolder, threadOf } from "../chats/state.ts";
import type { Folders } from "../folders/folders.ts";
import type { Device } from "../settings/device.ts";
import { staysIn } from "../teams/text.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import { drawFacts } from "../ui/facts.ts";
import { FolderPicker } from "../ui/folder-picker.ts";
import { describeProblem } from "../ui/problem.ts";
import type { Fact } from "../ui/words.ts";
import { dailyNotesToOffer, drawDailyNotesOffer } from "./daily-notes.ts";
import { beforeSharing, type Choices } from "./disclosure.ts";
import { drawFlagged } from "./flagged.ts";
import { drawFolderRow, drawRepositoryRows } from "./folder-form.ts";
import { chosenAmong, drawShareForm } from "./form.ts";
import { drawFileLists, drawPreview } from "./preview.ts";
import type { Subject } from "./subject.ts";
import { canShare, cautionsOf, findingsOf, FOLDER_TO_SHARE, folderFacts } from "./text.ts";

/** The parts of the plugin that sharing needs. */
export interface ShareParts {
  device: Device;
  automatic: AutomaticRecording;
  folders: Folders;
  panels: Panels;
  dialogs: Dialogs;
}

interface PageOptions {
  app: App;
  parts: ShareParts;
  subject: Subject;
  bodyEl: HTMLElement;
  buttonsEl: HTMLElement;
  /** Edited in place, so that the user's choices survive a failed share. */
  choices: Choices;
  signal: AbortSignal;
  onShare(options: ShareOptions): void;
  onTeams: () => void;
}

type Shown = SharePreview | "loading" | "failed";

/**
 * A preview reads the whole folder, so it waits for a pause while a repository address is typed.
 */
const TYPING_MS = 400;

/** Changes when a new preview is needed. Inviting someone needs one, but inviting more does not. */
const keyOf = ({ visibility, organization, history, everything, invite }: Choices) =>
  JSON.stringify([visibility, organization, history, everything, invite.length > 0]);

/**
 * The share dialog's form and preview. Share is enabled only while the preview matches the form.
 */
export class SharePage {
  readonly #options: PageOptions;
  readonly #problemEl: HTMLElement;
  readonly #folderEl: HTMLElement;
  readonly #offerEl: HTMLElement;
  readonly #obstaclesEl: HTMLElement;
  readonly #factsEl: HTMLElement;
  readonly #previewEl: HTMLElement;
  readonly #button: ButtonComponent;
  readonly #showOrganizations: ReturnType<typeof drawShareForm>;
  #showRepository: ReturnType<typeof drawRepositoryRows> | undefined;
  #organizations: Organization[] | undefined;
  /** Stays open from one preview to the next, so that two choices can be compared. */
  readonly #messagesFold = { isOpen: false };
  #loading = new AbortController();
  #preview: Shown = "loading";
  /** The folder of daily notes, once the offer to make it private is drawn. */
  #dailyNotes: string | undefined;
  readonly #offering: Promise<void>;

  constructor(options: PageOptions, problem?: Problem) {
    const { bodyEl, buttonsEl, choices, subject, parts } = options;
    this.#options = options;
    this.#problemEl = bodyEl.createDiv();
    // The offer is made only once, so it goes at the top, where even a short window shows it.
    this.#offerEl = bodyEl.createDiv();
    const formEl = bodyEl.createDiv();
    this.#folderEl = bodyEl.createDiv("delta-bridge-folder-rows");
    this.#obstaclesEl = bodyEl.createDiv();
    this.#factsEl = bodyEl.createDiv({
      cls: "delta-bridge-summary",
      attr: { "aria-live": "polite" },
    });
    this.#previewEl = bodyEl.createDiv("delta-bridge-preview");
    this.#button = new ButtonComponent(buttonsEl).setCta().onClick(() => this.#confirm());
    this.#showOrganizations = drawShareForm(formEl, {
      choices,
      state: subject.session.state,
      isNewChat: subject.folder !== undefined,
      settings: parts.device.privacy(),
      choose: (change) => this.#choose(change),
      onTeams: options.onTeams,
    });
    this.#drawFolderRows();
    this.#offering = this.#offerDailyNotes();
    void this.#load(problem);
  }

  async #offerDailyNotes(): Promise<void> {
    const { app, parts } = this.#options;
    const { device, folders } = parts;
    const folder = await dailyNotesToOffer(app, device, folders.paths.root);
    if (folder === undefined) return;
    this.#dailyNotes = folders.paths.onDisk(folder);
    drawDailyNotesOffer(this.#offerEl, { folder, device, onPrivate: () => this.#load() });
    this.#offerEl.toggle(this.#isOffering);
  }

  /** Someone who chooses to share their daily notes is not asked to keep them private. */
  get #isOffering(): boolean {
    const { choices, parts } = this.#options;
    if (this.#dailyNotes === undefined) return false;
    return !choices.folder || !parts.folders.paths.isIn(this.#dailyNotes, choices.folder);
  }

  /** Whether the folder can be chosen in this dialog. One that already syncs cannot be changed. */
  get #isFolderOpen(): boolean {
    const { folder, session } = this.#options.subject;
    return folder === undefined && syncedFolder(session.state) === undefined;
  }

  #drawFolderRows(): void {
    const { app, choices, subject, parts } = this.#options;
    const { paths } = parts.folders;
    const files = filesOf(subject.session.state);
    this.#folderEl.empty();
    if (this.#isFolderOpen) {
      drawFolderRow(this.#folderEl, {
        ...{ choices, paths },
        offered: [subject.directory, files.kind === "none" ? undefined : files.directory],
        onChoose: (folder) => this.#chooseFolder(folder),
        onPickAnother: () =>
          parts.dialogs.open(
            new FolderPicker(app, {
              ...FOLDER_TO_SHARE,
              onPick: (path) => this.#chooseFolder(paths.onDisk(path)),
            }),
          ),
      });
    }
    if (choices.folder === undefined) return;
    this.#showRepository = drawRepositoryRows(this.#folderEl, {
      choices,
      onChoose: (remote) => {
        Object.assign(choices, { remote, allowFlagged: [] });
        void this.#load(undefined, TYPING_MS);
      },
    });
  }

  #chooseFolder(folder: string | undefined): void {
    Object.assign(this.#options.choices, { folder, remote: undefined, allowFlagged: [] });
    this.#drawFolderRows();
    this.#offerEl.toggle(this.#isOffering);
    void this.#load();
  }

  #choose(change: Partial<Choices>): void {
    const { choices } = this.#options;
    const before = keyOf(choices);
    if (keyOf(Object.assign(choices, change)) === before) this.#drawSummary();
    else void this.#load();
  }

  #shareOptions(): ShareOptions {
    const { choices } = this.#options;
    const { visibility, invite, history, allowFlagged, everything, organization } = choices;
    const { folder, remote } = choices;
    return {
      ...{ visibility, invite, history, allowFlagged },
      ...(everything !== undefined && { everything }),
      ...(organization && { organization }),
      ...(folder !== undefined && { files: folder, ...(remote !== undefined && { remote }) }),
    };
  }

  #confirm(): void {
    const preview = this.#preview;
    if (typeof preview === "string") return void this.#load();
    this.#loading.abort();
    if (this.#isOffering) this.#options.parts.device.set("wereDailyNotesOffered", true);
    // Name the organization that was shown: another may have been selected in Delta since.
    const organization = preview.audience.organization.id;
    this.#options.onShare({ ...this.#shareOptions(), organization });
  }

  /** Loads a new preview. `problem` is a previous failure, which stays visible above it. */
  async #load(problem?: Problem, delayMs = 0): Promise<void> {
    const { choices, parts } = this.#options;
    this.#loading.abort();
    this.#loading = new AbortController();
    const signal = AbortSignal.any([this.#loading.signal, this.#options.signal]);
    this.#show("loading", problem);
    try {
      if (delayMs > 0) await new Promise((resolve) => window.setTimeout(resolve, delayMs));
      await this.#offering;
      signal.throwIfAborted();
      choices.organization ??= await parts.automatic.defaultOrganization();
      if (!this.#organizations) void this.#listOrganizations();
      const preview = await this.#previewWithoutHistory(signal);
      if (!signal.aborted) this.#show(preview, problem);
    } catch (error) {
      if (!signal.aborted) this.#show("failed", explain(error));
    }
  }

  /**
   * By default, a share uses the folder's own repository and so shares its Git history. If the user
   * has not chosen that, this previews again without it.
   */
  async #previewWithoutHistory(signal: AbortSignal): Promise<SharePreview> {
    const { choices, subject, parts } = this.#options;
    const ask = () => subject.session.preview({ ...this.#shareOptions(), signal });
    const preview = await ask();
    signal.throwIfAborted();
    const { folder, remote } = choices;
    const isSettled = folder === undefined || remote !== undefined || parts.folders.at(folder);
    if (isSettled || (preview.files?.kind === "ready" && preview.files.repository.kind !== "own"))
      return preview;
    choices.remote = false;
    return ask();
  }

  async #listOrganizations(): Promise<void> {
    const { parts, signal } = this.#options;
    // Ignore a failure: the preview makes the same request, and reports it.
    const listed = await listOrganizations(parts.device.delta, { signal }).catch(() => undefined);
    if (!listed || this.#organizations) return;
    this.#organizations = listed;
    this.#showOrganizations(listed);
    this.#drawSummary();
  }

  #organizationFacts({ audience: { organization } }: SharePreview): Fact[] {
    const chosen = chosenAmong(this.#organizations ?? [], this.#options.choices);
    return chosen && chosen.id !== organization.id ? [staysIn(organization)] : [];
  }

  #show(preview: Shown, problem: Problem | undefined): void {
    this.#preview = preview;
    this.#problemEl.replaceChildren(problem ? describeProblem(problem) : "");
    if (problem) this.#problemEl.scrollIntoView({ block: "nearest" });
    this.#drawSummary();
    this.#obstaclesEl.empty();
    this.#previewEl.empty();
    if (preview === "loading")
      this.#previewEl.createDiv({ cls: "delta-bridge-note", text: "Preparing the preview…" });
    if (typeof preview === "string") return;
    this.#showRepository?.(preview.files);
    this.#drawObstacles(preview);
    if (this.#options.choices.folder === undefined || preview.files?.kind === "ready")
      drawPreview(this.#previewEl, preview, this.#messagesFold);
  }

  #folderFacts(preview: SharePreview | undefined): Fact[] {
    const { choices, subject, parts } = this.#options;
    const { folder } = choices;
    if (folder === undefined) return [];
    const { paths } = parts.folders;
    const isVault = paths.inVault(folder) === "";
    const isInside =
      !isVault && subject.directory !== undefined && paths.isIn(folder, subject.directory);
    return folderFacts({
      name: paths.nameOf(folder),
      isVault,
      chat: subject.folder === undefined ? (isInside ? "inside" : "outside") : "new",
      files: preview?.files,
      confinement: isInside ? parts.panels.confinementIn(subject.directory ?? folder) : undefined,
    });
  }

  #drawSummary(): void {
    const { choices, subject, parts } = this.#options;
    const preview = typeof this.#preview === "string" ? undefined : this.#preview;
    drawFacts(this.#factsEl, [
      ...(preview ? this.#organizationFacts(preview) : []),
      ...beforeSharing(choices, threadOf(subject.session.state), {
        settings: parts.device.privacy(),
        sends: preview?.sends,
        organization: preview?.audience.organization,
        folder: this.#folderFacts(preview),
        isNewChat: subject.folder !== undefined,
      }),
      ...(preview ? findingsOf(preview) : []),
    ]);
    this.#button.setButtonText(this.#preview === "failed" ? "Try again" : "Share");
    this.#button.buttonEl.disabled = preview
      ? !canShare(preview, choices)
      : this.#preview === "loading";
  }

  #drawObstacles(preview: SharePreview): void {
    const { choices } = this.#options;
    const { files } = preview;
    const cautions = cautionsOf(preview);
    if (cautions.length > 0)
      drawFacts(this.#obstaclesEl.createDiv("delta-bridge-flagged"), cautions);
    if (!files || choices.folder === undefined) return;
    if (files.kind === "ready") {
      drawFileLists(this.#obstaclesEl.createDiv("delta-bridge-file-lists"), files);
      drawFlagged(this.#obstaclesEl, {
        flagged: files.flagged,
        allowed: choices.allowFlagged,
        onAllow: (allowFlagged) => this.#choose({ allowFlagged }),
      });
      return;
    }
    const sectionEl = this.#obstaclesEl.createDiv("delta-bridge-flagged");
    sectionEl.append(describeProblem(files.problem));
    if (!this.#isFolderOpen) return;
    new ButtonComponent(sectionEl)
      .setButtonText("Use conversation only")
      .onClick(() => this.#chooseFolder(undefined));
  }
}
