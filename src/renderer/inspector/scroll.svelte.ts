export const ROW_HEIGHT = 24;
/** Browsers cannot lay out much more than this, which is a third of a million rows. */
const TALLEST = 8_000_000;

/** Which rows a scrolling element shows. Past `TALLEST`, the scroll bar is only a coarse handle on `top`. */
export class RowScroll {
  element = $state<HTMLElement>();
  /** The element's inner height, and how much of it the header takes. */
  height = $state(0);
  header = $state(0);
  #top = $state(0);
  #placedAt = 0;
  #wheeled = 0;

  constructor(readonly rows: () => number) {}

  get visible(): number {
    return Math.max(1, Math.floor((this.height - this.header) / ROW_HEIGHT));
  }

  get #lastTop(): number {
    return Math.max(0, this.rows() - this.visible);
  }

  get top(): number {
    return Math.min(this.#top, this.#lastTop);
  }

  /** How far the element can scroll, in pixels. */
  get travel(): number {
    return Math.min(TALLEST, this.#lastTop * ROW_HEIGHT);
  }

  moveTo(top: number): void {
    this.#top = Math.max(0, Math.min(top, this.#lastTop));
    this.element!.scrollTop = (this.#top / (this.#lastTop || 1)) * this.travel;
    this.#placedAt = this.element!.scrollTop;
  }

  /** A row that is near comes in at the edge, and one that is far in the middle. */
  reveal(row: number): void {
    const nearest = Math.max(row - this.visible + 1, Math.min(this.top, row));
    const isNear = Math.abs(nearest - this.top) <= 1;
    this.moveTo(isNear ? nearest : row - Math.floor(this.visible / 2));
  }

  onscroll = () => {
    const { scrollTop } = this.element!;
    if (scrollTop === this.#placedAt) return;
    this.#placedAt = scrollTop;
    this.#top = Math.round((scrollTop / (this.travel || 1)) * this.#lastTop);
  };

  /** Where a pixel of travel is many rows, the wheel moves the rows itself. */
  onwheel = (event: WheelEvent) => {
    if (this.travel < TALLEST || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    this.element!.scrollLeft += event.deltaX;
    this.#wheeled += event.deltaY / (event.deltaMode ? 1 : ROW_HEIGHT);
    const rows = Math.trunc(this.#wheeled);
    this.#wheeled -= rows;
    this.moveTo(this.top + rows);
  };
}
