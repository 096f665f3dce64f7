import type { Item } from "@delta-bridge/delta-cli";
import { detailsOf, inertText, textOf } from "@delta-bridge/session/render";
import { offerKeptOutput } from "../answer/kept-output.ts";
import type { InThread } from "../services.ts";
import { fold, icon, whenChanged } from "../ui/dom.ts";
import { drawLines, plainLines } from "../ui/lines.ts";
import { asideOf, diffLines } from "./text.ts";

/** A diff up to this size starts unfolded. */
const SMALL_DIFF = 12;

function drawBody(el: HTMLElement, item: Item): void {
  if (item.kind !== "tool_call") {
    el.createDiv({ cls: "delta-bridge-quote", text: inertText(textOf(item)).trim() });
    return;
  }
  const details = detailsOf(item.content);
  if (details.length === 0) el.createDiv({ cls: "delta-bridge-quote", text: "No output." });
  // What comes before the diff of a finished edit only says that the edit was made.
  const isEdit = item.content.kind === "edit" && item.content.status === "completed";
  const diff = isEdit ? details.findIndex(({ kind }) => kind === "diff") : 0;
  for (const { kind, text } of details.slice(Math.max(diff, 0))) {
    const shown = kind === "command" ? `$ ${text}` : text;
    drawLines(
      el.createDiv("delta-bridge-lines"),
      (kind === "diff" ? diffLines : plainLines)(shown),
    );
  }
}

/** A thought or a tool call. `folds` holds the reader's choices, which outlast the element. */
export function createAside(
  el: HTMLElement,
  options: InThread & { folds: Map<string, boolean> },
): (item: Item) => void {
  const { folds } = options;
  let item: Item | undefined;
  let filled: Item | undefined;
  const { foldEl, labelEl, bodyEl } = fold(el, () => {
    if (item) folds.set(item.id, foldEl.open);
    fill();
  });
  const drawLabel = whenChanged(labelEl, (_, aside: ReturnType<typeof asideOf>) => {
    icon(labelEl, aside.icon);
    labelEl.createSpan({ cls: "delta-bridge-name", text: aside.title });
    if (aside.added) labelEl.createSpan({ cls: "mod-added", text: `+${aside.added}` });
    if (aside.removed) labelEl.createSpan({ cls: "mod-removed", text: `−${aside.removed}` });
    if (aside.status) labelEl.createSpan({ text: aside.status }).dataset.status = aside.status;
  });

  function fill() {
    if (!item || !foldEl.open || filled === item) return;
    filled = item;
    bodyEl.empty();
    drawBody(bodyEl, item);
    if (item.kind === "tool_call") void offerKeptOutput(bodyEl, item.content, options);
  }

  return (next) => {
    item = next;
    const aside = asideOf(item);
    const changed = aside.added + aside.removed;
    drawLabel(aside);
    if (folds.get(item.id) ?? (changed > 0 && changed <= SMALL_DIFF)) foldEl.open = true;
    fill();
  };
}
