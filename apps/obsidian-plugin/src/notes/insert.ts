import { SessionError } from "@delta-bridge/session";
import { type App, Notice } from "obsidian";
import { NO_NOTE } from "../answer/text.ts";
import { noteViews } from "./editors.ts";
import { appended, insertion } from "./lines.ts";

/** Inserts escaped Markdown into the last used note. It replaces nothing, not even a selection. */
export async function insertIntoNote({ workspace, vault }: App, markdown: string): Promise<void> {
  // A click in the thread leaves no editor active, but Obsidian remembers the file.
  const file = workspace.getActiveFile();
  if (file?.extension !== "md") throw new SessionError(NO_NOTE);
  const view = noteViews(workspace).find(
    (each) => each.file === file && each.getMode() === "source",
  );
  if (view) {
    const { editor } = view;
    const { at, text } = insertion(editor.getValue(), editor.getCursor().line, markdown);
    editor.replaceRange(text, at);
    // Move the cursor past it, so that the next inserted message comes after this one.
    editor.setSelection({ line: at.line + text.split("\n").length - 1, ch: 0 });
  } else {
    await vault.process(file, (note) => appended(note, markdown));
  }
  new Notice(`Inserted into “${file.basename}”.`);
}
