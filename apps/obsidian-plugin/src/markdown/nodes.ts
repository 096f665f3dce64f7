import type { MarkdownNode, MarkdownPart } from "@delta-bridge/session/render";
import type { App } from "obsidian";
import { icon } from "../ui/dom.ts";
import { calloutLook } from "./callouts.ts";
import { createCode } from "./code.ts";
import { createImage, createLink } from "./links.ts";
import { createMath } from "./math.ts";
import { createPatcher, type Drawn } from "./patch.ts";
import { SHOWN_PLAIN, taskLabel } from "./text.ts";

type PartOf<Type> = Extract<MarkdownPart, { type: Type }>;

/** The fields that decide which element a part needs. Its text and children can change in place. */
const shapeOf = (part: MarkdownPart) =>
  JSON.stringify({ ...part, children: undefined, text: undefined });

function isSameShape(a: MarkdownPart, b: MarkdownPart): boolean {
  if (a.type !== "element" || b.type !== "element") return shapeOf(a) === shapeOf(b);
  return a.tag === b.tag && a.start === b.start && a.align === b.align;
}

function holding(app: App, el: HTMLElement, contentEl = el): Drawn<MarkdownPart> {
  const draw = createNodes(contentEl, app);
  return { el, update: ({ children }) => draw(children) };
}

function createElement(app: App, { tag, start, align }: PartOf<"element">) {
  if (tag !== "table") {
    return holding(
      app,
      createEl(tag, { attr: { start: start ?? null, "data-align": align ?? null } }),
    );
  }
  const el = createDiv("delta-bridge-table");
  return holding(app, el, el.createEl("table"));
}

function createTask(app: App, { isDone }: PartOf<"task">) {
  const el = createEl("li", { attr: { "data-task": isDone ? "done" : "open" } });
  const attr = { role: "checkbox", "aria-checked": isDone, "aria-disabled": true };
  const boxEl = el.createSpan({ attr: { ...attr, "aria-label": taskLabel(isDone) } });
  if (isDone) icon(boxEl, "check");
  return holding(app, el, el.createDiv());
}

function createCallout(app: App, { kind, fold }: PartOf<"callout">): Drawn<MarkdownPart> {
  const look = calloutLook(kind);
  const attr = { "data-colour": look.colour, open: fold === "open" ? "" : null };
  const el = createEl(fold ? "details" : "div", { cls: "delta-bridge-callout", attr });
  const titleEl = el.createEl(fold ? "summary" : "div", { cls: "delta-bridge-callout-title" });
  icon(titleEl, look.icon);
  const drawTitle = createNodes(titleEl.createSpan(), app);
  if (fold) icon(titleEl, "chevron-right").addClass("mod-chevron");
  const drawBody = createNodes(el.createDiv("delta-bridge-callout-body"), app);
  return {
    el,
    update({ children }) {
      drawTitle(children.slice(0, 1));
      drawBody(children.slice(1));
    },
  };
}

function create(app: App, part: MarkdownPart): Drawn<MarkdownPart> {
  switch (part.type) {
    case "element":
      return createElement(app, part);
    case "task":
      return createTask(app, part);
    case "callout":
      return createCallout(app, part);
    case "link":
      return holding(app, ...createLink(app, part));
    case "image":
      return { el: createImage(part) };
    case "math":
      return { el: createMath(part) };
    case "code": {
      const { el, show } = createCode(part.language);
      return { el, update: (next) => next.type === "code" && show(next.text) };
    }
    case "plain": {
      const el = createDiv();
      el.createDiv({ cls: "delta-bridge-hint", text: SHOWN_PLAIN });
      return holding(app, el, el.createDiv("delta-bridge-plain"));
    }
  }
}

/** Keeps the content of `el` in step with parsed Markdown. All words are inserted as text. */
export const createNodes = (el: HTMLElement, app: App): ((nodes: MarkdownNode[]) => void) =>
  createPatcher<MarkdownPart>(el, { create: (part) => create(app, part), isSameShape });
