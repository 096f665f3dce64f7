const PAGE = 100;
const AHEAD_PX = 400;

/** A scrolling list of any length. Rows are built only as they come near the view. */
export function drawLongList<Item>(
  el: HTMLElement,
  items: Item[],
  drawRow: (rowEl: HTMLElement, item: Item) => void,
): HTMLElement {
  const listEl = el.createDiv({ cls: "delta-bridge-paths", attr: { tabindex: 0 } });
  const drawMore = () => {
    const drawn = listEl.childElementCount;
    for (const item of items.slice(drawn, drawn + PAGE)) drawRow(listEl.createDiv(), item);
  };
  listEl.addEventListener("scroll", () => {
    if (listEl.scrollTop + listEl.clientHeight > listEl.scrollHeight - AHEAD_PX) drawMore();
  });
  drawMore();
  return listEl;
}

/** A fold whose content is built when it is first opened. `state` records whether it is open. */
export function drawFold(
  el: HTMLElement,
  summary: string,
  draw: (el: HTMLElement) => void,
  state = { isOpen: false },
): void {
  const foldEl = el.createEl("details", "delta-bridge-fold");
  foldEl.createEl("summary", { text: summary });
  foldEl.addEventListener("toggle", () => {
    if (foldEl.childElementCount === 1) draw(foldEl);
    if (state.isOpen !== foldEl.open) foldEl.scrollIntoView({ block: "nearest" });
    state.isOpen = foldEl.open;
  });
  foldEl.open = state.isOpen;
}
