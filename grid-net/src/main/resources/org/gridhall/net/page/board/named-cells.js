import { nameOf, placeOf } from "./cells.js";

/** @import { BoardView } from "../models.js" */
/** @import { Point } from "./cells.js" */

/** Of a longer side only so many cells, those about the cursor, are in the page. */
const MOST_IN_A_LINE = 30;
/** That part of the board moves by so many cells, so that most steps change no element. */
const STRIDE = 10;

/** The board for a screen reader: a grid of empty elements, each named after its cell and tile. */
export class NamedCells {
  /** @type {Map<string, {element: HTMLElement, index: number}>} by the cell's name */
  #cells = new Map();
  /** @type {unknown[]} Which elements there are depends on these. */
  #built = [];
  /** @type {BoardView | null} */
  #named = null;
  #grid;
  #holder;

  /**
   * @param {HTMLElement} grid has the focus, and says which cell has it in its place
   * @param {HTMLElement} holder lies within it, over the cells
   */
  constructor(grid, holder) {
    this.#grid = grid;
    this.#holder = holder;
  }

  /**
   * @param {BoardView | null} view null while it is covered
   * @param {boolean} turned
   * @param {Point | null} cursor a place on the screen
   */
  show(view, turned, cursor) {
    const { width, height } = view?.drawing ?? { width: 0, height: 0 };
    const first = { x: firstOf(cursor?.x ?? 0, width), y: firstOf(cursor?.y ?? 0, height) };
    const built = [width, height, turned, first.x, first.y];
    if (built.some((part, index) => part !== this.#built[index])) {
      this.#built = built;
      this.#build({ width, height }, turned, first);
    }
    if (view && view !== this.#named) this.#name(view);
    const active = cursor && this.#cells.get(nameOf(placeOf(cursor, { width, height }, turned)));
    set(this.#grid, "aria-activedescendant", active?.element.id ?? null);
  }

  /** @type {(board: {width: number, height: number}, turned: boolean, first: Point) => void} */
  #build(board, turned, first) {
    const [columns, rows] = [board.width, board.height].map((n) => Math.min(n, MOST_IN_A_LINE));
    this.#cells.clear();
    this.#named = null;
    // A grid must have rows, and a covered board has none.
    this.#grid.role = rows > 0 ? "grid" : "group";
    set(this.#grid, "aria-colcount", rows > 0 ? `${board.width}` : null);
    set(this.#grid, "aria-rowcount", rows > 0 ? `${board.height}` : null);
    const lines = Array.from({ length: rows }, (_, down) => {
      const y = first.y + down;
      const row = make({ role: "row", ariaRowIndex: `${y + 1}` });
      row.style.cssText = `top: ${(100 * y) / board.height}%; height: ${100 / board.height}%;
        left: ${(100 * first.x) / board.width}%; width: ${(100 * columns) / board.width}%`;
      for (let x = first.x; x < first.x + columns; x++) {
        const cell = placeOf({ x, y }, board, turned);
        const name = nameOf(cell);
        const element = make({ role: "gridcell", ariaColIndex: `${x + 1}`, id: `cell-${name}` });
        this.#cells.set(name, { element, index: cell.y * board.width + cell.x });
        row.append(element);
      }
      return row;
    });
    this.#holder.replaceChildren(...lines);
  }

  /** @param {BoardView} view */
  #name(view) {
    this.#named = view;
    const { sprites, tiles } = view.drawing;
    const selected = new Set([...view.path, ...(view.marks.armed ?? [])]);
    const wrong = new Set(view.marks.mistake);
    for (const [name, { element, index }] of this.#cells) {
      const { name: tile, hole } = sprites[tiles[index]];
      set(element, "aria-label", tile ? `${name}, ${tile}` : name);
      set(element, "aria-disabled", hole ? "true" : null);
      set(element, "aria-selected", selected.has(name) ? "true" : null);
      set(element, "aria-invalid", wrong.has(name) ? "true" : null);
    }
  }
}

/**
 * Returns where the part of a line that is in the page begins.
 * @type {(cursor: number, length: number) => number}
 */
const firstOf = (cursor, length) =>
  Math.max(0, Math.min(length - MOST_IN_A_LINE, (Math.floor(cursor / STRIDE) - 1) * STRIDE));

/** @param {Partial<HTMLElement>} properties */
const make = (properties) => Object.assign(document.createElement("div"), properties);

/**
 * Leaves alone what has not changed, of which a screen reader would be told.
 * @type {(element: HTMLElement, attribute: string, value: string | null) => void}
 */
function set(element, attribute, value) {
  if (element.getAttribute(attribute) === value) return;
  if (value === null) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value);
}
