import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { explain } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { type App, Notice } from "obsidian";
import type { OpenChat } from "../../chats/chat.ts";
import { connectedOf } from "../../chats/state.ts";
import type { Services } from "../../services.ts";
import { ChatDialog } from "../chat-dialog.ts";
import { showProblem } from "../problem.ts";
import { drawLines, plainLines } from "./aside.ts";
import { locate } from "./locate.ts";

const MAX_PREVIEW_BYTES = 1_000_000;

class FilePreview extends ChatDialog {
  constructor(app: App, path: string, text: string) {
    super(app, `Read-only · ${inertLine(path)}`);
    const { bodyEl } = this.page(inertLine(basename(path)));
    drawLines(bodyEl.createDiv("delta-bridge-lines"), plainLines(text));
  }
}

/** Opens a changed file as a note, or as plain text if Obsidian does not have it. Never rejects. */
export async function openFile(services: Services, remote: string, chat: OpenChat) {
  const { plugin, vault, dialogs } = services;
  const thread = connectedOf(chat.state)?.thread;
  const synced = thread?.directory ?? null;
  const working = thread?.role === "owner" ? chat.agent.directory : undefined;
  const { app } = plugin;
  try {
    const found = await locate(remote, { vault, synced, working });
    const note = found?.inVault && app.vault.getFileByPath(found.inVault);
    if (note) {
      await app.workspace.getLeaf("tab").openFile(note);
    } else if (!found) {
      new Notice(`That file is not in ${synced ? "this thread's folder" : "this vault"}.`);
    } else if ((await stat(found.path)).size > MAX_PREVIEW_BYTES) {
      new Notice("That file is over a megabyte, which is too large to preview.");
    } else {
      dialogs.open(new FilePreview(app, found.path, await readFile(found.path, "utf8")));
    }
  } catch (error) {
    showProblem(explain(error));
  }
}
