import type { ChangedFile, HeldFile, SharedFolder } from "@delta-bridge/session";
import { timeOf } from "../thread/text.ts";
import { button, fold, icon } from "../ui/dom.ts";
import { reported } from "../ui/problem.ts";
import { count } from "../ui/words.ts";
import type { Review } from "./review.ts";
import { createFileList, type FileRow } from "./rows.ts";
import {
  changeEntry,
  groupHeld,
  heldEntry,
  heldLabel,
  heldOf,
  whyHeld,
  worthListing,
} from "./text.ts";

interface ListsOptions {
  folder: SharedFolder;
  review: Review;
  /** Set if the lists are in a dialog. They then start unfolded, and opening a note closes it. */
  dialog?: { close(): void };
}

/** A folded list, which is hidden while it is empty. */
function createSection<Item>(el: HTMLElement, iconName: string, rowOf: (item: Item) => FileRow) {
  let items: readonly Item[] = [];
  const fill = () => drawList(foldEl.open ? items : []);
  const { foldEl, labelEl, bodyEl } = fold(el, fill);
  const drawList = createFileList(bodyEl, rowOf);
  icon(labelEl, iconName);
  const textEl = labelEl.createSpan("delta-bridge-name");
  foldEl.addClass("delta-bridge-drawer", "mod-files");
  function draw(label: string, next: readonly Item[]) {
    items = next;
    foldEl.toggleAttribute("hidden", items.length === 0);
    if (textEl.textContent !== label) textEl.setText(label);
    fill();
  }
  return { foldEl, bodyEl, draw };
}

function heldRow({ folder, review }: ListsOptions, files: [HeldFile, ...HeldFile[]]): FileRow {
  const [first] = files;
  const { status, actions } = heldEntry(first);
  return {
    key: `${first.direction} ${first.path}`,
    path: files.length > 1 ? count(files.length, "file") : first.path,
    status,
    about: whyHeld(files),
    ...(files.length > 1 && { paths: files.map(({ path }) => path) }),
    subject: files,
    actions: actions.map(([id, name]) => ({ name, run: () => review.held(folder, files, id) })),
  };
}

function changeRow({ folder, review, dialog }: ListsOptions, file: ChangedFile): FileRow {
  const { status, about, actions } = changeEntry(file);
  return {
    ...{ key: file.path, path: file.path, status, subject: file },
    about: `${about} · ${timeOf(file.at)}`,
    actions: actions.map(([id, name]) => ({
      name,
      run: () => review.change(folder, file, id, () => dialog?.close()),
    })),
  };
}

const keptOutRow = ({ folder }: ListsOptions, path: string): FileRow => ({
  ...{ key: path, path, status: "", about: "Neither sent nor received." },
  actions: [{ name: "Sync again", run: () => folder.letBackIn([path]) }],
});

/**
 * Draws a folder's held and changed files and keeps them up to date. Returns a function to stop.
 */
export function drawFolderLists(el: HTMLElement, options: ListsOptions): () => void {
  const { folder, dialog } = options;
  const held = createSection(el, "shield-alert", (files: [HeldFile, ...HeldFile[]]) =>
    heldRow(options, files),
  );
  const changed = createSection(el, "files", (file: ChangedFile) => changeRow(options, file));
  const keptOut = dialog && createSection(el, "ban", (path: string) => keptOutRow(options, path));
  held.foldEl.addClass("mod-held");
  held.foldEl.open = changed.foldEl.open = dialog !== undefined;
  button(changed.bodyEl, "Clear this list", () => reported(folder.clearChanges()));

  function draw() {
    const { state } = folder;
    const changes = worthListing(folder.changes);
    const paths = state.kind === "none" ? [] : state.keptOut;
    held.draw(heldLabel(heldOf(state).length), groupHeld(heldOf(state)));
    changed.draw(`${count(changes.length, "file")} changed`, changes);
    keptOut?.draw(`${paths.length.toLocaleString("en")} never synced`, paths);
  }
  draw();
  return folder.subscribe(draw);
}
