import { button, icon } from "../ui/dom.ts";
import type { Keyed } from "../ui/keyed.ts";
import { createRows, type RowOptions } from "./conversation.ts";
import type { Row } from "./rows.ts";

/** How many rows exist as elements, however long the thread is. */
const WINDOW = 200;
const STEP = 50;
/** How near an edge of the window the reader comes before it moves. */
const AHEAD_PX = 600;
const AT_END_PX = 4;

/** A scrolling window onto rows. It keeps the reader's place, and follows the end only from there. */
export class Scroller {
  readonly #el: HTMLElement;
  readonly #latestEl: HTMLElement;
  readonly #list: Keyed<Row>;
  readonly #resizes: ResizeObserver;
  readonly #onSettled: () => void;
  #rows: Row[] = [];
  #start = 0;
  #isAtEnd = true;
  /** Where we last left it. Any other position is the reader's doing. */
  #top = 0;
  /** Its height then. A resize moves the position too, and is not the reader's doing. */
  #height = 0;

  /** `onSettled` hears of scrolling and resizing, which includes being shown and hidden. */
  constructor(el: HTMLElement, options: Omit<RowOptions, "jumpTo">, onSettled: () => void) {
    const attr = { tabindex: 0, role: "region", "aria-label": "Conversation" };
    el.addClass("delta-bridge-scroller");
    this.#el = el.createDiv({ cls: "delta-bridge-conversation", attr });
    this.#list = createRows(this.#el, { ...options, jumpTo: (key) => this.jumpTo(key) });
    this.#latestEl = button(el, "Latest", () => this.jumpToEnd(), "delta-bridge-latest");
    icon(this.#latestEl, "arrow-down");
    this.#latestEl.hidden = true;
    this.#onSettled = onSettled;
    this.#el.addEventListener("scroll", () => this.#onScroll());
    // Opening a fold moves the end away without any scrolling.
    this.#el.addEventListener("click", () => (this.#top = NaN));
    this.#resizes = new (el.win as typeof window).ResizeObserver(() => {
      this.#show(this.#start);
      onSettled();
    });
    this.#resizes.observe(this.#el);
  }

  get isShown(): boolean {
    return this.#el.clientHeight > 0;
  }

  get isAtEnd(): boolean {
    return this.#isAtEnd;
  }

  draw(rows: Row[]): void {
    this.#notePosition();
    const first = this.#rows[this.#start]?.key;
    const start = this.#isAtEnd ? -1 : rows.findIndex(({ key }) => key === first);
    this.#rows = rows;
    this.#show(start === -1 ? this.#start : start);
  }

  jumpTo(key: string): void {
    const index = this.#rows.findIndex((row) => row.key === key);
    if (index === -1) return;
    this.#isAtEnd = false;
    this.#show(index - WINDOW / 2);
    this.#el.scrollTop = (this.#list.elementOf(key)?.offsetTop ?? 0) - this.#el.clientHeight / 4;
    this.#top = NaN;
    this.#onScroll();
  }

  jumpToEnd(): void {
    this.#isAtEnd = true;
    this.#show(this.#start);
    this.#onSettled();
  }

  close(): void {
    this.#resizes.disconnect();
    this.#list.draw([]);
  }

  get #lastStart(): number {
    return Math.max(0, this.#rows.length - WINDOW);
  }

  get #pxBelow(): number {
    return this.#el.scrollHeight - this.#el.scrollTop - this.#el.clientHeight;
  }

  #notePosition(): void {
    if (!this.isShown || this.#el.scrollTop === this.#top) return;
    if (this.#isAtEnd && this.#el.clientHeight !== this.#height) return;
    this.#isAtEnd = this.#start === this.#lastStart && this.#pxBelow < AT_END_PX;
    this.#top = this.#el.scrollTop;
    this.#latestEl.toggleAttribute("hidden", this.#isAtEnd);
  }

  #onScroll(): void {
    this.#notePosition();
    const step = this.#el.scrollTop < AHEAD_PX ? -STEP : this.#pxBelow < AHEAD_PX ? STEP : 0;
    // Holding to the end here would undo the first few pixels of each slow scroll.
    if (!this.#isAtEnd) this.#show(this.#start + step);
    this.#onSettled();
  }

  #show(wanted: number): void {
    const el = this.#el;
    const inView = (row: Element) => (row as HTMLElement).offsetTop >= el.scrollTop;
    const anchor = this.#isAtEnd ? undefined : Array.from(el.children).find(inView);
    const before = anchor?.getBoundingClientRect().top ?? 0;
    this.#start = Math.max(0, Math.min(this.#isAtEnd ? Infinity : wanted, this.#lastStart));
    this.#list.draw(this.#rows.slice(this.#start, this.#start + WINDOW));
    if (this.#isAtEnd) el.scrollTop = el.scrollHeight;
    const drift = anchor?.isConnected ? anchor.getBoundingClientRect().top - before : 0;
    if (drift) el.scrollTop += drift;
    this.#top = el.scrollTop;
    this.#height = el.clientHeight;
    this.#latestEl.toggleAttribute("hidden", this.#isAtEnd);
  }
}
