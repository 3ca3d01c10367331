import { outerSize } from "./layers.js";
import { extent } from "./shapes.js";

/** @import { BoardDrawing } from "../models.js" */
/** @import { Point } from "./cells.js" */
/** @import { Viewport } from "./surface.js" */
/** @typedef {{clientX: number, clientY: number}} Pixel */

/** Sides of a cell, in CSS pixels. A finger needs more than a mouse. */
const [SMALLEST_FITTED, SCROLLING] = matchMedia("(pointer: coarse)").matches ? [22, 34] : [12, 28];
const LARGEST_FITTED = 160;
const LARGEST_ZOOMED = 96;
const ZOOM_STEP = 1.2;
/** A scroll of this many pixels zooms by one step; a notch of a mouse's wheel is a little more. */
const ZOOM_PIXELS = 80;
/** By a wheel event's mode, which counts in pixels, lines or pages. */
const WHEEL_PIXELS = [1, 33, 100];

/**
 * Fits a board into its room. Where the game fixes the size of its cells, or they would get too
 * small to hit, or the player zooms in, it scrolls. The browser scrolls an empty element of the
 * board's size, and the canvases behind it follow.
 */
export class Camera {
  /** The side of a cell, in CSS pixels. */
  cell = SCROLLING;
  #fit = SCROLLING;
  /** Zero until the player zooms. It keeps its fraction, so that the smallest steps add up. */
  #zoomed = 0;
  /** @type {BoardDrawing | undefined} */
  #drawing;
  #scroller;
  #grid;
  #changed;

  /**
   * @param {HTMLElement} scroller
   * @param {HTMLElement} grid stands for the cells, inside one that takes in the margins
   * @param {() => void} changed
   */
  constructor(scroller, grid, changed) {
    this.#scroller = scroller;
    this.#grid = grid;
    this.#changed = changed;
    scroller.addEventListener("scroll", changed);
    scroller.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.#followPinches();
    new ResizeObserver(() => this.#layOut()).observe(scroller, { box: "border-box" });
  }

  /** Whether the whole board is in sight. */
  get showsAll() {
    return this.cell <= this.#fit;
  }

  /** Whether the board scrolls, or would if the player had not zoomed out. */
  get isCramped() {
    return this.#usual > this.#fit || !this.showsAll;
  }

  /** The side of a cell until the player zooms. */
  get #usual() {
    return this.#drawing?.cellSize || (this.#fit < SMALLEST_FITTED ? SCROLLING : this.#fit);
  }

  /** @param {BoardDrawing} drawing */
  frame(drawing) {
    const before = this.#drawing;
    this.#drawing = drawing;
    if (drawing.cellSize !== before?.cellSize) this.#zoomed = 0;
    const sizes = /** @type {const} */ ([
      "width",
      "height",
      "shape",
      "marginBefore",
      "marginAfter",
      "roomBelow",
      "cellSize",
    ]);
    if (sizes.some((size) => drawing[size] !== before?.[size])) this.#layOut();
  }

  /** @returns {Viewport} */
  viewport() {
    const [room, grid] = [this.#scroller, this.#grid].map((one) => one.getBoundingClientRect());
    return {
      cellPixels: this.cell,
      unit: Math.round(this.cell * devicePixelRatio),
      left: Math.round((grid.left - room.left) * devicePixelRatio),
      top: Math.round((grid.top - room.top) * devicePixelRatio),
    };
  }

  /**
   * Returns the place on the screen's board, in cells and their fractions.
   * @param {Pixel} pixel
   */
  locate({ clientX, clientY }) {
    const { left, top } = this.#grid.getBoundingClientRect();
    return { x: (clientX - left) / this.cell, y: (clientY - top) / this.cell };
  }

  /**
   * Scrolls just far enough to show a cell and its neighbours.
   * @param {Point} centre
   */
  reveal({ x, y }) {
    if (this.showsAll) return;
    const { left, top } = this.viewport();
    /** @type {(corner: number, at: number, room: number) => number} */
    const overhang = (corner, at, room) => {
      const start = corner / devicePixelRatio + (at - 1.5) * this.cell;
      return start < 0 ? start : Math.max(0, start + 3 * this.cell - room);
    };
    const { clientWidth, clientHeight } = this.#scroller;
    this.#scroller.scrollBy(overhang(left, x, clientWidth), overhang(top, y, clientHeight));
  }

  /**
   * @param {number} steps in, or if negative out
   * @param {Pixel} [anchor]
   */
  zoom(steps, anchor) {
    const from = this.#zoomed || this.cell;
    const wanted = from * ZOOM_STEP ** steps;
    // A zoom stops where the board just fits, and from there it follows the window's size again.
    this.#zoomTo((from - this.#fit) * (wanted - this.#fit) < 0 ? this.#fit : wanted, anchor);
  }

  /** Goes between the whole board and cells that can be hit. */
  toggleWhole() {
    this.#zoomTo(this.showsAll ? this.#usual : this.#fit);
  }

  /**
   * @param {number} cell
   * @param {Pixel} anchor what is under it stays there
   */
  #zoomTo(cell, anchor = this.#centre()) {
    const before = this.locate(anchor);
    const least = Math.min(this.#usual, this.#fit, SMALLEST_FITTED);
    const most = Math.max(this.#usual, this.#fit, LARGEST_ZOOMED);
    const allowed = Math.max(least, Math.min(most, cell));
    this.#zoomed = allowed === this.#usual ? 0 : allowed;
    this.#layOut();
    const after = this.locate(anchor);
    this.#scroller.scrollBy((before.x - after.x) * this.cell, (before.y - after.y) * this.cell);
  }

  #centre() {
    const { x, y, width, height } = this.#scroller.getBoundingClientRect();
    return { clientX: x + width / 2, clientY: y + height / 2 };
  }

  #layOut() {
    const drawing = this.#drawing;
    if (!drawing || !this.#scroller.offsetWidth) return;
    const outer = outerSize(drawing);
    const margins = 2 * parseFloat(getComputedStyle(this.#scroller).paddingTop) + 1;
    const { offsetWidth, offsetHeight } = this.#scroller;
    const fit = Math.min(
      (offsetWidth - margins) / outer.width,
      (offsetHeight - margins) / outer.height,
      LARGEST_FITTED,
    );
    this.#fit = sharp(fit);
    this.cell = sharp(this.#zoomed || this.#usual);
    const { x: width, y: height } = extent(drawing);
    const { marginBefore: before, marginAfter: after, roomBelow: below } = drawing;
    for (const [name, value] of Object.entries({ width, height, before, after, below })) {
      this.#scroller.style.setProperty(`--${name}`, `${value}`);
    }
    this.#scroller.style.setProperty("--cell", `${this.cell}px`);
    this.#scroller.classList.toggle("scrolls", !this.showsAll);
    this.#changed();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!(event.ctrlKey || event.metaKey) || event.deltaY === 0) return;
    event.preventDefault();
    this.zoom((-event.deltaY * WHEEL_PIXELS[event.deltaMode]) / ZOOM_PIXELS, event);
  }

  /** Pointer events end when the browser begins to scroll, but touch events go on. */
  #followPinches() {
    let cellsApart = 0;
    /** @param {TouchEvent} event */
    const follow = (event) => {
      // The browser would take a quick drag for a fling, and swallow the next tap to stop that.
      if (event.type === "touchmove" && this.showsAll && event.cancelable) event.preventDefault();
      if (event.targetTouches.length !== 2) return;
      if (event.cancelable) event.preventDefault();
      const [one, other] = event.targetTouches;
      const apart = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      const clientX = (one.clientX + other.clientX) / 2;
      const clientY = (one.clientY + other.clientY) / 2;
      if (event.type === "touchstart") cellsApart = apart / this.cell;
      else if (cellsApart > 0) this.#zoomTo(apart / cellsApart, { clientX, clientY });
    };
    this.#scroller.addEventListener("touchstart", follow, { passive: false });
    this.#scroller.addEventListener("touchmove", follow, { passive: false });
  }
}

/**
 * Cells of whole screen pixels have no seams between them.
 * @param {number} pixels
 */
const sharp = (pixels) =>
  Math.max(1, Math.floor(pixels * devicePixelRatio + 1e-6)) / devicePixelRatio;
