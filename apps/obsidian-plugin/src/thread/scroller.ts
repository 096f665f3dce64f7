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
const TINT_MS = 1500;
const TINT = "color-mix(in srgb, var(--text-highlight-bg, #ffd00066) 45%, transparent)";

/** A scrolling window onto rows. It keeps the reader's place, and follows the end only from there. */
export class Scroller {
  /** Holds the rows that are drawn, and scrolls. */
  readonly el: HTMLElement;
  readonly #latestEl: HTMLElement;
  readonly #list: Keyed<Row>;
  readonly #resizes: ResizeObserver;
  readonly #onSettled: () => void;
  #rows: readonly Row[] = [];
  #start = 0;
  /** The key of the row at `#start`, which may move when the rows change. */
  #first: string | undefined;
  #drawsLast = true;
  #isAtEnd = true;
  /** The scroll position that we last set. Any other means that the reader has scrolled. */
  #top = 0;
  /** The height at that time, to tell a resize, which also moves the position, from scrolling. */
  #height = 0;

  /** `onSettled` hears of scrolling and resizing, which includes being shown and hidden. */
  constructor(el: HTMLElement, options: Omit<RowOptions, "jumpTo">, onSettled: () => void) {
    const attr = { tabindex: 0, role: "region", "aria-label": "Conversation" };
    el.addClass("delta-bridge-scroller");
    this.el = el.createDiv({ cls: "delta-bridge-conversation", attr });
    this.#list = createRows(this.el, { ...options, jumpTo: (key) => this.pointOut(key) });
    this.#latestEl = button(el, "", () => this.jumpToEnd(), "delta-bridge-latest");
    this.#latestEl.ariaLabel = "Go to the latest";
    this.#latestEl.createSpan({ cls: "delta-bridge-name", text: "Latest" });
    icon(this.#latestEl, "arrow-down");
    this.#latestEl.hidden = true;
    this.#onSettled = onSettled;
    this.el.addEventListener("scroll", () => this.#onScroll());
    // Opening a fold moves the end away without any scrolling.
    this.el.addEventListener("click", () => (this.#top = NaN));
    this.#resizes = new (el.win as typeof window).ResizeObserver(() => {
      this.#show(this.#start);
      onSettled();
    });
    this.#resizes.observe(this.el);
  }

  get isShown(): boolean {
    return this.el.clientHeight > 0;
  }

  get isAtEnd(): boolean {
    return this.#isAtEnd;
  }

  /** The index of the topmost row that the reader can see. */
  get firstInView(): number {
    const isInView = (row: Element) => {
      const { offsetTop, offsetHeight } = row as HTMLElement;
      return offsetTop + offsetHeight > this.el.scrollTop;
    };
    return this.#start + Math.max(0, Array.from(this.el.children).findIndex(isInView));
  }

  /** The rows that the reader can see, whole or in part. */
  get rowsInView(): Row[] {
    if (!this.isShown) return [];
    const bottom = this.el.scrollTop + this.el.clientHeight;
    const above = Array.from(this.el.children).filter(
      (row) => (row as HTMLElement).offsetTop < bottom,
    );
    return this.#rows.slice(this.firstInView, this.#start + above.length);
  }

  /** Undefined while the row is not drawn. */
  elementOf(key: string): HTMLElement | undefined {
    return this.#list.elementOf(key);
  }

  focus(): void {
    this.el.focus({ preventScroll: true });
  }

  draw(rows: readonly Row[]): void {
    this.#notePosition();
    const hasMoved = !this.#isAtEnd && rows[this.#start]?.key !== this.#first;
    const start = hasMoved ? rows.findIndex(({ key }) => key === this.#first) : -1;
    this.#rows = rows;
    this.#show(start === -1 ? this.#start : start);
  }

  jumpTo(key: string): void {
    const index = this.#rows.findIndex((row) => row.key === key);
    if (index === -1) return;
    this.#isAtEnd = false;
    this.#show(index - WINDOW / 2);
    const top = (this.elementOf(key)?.offsetTop ?? 0) - this.el.clientHeight / 4;
    this.move(() => (this.el.scrollTop = top));
  }

  /** Jumps to a row, and tints it for a moment so that the eye finds it. */
  pointOut(key: string): void {
    this.jumpTo(key);
    const tint = { backgroundColor: TINT, offset: 0 };
    this.elementOf(key)?.animate([tint], { duration: TINT_MS, easing: "ease-in" });
  }

  /** Takes wherever `scroll` leaves the conversation as the reader's new place. */
  move(scroll: () => void): void {
    scroll();
    this.#top = NaN;
    this.#height = this.el.clientHeight;
    this.#onScroll();
  }

  jumpToStart(): void {
    const [first] = this.#rows;
    if (first) this.jumpTo(first.key);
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
    return this.el.scrollHeight - this.el.scrollTop - this.el.clientHeight;
  }

  #notePosition(): void {
    if (!this.isShown || this.el.scrollTop === this.#top) return;
    if (this.#isAtEnd && this.el.clientHeight !== this.#height) return;
    this.#isAtEnd = this.#drawsLast && this.#pxBelow < AT_END_PX;
    this.#top = this.el.scrollTop;
    this.#latestEl.toggleAttribute("hidden", this.#isAtEnd);
  }

  #onScroll(): void {
    this.#notePosition();
    const step = this.el.scrollTop < AHEAD_PX ? -STEP : this.#pxBelow < AHEAD_PX ? STEP : 0;
    // At the end, `#show` scrolls down again, which would undo the start of a slow scroll up.
    if (!this.#isAtEnd) this.#show(this.#start + step);
    this.#onSettled();
  }

  #show(wanted: number): void {
    const el = this.el;
    const inView = (row: Element) => (row as HTMLElement).offsetTop >= el.scrollTop;
    const anchor = this.#isAtEnd ? undefined : Array.from(el.children).find(inView);
    const before = anchor?.getBoundingClientRect().top ?? 0;
    this.#start = Math.max(0, Math.min(this.#isAtEnd ? Infinity : wanted, this.#lastStart));
    this.#drawsLast = this.#start === this.#lastStart;
    this.#first = this.#rows[this.#start]?.key;
    this.#list.draw(this.#rows.slice(this.#start, this.#start + WINDOW));
    if (this.#isAtEnd) el.scrollTop = el.scrollHeight;
    const drift = anchor?.isConnected ? anchor.getBoundingClientRect().top - before : 0;
    if (drift) el.scrollTop += drift;
    this.#top = el.scrollTop;
    this.#height = el.clientHeight;
    this.#latestEl.toggleAttribute("hidden", this.#isAtEnd);
  }
}
