/** Where a text node starts within the text of its row. */
interface Piece {
  node: Node;
  start: number;
}

/** Our own words and marks, and a subagent's conversation, which is another thread. */
const NOT_SEARCHED = `button, time, math, [aria-hidden="true"], [data-status], .mod-added, .mod-removed,
  .mod-pointer, .mod-divider, .mod-child .delta-bridge-folded`;
const BLOCK =
  "div, p, li, td, th, pre, br, summary, h1, h2, h3, h4, h5, h6, .delta-bridge-label > *";
/** The Latest button may cover this much of the foot of the conversation. */
const LATEST_PX = 40;

function read(rowEl: Element): { text: string; pieces: Piece[] } {
  const pieces: Piece[] = [];
  let text = "";
  function visit(node: Node): void {
    if (node.nodeType === Node.TEXT_NODE) {
      pieces.push({ node, start: text.length });
      text += node.nodeValue ?? "";
    } else if (node.nodeType === Node.ELEMENT_NODE && !(node as Element).matches(NOT_SEARCHED)) {
      const gap = (node as Element).matches(BLOCK) ? "\n" : "";
      text += gap;
      node.childNodes.forEach(visit);
      text += gap;
    }
  }
  visit(rowEl);
  return { text, pieces };
}

/** The matches in what a row has drawn, in order. One may run across bold text or a link. */
export function rangesIn(rowEl: Element, pattern: RegExp): StaticRange[] {
  const { text, pieces } = read(rowEl);
  let at = 0;
  function pieceAt(index: number): Piece {
    while ((pieces[at + 1]?.start ?? Infinity) <= index) at++;
    return pieces[at] ?? { node: rowEl, start: index };
  }
  return Array.from(text.matchAll(pattern), ({ index, 0: { length } }) => {
    const [first, last] = [pieceAt(index), pieceAt(index + length - 1)];
    return new StaticRange({
      ...{ startContainer: first.node, startOffset: index - first.start },
      ...{ endContainer: last.node, endOffset: index + length - last.start },
    });
  });
}

/** Opens a thought or a tool call, and as many pages of its output as it takes to reach a match. */
export async function unfoldTo(rowEl: Element, pattern: RegExp, nth: number): Promise<void> {
  const foldEl = rowEl.matches(".mod-aside") && rowEl.querySelector("details");
  if (!foldEl) return;
  const isInTitle = rangesIn(foldEl.firstElementChild ?? foldEl, pattern).length > nth;
  if (isInTitle) return;
  if (!foldEl.open) {
    foldEl.open = true;
    await new Promise((done) => foldEl.addEventListener("toggle", done, { once: true }));
  }
  const nextPage = () => foldEl.querySelector<HTMLElement>(".delta-bridge-lines > button");
  // Each search reads all that is drawn, so the number of pages opened doubles each time.
  for (let pages = 1, moreEl = nextPage(); moreEl; pages *= 2, moreEl = nextPage()) {
    const match = rangesIn(rowEl, pattern)[nth]?.startContainer;
    if (match && moreEl.compareDocumentPosition(match) & Node.DOCUMENT_POSITION_PRECEDING) return;
    for (let page = 0; page < pages; page++) nextPage()?.click();
  }
}

/** Brings a match into view, through every fold and scrolling box up to `outerEl`. */
export function scrollTo(match: StaticRange, outerEl: HTMLElement): void {
  const range = outerEl.doc.createRange();
  range.setStart(match.startContainer, match.startOffset);
  range.setEnd(match.endContainer, match.endOffset);
  let el = match.startContainer.parentElement;
  for (; el && outerEl.contains(el); el = el.parentElement) {
    if (el.matches("details") && !range.intersectsNode(el.firstChild ?? el)) {
      el.setAttribute("open", "");
    }
    const [box, found] = [el.getBoundingClientRect(), range.getBoundingClientRect()];
    const isCutShort = el.matches(".delta-bridge-name");
    if (isCutShort) continue;
    if (found.top < box.top || found.bottom > box.bottom - (el === outerEl ? LATEST_PX : 0)) {
      el.scrollTop += found.top - box.top - box.height / 3;
    }
    if (found.left < box.left || found.right > box.right) {
      el.scrollLeft += found.left - box.left - box.width / 3;
    }
  }
}

/** Colours ranges without changing any element. The style sheet knows them by `name`. */
export function createHighlight(el: HTMLElement, name: string, priority: number) {
  const { CSS, Highlight } = el.win as typeof window;
  let ours = new Set<StaticRange>();
  return (ranges: StaticRange[]): void => {
    // A window has one highlight for each name, which its thread tabs share.
    const highlight = CSS.highlights.get(name) ?? Object.assign(new Highlight(), { priority });
    const before = ours;
    ours = new Set(ranges);
    for (const range of before) if (!ours.has(range)) highlight.delete(range);
    for (const range of ours) if (!before.has(range)) highlight.add(range);
    if (highlight.size > 0) CSS.highlights.set(name, highlight);
    else CSS.highlights.delete(name);
  };
}
