import { basename } from "node:path";
import type { CommentTarget } from "@delta-bridge/delta-cli";
import { inertLine } from "@delta-bridge/session/render";
import { type App, ButtonComponent, type MarkdownView, Notice } from "obsidian";
import { LINES_CHANGED, notHere } from "../answer/text.ts";
import type { OpenChat } from "../chats/chat.ts";
import { threadOf } from "../chats/state.ts";
import { VaultPaths } from "../folders/paths.ts";
import { readContent } from "../folders/viewers.ts";
import type { InThread } from "../services.ts";
import { drawLines, plainLines } from "../ui/lines.ts";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { noteViews } from "./editors.ts";
import { findLines } from "./lines.ts";
import { fileIn } from "./locate.ts";

type FileTarget = Extract<CommentTarget, { kind: "file" }>;
type Span = { first: number; last: number };

const LINES_BEFORE = 5;

/** Shows a file that Obsidian cannot edit, starting just above the commented lines. */
class LinesDialog extends ChatDialog {
  constructor(app: App, path: string, text: string, { first, last }: Span) {
    super(app, `Read-only · ${inertLine(path)}`);
    const start = Math.max(0, first - LINES_BEFORE);
    const { bodyEl, buttonsEl } = this.page(`${inertLine(basename(path))}, line ${first + 1}`);
    const linesEl = bodyEl.createDiv("delta-bridge-lines");
    drawLines(linesEl, plainLines(text.trimEnd()).slice(start));
    for (const lineEl of Array.from(linesEl.children).slice(first - start, last - start + 1))
      lineEl.addClass("mod-commented");
    new ButtonComponent(buttonsEl).setButtonText("Close").onClick(() => this.close());
  }
}

/**
 * The folder that a comment's path is relative to: the shared folder or, only in the user's own
 * thread, the agent's working folder.
 */
function folderOf({ state, agent }: OpenChat): string | undefined {
  const thread = threadOf(state);
  return thread?.directory ?? (thread?.role === "owner" ? agent.directory : undefined);
}

function select(view: MarkdownView, { first, last }: Span): void {
  if (view.getMode() === "preview") {
    view.setEphemeralState({ line: first });
    return;
  }
  const { editor } = view;
  const from = { line: first, ch: 0 };
  const to = { line: last, ch: editor.getValue().split("\n")[last]?.length ?? 0 };
  editor.focus();
  editor.setSelection(from, to);
  editor.scrollIntoView({ from, to }, true);
}

/** Opens this computer's copy of the file that a comment is about, at the lines that it quotes. */
export async function openAtLines({ services, chat }: InThread, target: FileTarget): Promise<void> {
  const { plugin, review, dialogs, vault } = services;
  const { workspace } = plugin.app;
  const folder = folderOf(chat);
  const path = folder && (await fileIn(folder, target.path));
  if (!path) {
    new Notice(notHere(target.path));
    return;
  }
  const content = await readContent(path);
  if (content.kind !== "text") {
    await review.open(path);
    return;
  }

  const inVault = new VaultPaths(vault).inVault(path)?.normalize();
  const viewOf = () => noteViews(workspace).find(({ file }) => file && file.path === inVault);
  const isNote = inVault?.endsWith(".md") && plugin.app.vault.getFileByPath(inVault);
  if (isNote && !viewOf()) await review.open(path);
  const view = viewOf();
  const lines = findLines(view?.editor.getValue() ?? content.text, target.regions);
  if (view) {
    await workspace.revealLeaf(view.leaf);
    select(view, lines);
  } else {
    dialogs.open(new LinesDialog(plugin.app, inVault ?? path, content.text, lines));
  }
  if (lines.hasChanged) new Notice(LINES_CHANGED);
}
