import { setIcon, setTooltip, type Workspace } from "obsidian";
import * as z from "zod/mini";
import type { Folders } from "./folders.ts";
import { markOf } from "./text.ts";

/** The file list's rows are undocumented. Without them, no folder is marked. */
const fileList = z.object({ fileItems: z.custom<object>((items) => items instanceof Object) });
const fileItem = z.object({ selfEl: z.custom<HTMLElement>((el) => Boolean(el)) });

function rowsOf(workspace: Workspace, path: string): HTMLElement[] {
  return workspace.getLeavesOfType("file-explorer").flatMap(({ view }) => {
    const items = fileList.safeParse(view).data?.fileItems ?? {};
    return fileItem.safeParse(Reflect.get(items, path)).data?.selfEl ?? [];
  });
}

/** Puts an icon beside each shared folder in the file list. */
export class Marks {
  readonly #workspace: Workspace;
  readonly #folders: Folders;
  /** Each marked row's icon. */
  readonly #marks = new Map<HTMLElement, HTMLElement>();
  #isClosed = false;

  constructor(workspace: Workspace, folders: Folders) {
    this.#workspace = workspace;
    this.#folders = folders;
  }

  draw(): void {
    const { kept, paths } = this.#folders;
    const stale = new Set(this.#marks.keys());
    for (const { folder } of this.#isClosed ? [] : kept) {
      const path = paths.inVault(folder.directory);
      for (const rowEl of path ? rowsOf(this.#workspace, path.normalize()) : []) {
        stale.delete(rowEl);
        this.#mark(rowEl, markOf(folder.state));
      }
    }
    for (const rowEl of stale) {
      this.#marks.get(rowEl)?.remove();
      this.#marks.delete(rowEl);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.draw();
  }

  #mark(rowEl: HTMLElement, { icon, text, tone }: ReturnType<typeof markOf>): void {
    const markEl = this.#marks.get(rowEl) ?? rowEl.createSpan("delta-bridge-mark");
    this.#marks.set(rowEl, markEl);
    if (markEl.dataset.text === text) return;
    Object.assign(markEl.dataset, { text, tone });
    setIcon(markEl, icon);
    setTooltip(markEl, text);
  }
}
