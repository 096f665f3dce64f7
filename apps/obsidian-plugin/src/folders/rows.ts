import { inertLine } from "@delta-bridge/session/render";
import { button, whenChanged } from "../ui/dom.ts";
import { Keyed } from "../ui/keyed.ts";
import { reported } from "../ui/problem.ts";

const PAGE = 50;

/** One file, or several that the user decides about together. */
export interface FileRow {
  key: string;
  /** Untrusted text, as are `about` and `paths`. */
  path: string;
  status: string;
  about: string;
  paths?: string[];
  /** Whatever else the buttons act on. The row is drawn anew when it changes. */
  subject?: unknown;
  actions: { name: string; run: () => Promise<void> }[];
}

function drawRow(el: HTMLElement, { path, status, about, paths, actions }: FileRow): void {
  const shown = inertLine(path);
  const nameAt = shown.lastIndexOf("/") + 1;
  el.addClass("delta-bridge-file");
  el.role = "group";
  const headEl = el.createDiv("delta-bridge-label");
  headEl.createSpan({ cls: "delta-bridge-name", text: shown.slice(nameAt), title: shown });
  const folder = shown.slice(0, Math.max(nameAt - 1, 0));
  headEl.createSpan({ cls: "delta-bridge-name delta-bridge-hint", text: folder });
  headEl.createSpan({ text: status, attr: { "data-status": status } });
  el.createDiv({ cls: "delta-bridge-hint", text: inertLine(about) });
  if (paths) el.createDiv({ cls: "delta-bridge-paths", text: paths.map(inertLine).join("\n") });
  const buttonsEl = el.createDiv("delta-bridge-file-buttons");
  for (const { name, run } of actions) button(buttonsEl, name, () => reported(run()));
}

/** Creates a list of files that shows a page at a time. Returns a function that redraws it. */
export function createFileList<Item>(el: HTMLElement, rowOf: (item: Item) => FileRow) {
  let items: readonly Item[] = [];
  let shown = PAGE;
  const rows = new Keyed<FileRow>(el.createDiv("delta-bridge-files"), (rowEl) => ({
    update: whenChanged(rowEl, drawRow),
  }));
  const moreEl = button(el, "Show more", () => {
    shown += PAGE;
    draw(items);
  });
  function draw(next: readonly Item[]): void {
    items = next;
    rows.draw(items.slice(0, shown).map(rowOf));
    moreEl.toggle(items.length > shown);
  }
  draw(items);
  return draw;
}
