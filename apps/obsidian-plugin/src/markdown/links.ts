import type { Destination } from "@delta-bridge/session/render";
import { type App, Keymap, Notice, parseLinktext } from "obsidian";
import { icon } from "../ui/dom.ts";
import { imageFailed, loadImage, notInVault } from "./text.ts";

/** Opens a linked note only if it exists. Obsidian would otherwise create it. */
async function openInVault(app: App, linktext: string, event: MouseEvent | KeyboardEvent) {
  const { path, subpath } = parseLinktext(linktext);
  const file = path ? app.metadataCache.getFirstLinkpathDest(path, "") : null;
  if (file) await app.workspace.openLinkText(file.path + subpath, "", Keymap.isModEvent(event));
  else new Notice(notInVault(path || linktext));
}

/** A link, and the element for its label. It has no `href`, so only our own handler can follow it. */
export function createLink(
  app: App,
  { to, site }: { to: Destination; site?: string },
): [HTMLElement, HTMLElement] {
  const title = to.kind === "web" ? to.url : to.linktext;
  const el = createEl("a", { title, attr: { role: "link", tabindex: 0 } });
  const labelEl = el.createSpan();
  if (site) el.createSpan({ cls: "delta-bridge-site", text: ` (${site})` });

  function open(event: MouseEvent | KeyboardEvent) {
    event.preventDefault();
    if (to.kind === "web") el.win.open(to.url);
    else void openInVault(app, to.linktext, event);
  }
  el.addEventListener("click", open);
  el.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target === el) open(event);
  });
  return [el, labelEl];
}

/**
 * Stands in for a remote image until it is clicked, since loading it tells its site who is reading.
 */
export function createImage(image: { url: string; site: string; label: string }): HTMLElement {
  const { url, site, label } = image;
  const el = createSpan("delta-bridge-image");
  const buttonEl = el.createEl("button", { title: url });
  icon(buttonEl, "image");
  const wordsEl = buttonEl.createSpan();
  if (label) wordsEl.createSpan({ text: label });
  wordsEl.createSpan({ cls: "delta-bridge-site", text: loadImage(site) });

  buttonEl.addEventListener("click", (event) => {
    // The image may be inside a link, which this click must not follow.
    event.stopPropagation();
    const imageEl = createEl("img", { attr: { alt: label, referrerpolicy: "no-referrer" } });
    imageEl.addEventListener("error", () => {
      imageEl.replaceWith(buttonEl);
      new Notice(imageFailed(site));
    });
    imageEl.src = url;
    buttonEl.replaceWith(imageEl);
  });
  return el;
}
