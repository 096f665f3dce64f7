import { threadNote } from "@delta-bridge/session";
import { type App, normalizePath, Notice, type TFile } from "obsidian";
import type { OpenChat } from "../chats/chat.ts";
import type { Services } from "../services.ts";
import { changedFiles } from "../thread/changed-files.ts";
import { READING_MS } from "../ui/problem.ts";
import { freePath, markedPart, noteName, updateNote } from "./note-text.ts";
import { currentThread } from "./threads.ts";

/**
 * The properties of a saved note. None holds a teammate's text, because other plugins render
 * property values as Markdown.
 */
const THREAD = "delta-thread";
const LINK = "delta-link";

const DEEPEST_PATH = 32;

/** The chats being saved now, so that a double click makes only one note. */
const saving = new WeakSet<OpenChat>();

function propertyOf({ metadataCache }: App, file: TFile, name: string): string | undefined {
  const value: unknown = metadataCache.getFileCache(file)?.frontmatter?.[name];
  return typeof value === "string" ? value : undefined;
}

/** The link of the thread that a note was saved from. */
export const linkOf = (app: App, file: TFile): string | undefined => propertyOf(app, file, LINK);

/**
 * Finds a file by the end of its path, since a teammate's copy of the vault is in another folder.
 */
function findInVault({ vault }: App, path: string) {
  const names = path.split(/[\\/]/).slice(-DEEPEST_PATH);
  const endings = names.map((_, start) => names.slice(start).join("/"));
  const found = endings.find((ending) => vault.getFileByPath(ending));
  return { path: found ?? path, isInVault: found !== undefined };
}

function createNote({ vault, fileManager }: App, title: string, markdown: string): Promise<TFile> {
  const folder = fileManager.getNewFileParent("").path;
  const taken = vault.getAllLoadedFiles().map(({ path }) => path);
  const path = normalizePath(freePath(folder, noteName(title), taken));
  return vault.create(path, `${markedPart(markdown)}\n`);
}

async function rewriteNote({ vault }: App, file: TFile, markdown: string): Promise<void> {
  let message = `Updated “${file.basename}”.`;
  await vault.process(file, (note) => {
    const { text, wasEdited } = updateNote(note, markdown);
    if (wasEdited) message = "Your edited copy of the thread is kept. The current one is below it.";
    return text;
  });
  new Notice(message, READING_MS);
}

/** Writes the thread to its note, wherever that has moved, or to a new one, which it opens. */
export async function save(services: Services, chat: OpenChat): Promise<void> {
  if (saving.has(chat)) return;
  saving.add(chat);
  try {
    const { app } = services.plugin;
    const { view, id, link } = await currentThread(chat);
    const title = chat.title;
    const files = changedFiles(view).map(({ path }) => findInVault(app, path));
    const markdown = threadNote(view, { title, files });
    const saved = app.vault.getMarkdownFiles().find((file) => propertyOf(app, file, THREAD) === id);
    if (saved) await rewriteNote(app, saved, markdown);
    const file = saved ?? (await createNote(app, title, markdown));
    await app.fileManager.processFrontMatter(file, (properties: Record<string, unknown>) => {
      properties[LINK] = link;
      properties[THREAD] = id;
    });
    if (!saved) await app.workspace.openLinkText(file.path, "", "tab");
  } finally {
    saving.delete(chat);
  }
}
