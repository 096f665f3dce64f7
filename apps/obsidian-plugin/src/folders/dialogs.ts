import { explain, type FileVersion, type SharedFolder } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { type App, ButtonComponent } from "obsidian";
import { ChatDialog } from "../ui/chat-dialog.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import { button, whenChanged } from "../ui/dom.ts";
import { drawFacts } from "../ui/facts.ts";
import { describeProblem, reported } from "../ui/problem.ts";
import { size } from "../ui/words.ts";
import { drawFolderLists } from "./lists.ts";
import type { VaultPaths } from "./paths.ts";
import type { Review, WithVersions } from "./review.ts";
import { createFileList } from "./rows.ts";
import { standingOf, VERSIONS_KEPT, type Standing } from "./text.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export interface FolderDialogOptions {
  app: App;
  paths: VaultPaths;
  dialogs: Dialogs;
  review: Review;
}

/**
 * Lists the file versions that syncing replaced or deleted in a folder, even one no longer shared.
 */
export class VersionsDialog extends ChatDialog {
  readonly #folder: WithVersions;
  readonly #review: Review;

  constructor({ app, paths, review }: FolderDialogOptions, folder: WithVersions) {
    super(app, inertLine(paths.nameOf(folder.directory)));
    this.#folder = folder;
    this.#review = review;
  }

  override onOpen(): void {
    const folder = this.#folder;
    const { bodyEl, buttonsEl } = this.page("Earlier versions");
    const problemEl = bodyEl.createDiv();
    const restore = (id: string) => this.#review.restore(folder, id).then(load);
    const draw = createFileList(bodyEl, (version: FileVersion) => ({
      ...{ key: version.id, path: version.path, status: size(version.bytes) },
      about: `As it was ${version.wasIn === "folder" ? "here" : "in the thread"} until ${WHEN.format(version.at)}`,
      actions: [
        { name: "Compare", run: () => this.#review.compare(folder, version) },
        { name: "Restore", run: () => restore(version.id) },
      ],
    }));
    bodyEl.createDiv({ cls: "delta-bridge-note", text: VERSIONS_KEPT });
    new ButtonComponent(buttonsEl).setButtonText("Close").onClick(() => this.close());

    async function load() {
      try {
        const versions = await folder.versions();
        problemEl.setText(versions.length > 0 ? "" : "No earlier versions are kept.");
        draw(versions);
      } catch (error) {
        problemEl.setText(describeProblem(explain(error)));
      }
    }
    void load();
  }
}

/** A shared folder's state, held files and changes, whether or not one of its chats is open. */
export class FolderDialog extends ChatDialog {
  readonly #options: FolderDialogOptions;
  readonly #folder: SharedFolder;
  #stops: (() => void)[] = [];

  constructor(options: FolderDialogOptions, folder: SharedFolder) {
    super(options.app, inertLine(options.paths.nameOf(folder.directory)));
    this.#options = options;
    this.#folder = folder;
  }

  override onOpen(): void {
    const folder = this.#folder;
    const { dialogs, review } = this.#options;
    const { bodyEl, buttonsEl } = this.page("Shared files");
    const drawState = whenChanged(bodyEl.createDiv(), (el, standing: Standing) =>
      this.#drawStanding(el, standing),
    );
    const draw = () => drawState(standingOf(folder));
    draw();
    this.#stops = [
      folder.subscribe(draw),
      drawFolderLists(bodyEl, { folder, review, dialog: this }),
    ];
    new ButtonComponent(buttonsEl)
      .setButtonText("Earlier versions…")
      .onClick(() => dialogs.open(new VersionsDialog(this.#options, folder)));
    new ButtonComponent(buttonsEl).setButtonText("Close").onClick(() => this.close());
  }

  override onClose(): void {
    for (const stop of this.#stops) stop();
  }

  #drawStanding(el: HTMLElement, standing: Standing): void {
    if ("fact" in standing) {
      drawFacts(el, [standing.fact]);
      return;
    }
    const folder = this.#folder;
    const { review } = this.#options;
    el.append(describeProblem(standing.problem));
    const [name, run] = standing.isAsking
      ? ["Continue syncing…", () => review.continueSyncing(folder)]
      : ["Retry now", () => folder.retry()];
    button(el, name, () => reported(run()), "mod-cta");
  }
}
