import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { inertLine } from "@delta-bridge/session/render";
import { type App, ButtonComponent } from "obsidian";
import { drawLines, plainLines } from "../ui/lines.ts";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { reported } from "../ui/problem.ts";
import { size } from "../ui/words.ts";
import { contentOf, differences, MAX_SHOWN_BYTES, type Content } from "./content.ts";

export async function readContent(path: string | undefined): Promise<Content> {
  if (path === undefined) return { kind: "missing" };
  const { size: bytes } = await stat(path);
  return bytes > MAX_SHOWN_BYTES ? { kind: "other", bytes } : contentOf(path, await readFile(path));
}

function drawContent(el: HTMLElement, content: Content, name: string): void {
  const note = (text: string) => el.createDiv({ cls: "delta-bridge-note", text });
  if (content.kind === "missing") note("There is no such file.");
  else if (content.kind === "other") note(`${size(content.bytes)}, which cannot be shown here.`);
  else if (content.kind === "text")
    drawLines(el.createDiv("delta-bridge-lines"), plainLines(content.text));
  else {
    const src = URL.createObjectURL(new Blob([content.bytes.slice()], { type: content.type }));
    const imageEl = el.createEl("img", { cls: "delta-bridge-image", attr: { src, alt: name } });
    for (const end of ["load", "error"])
      imageEl.addEventListener(end, () => URL.revokeObjectURL(src));
  }
}

/** Shows a file that is not in the vault. Nothing in it is run or fetched. */
export class FilePreview extends ChatDialog {
  constructor(app: App, path: string, content: Content) {
    super(app, `Read-only · ${inertLine(path)}`);
    const name = inertLine(basename(path));
    drawContent(this.page(name).bodyEl, content, name);
  }
}

export interface Comparison {
  path: string;
  before: { name: string; content: Content };
  after: { name: string; content: Content };
  /** What can be done about the difference. */
  action?: { name: string; run: () => Promise<void> } | undefined;
}

/** Compares two versions of a file: text as a diff, and anything else side by side. */
export class CompareDialog extends ChatDialog {
  constructor(app: App, { path, before, after, action }: Comparison) {
    super(app, inertLine(path));
    this.modalEl.addClass("mod-wide");
    const { bodyEl, buttonsEl } = this.page("Compare");
    const lines = differences(before.content, after.content);
    const isSame = lines?.length === 0;
    if (isSame) {
      bodyEl.createDiv({ cls: "delta-bridge-lead", text: "The two have the same text." });
    } else if (lines) {
      const legendEl = bodyEl.createDiv("delta-bridge-legend");
      legendEl.createSpan({ text: `− ${before.name}`, attr: { "data-line": "removed" } });
      legendEl.createSpan({ text: `+ ${after.name}`, attr: { "data-line": "added" } });
      drawLines(bodyEl.createDiv("delta-bridge-lines"), lines);
    } else {
      const sidesEl = bodyEl.createDiv("delta-bridge-columns");
      for (const { name, content } of [before, after]) {
        const sideEl = sidesEl.createDiv();
        sideEl.createDiv({ cls: "delta-bridge-column-heading", text: name });
        drawContent(sideEl, content, name);
      }
    }
    if (action) {
      new ButtonComponent(buttonsEl).setButtonText(action.name).onClick(() => {
        this.close();
        return reported(action.run());
      });
    }
    new ButtonComponent(buttonsEl).setButtonText("Close").onClick(() => this.close());
  }
}
