import type { FilesState, SharedFolder } from "@delta-bridge/session";
import { Notice } from "obsidian";
import { button } from "../ui/dom.ts";
import { READING_MS } from "../ui/problem.ts";
import type { Folders } from "./folders.ts";
import { heldNews, quoted, waitingOf } from "./text.ts";

/** Some halts end by themselves at once, as while a folder is being moved. */
const LASTING_MS = 1500;

interface Told {
  halt?: { code: string; since: number; isTold: boolean } | undefined;
  held: Set<string>;
  notice?: Notice;
}

interface NewsOptions {
  folders: Folders;
  /** Whether the user is in one of our dialogs, where such news is on show already or can wait. */
  isInDialog: () => boolean;
  review: (folder: SharedFolder) => void;
}

/** A sync that is restarting by itself needs nobody's attention beyond its mark. */
function haltOf(files: FilesState) {
  if (files.kind === "failed") return files.retrying ? undefined : files.problem;
  return files.kind === "halted" || files.kind === "needs_approval" ? files.problem : undefined;
}

/** Returns a check that tells once of each lasting halt and newly held file. Call it every few seconds. */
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
