import type { FilesState, SharedFolder } from "@delta-bridge/session";
import { Notice } from "obsidian";
import { button } from "../ui/dom.ts";
import { READING_MS } from "../ui/problem.ts";
import type { Folders } from "./folders.ts";
import { heldNews, quoted, waitingOf } from "./text.ts";

/** How long a halt must last to be reported. Some end at once, as while a folder is being moved. */
const LASTING_MS = 1500;

interface Told {
  halt?: { code: string; since: number; isTold: boolean } | undefined;
  held: Set<string>;
  notice?: Notice;
}

interface NewsOptions {
  folders: Folders;
  /** Whether one of our dialogs is open. Held files are then either shown there or can wait. */
  isInDialog: () => boolean;
  review: (folder: SharedFolder) => void;
}

/**
 * The problem that has stopped a sync. One that is being retried shows only in the folder's icon.
 */
function haltOf(files: FilesState) {
  if (files.kind === "failed") return files.retrying ? undefined : files.problem;
  return files.kind === "halted" || files.kind === "needs_approval" ? files.problem : undefined;
}

/**
 * Returns a function to call every few seconds. It shows one notice for each lasting halt of a
 * folder's sync, and for newly held files.
 */
export function createNews({ folders, isInDialog, review }: NewsOptions): () => void {
  const told = new Map<string, Told>();

  function check(folder: SharedFolder) {
    const known = told.get(folder.id) ?? { held: new Set<string>() };
    told.set(folder.id, known);
    const name = folders.paths.nameOf(folder.directory);
    const halt = haltOf(folder.state);
    const waiting = waitingOf(folder.state);
    if (halt?.code !== known.halt?.code)
      known.halt = halt && { code: halt.code, since: Date.now(), isTold: false };
    const isNewHalt = known.halt?.isTold === false && Date.now() - known.halt.since >= LASTING_MS;
    if (known.halt && isNewHalt) known.halt.isTold = true;
    const isNewlyHeld = waiting.some(({ path }) => !known.held.has(path));
    if (folder.state.kind === "syncing") known.held.clear();
    for (const { path } of waiting) known.held.add(path);
    if (!halt && waiting.length === 0) known.notice?.hide();
    if (!isNewHalt && (!isNewlyHeld || isInDialog())) return;

    const text =
      halt && isNewHalt ? `${quoted(name)} is not syncing. ${halt.cause}` : heldNews(name, waiting);
    known.notice?.hide();
    const message = createFragment((el) => {
      el.createDiv({ text });
      button(el.createDiv("delta-bridge-buttons"), "Review…", () => review(folder));
    });
    known.notice = new Notice(message, READING_MS);
  }

  return () => {
    if (!folders.isRenaming) for (const { folder } of folders.kept) check(folder);
  };
}
