import { say } from "../sentences.js";
import { isDark, reducesMotion } from "../session.js";
import { Camera } from "./camera.js";
import { cellOf, has, nameOf, placeOf } from "./cells.js";
import { changedCells, paintBoard, paintTiles, tileAt } from "./layers.js";
import { paintChances, paintMarks } from "./marks.js";
import { NamedCells } from "./named-cells.js";
import { beyond, cellAt, centre, onScreen } from "./shapes.js";
import { Surface } from "./surface.js";
import { Transition } from "./transition.js";

/** @import { BoardDrawing, BoardView, LastMove, MarkStyles } from "../models.js" */
/** @import { Point } from "./cells.js" */

/** These marks describe the board that moving tiles have yet to settle into. */
const UNSETTLED = { legal: [], movable: [], preview: [] };

/** The board on the screen. The marks have a canvas of their own, so a hover repaints no tile. */
export class Board {
  element = make("div", "board");
  /** What takes the pointer and the keys. */
  input = make("div", "board-input");
  /** @type {BoardView | null} */
  view = null;
  /** Whether the player has just carried a tile to its goal, and so has seen it move. */
  dropped = false;

  #tiles = make("canvas", "board-tiles");
  #marks = make("canvas", "board-marks");
  #turned = false;
  /** @type {Point | null} */
  #cursor = null;
  /** @type {Point | null} */
  #lastChosen = null;
  /** @type {string | null} */
  #underMouse = null;
  /** @type {{cell: string, at: Point} | null} */
  #dragged = null;
  /** @type {Transition | null} */
  #transition = null;
  /** @type {{setting: unknown[], drawing: BoardDrawing, moving: Point[]} | null} */
  #tilesShown = null;
  /** @type {unknown[]} All that the marks' canvas shows depends on these. */
  #marksShown = [];
  #frame = 0;
  #styles;
  #named;

  /**
   * @param {MarkStyles} styles
   * @param {() => void} moved called when the board has been scrolled, zoomed or resized
   */
  constructor(styles, moved) {
    this.#styles = styles;
    const [sheet, grid] = [make("div", "board-sheet"), make("div", "board-grid")];
    sheet.append(grid);
    Object.assign(this.input, { tabIndex: 0, ariaLabel: say("board") });
    sheet.role = grid.role = "none";
    this.#named = new NamedCells(this.input, grid);
    this.input.append(sheet);
    this.element.append(this.#tiles, this.#marks, this.input);
    this.input.onfocus = this.input.onblur = () => {
      this.input.classList.remove("tabbed");
      this.repaint();
    };
    // The page itself gives the board the focus, too. A ring says so only to one who tabs there.
    this.input.onkeyup = ({ key }) => key === "Tab" && this.input.classList.add("tabbed");
    this.camera = new Camera(this.input, grid, () => {
      // Painted at the next frame, a resized canvas would first show stretched.
      this.#paint();
      queueMicrotask(moved);
    });
  }

  /** @param {BoardView | null} view null while it is covered */
  show(view) {
    const before = this.view;
    this.view = view;
    if (view) {
      const { lastMove } = view;
      if (before && lastMove && lastMove.number !== before.lastMove?.number) {
        this.#announce(before, lastMove);
      } else if (!lastMove && view.drawing !== before?.drawing) this.#transition = null;
      if (!this.#transition) this.#turn(view.turned);
      this.camera.frame(view.drawing);
    }
    this.#name();
    this.repaint();
  }

  /**
   * Returns the name of the cell that shows at a point of the screen, or null if there is none.
   * @param {Point} point
   */
  cellAt(point) {
    if (!this.view) return null;
    const cell = cellAt(this.view.drawing.shape, this.#onScreen(point));
    return has(this.view.drawing, cell) ? nameOf(cell) : null;
  }

  /**
   * Likewise for a column and a row, counted on the screen.
   * @param {Point} place
   */
  cellIn(place) {
    const cell = this.#placeOf(place);
    return this.view && has(this.view.drawing, cell) ? nameOf(cell) : null;
  }

  /**
   * Returns where a cell's centre shows on the screen.
   * @param {string} cell
   */
  centreOf(cell) {
    return this.#onScreen(centre(this.#shape, cellOf(cell)));
  }

  /**
   * Returns how far a point of the screen is from a cell; 0 or less on it.
   * @type {(cell: string, point: Point) => number}
   */
  distance(cell, point) {
    return beyond(this.#shape, cellOf(cell), this.#onScreen(point));
  }

  /** The keyboard's place on the screen; null while it is hidden. */
  get cursor() {
    return this.#cursor;
  }

  set cursor(place) {
    this.#cursor = place;
    this.#lastChosen = place ?? this.#lastChosen;
    if (place) this.camera.reveal(this.#onScreen(centre(this.#shape, this.#placeOf(place))));
    this.#name();
    this.repaint();
  }

  /**
   * Says which cell the mouse is over. Coming to another hides the keyboard's cursor.
   * @param {string | null} cell
   */
  hover(cell) {
    if (cell && cell !== this.#underMouse && this.#cursor) this.cursor = null;
    this.#underMouse = cell;
  }

  /** @param {string} cell one that the pointer has acted on */
  clicked(cell) {
    this.#lastChosen = this.#placeOf(cellOf(cell));
  }

  /**
   * The place that keys act on: the cursor's, or else the mouse's, or else the last one that was
   * clicked or steered to. Null until there is one.
   */
  get chosen() {
    const underMouse = this.#underMouse && this.#placeOf(cellOf(this.#underMouse));
    return this.#cursor ?? (underMouse || this.#lastChosen);
  }

  /** @param {{cell: string, at: Point} | null} dragged a tile, and the place of its centre */
  drag(dragged) {
    this.#dragged = dragged;
    this.repaint();
  }

  repaint() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  /** @param {Point} cell */
  #placeOf(cell) {
    return this.view ? placeOf(cell, this.view.drawing, this.#turned) : cell;
  }

  get #shape() {
    return this.view?.drawing.shape ?? "squares";
  }

  /** @param {Point} point */
  #onScreen(point) {
    return this.view ? onScreen(point, this.view.drawing, this.#turned) : point;
  }

  /** @param {boolean} turned */
  #turn(turned) {
    if (turned === this.#turned) return;
    this.#turned = turned;
    this.element.classList.toggle("turned", turned);
    this.#name();
  }

  #name() {
    this.#named.show(this.view, this.#turned, this.#cursor);
  }

  /** @type {(before: BoardView, move: LastMove) => void} */
  #announce(before, { own, cells, motions }) {
    const carried = own && (this.dropped || before.path.length > 1);
    const unseen = carried ? motions.filter(({ kind }) => kind !== "slide") : motions;
    this.dropped = false;
    this.#transition =
      unseen.length > 0 && !reducesMotion()
        ? new Transition(before.drawing, unseen, this.#styles.marks.path.route)
        : null;
    if (!own && cells.length > 0) this.camera.reveal(this.centreOf(cells[cells.length - 1]));
  }

  #paint() {
    const { view } = this;
    if (this.#transition?.isOver) this.#transition = null;
    this.#resize();
    if (!view) {
      // Assigning a size clears a canvas.
      this.#tiles.width = this.#marks.width = 0;
      this.#tilesShown = null;
      this.#marksShown = [];
      return;
    }
    if (!this.#transition) this.#turn(view.turned);
    const { drawing } = view;
    const viewport = this.camera.viewport();
    const look = { drawing, turned: this.#turned, dark: isDark() };
    const lifted = this.#lifted(view);
    const setting = [
      ...Object.values(viewport),
      ...[look.turned, look.dark, this.#tiles.width, this.#tiles.height, lifted?.cell],
      ...[drawing.width, drawing.height, drawing.shape, drawing.coordinates],
    ];
    const changed = this.#damage([...setting, drawing.below, drawing.above], drawing);
    if (changed?.length !== 0) {
      const surface = new Surface(this.#tiles, viewport, look, changed);
      paintBoard(surface, () => {
        if (this.#transition && !lifted) this.#transition.paintTiles(surface);
        else paintTiles(surface, lifted ? [cellOf(lifted.cell)] : []);
      });
    }
    const marks = [...setting, view, this.#transition, this.#cursorCell(), lifted?.over];
    if (differ(marks, this.#marksShown)) {
      this.#marksShown = marks;
      const surface = new Surface(this.#marks, viewport, look);
      paintChances(surface, this.#styles, view.chances);
      paintMarks(surface, this.#styles, this.#marksOf(view));
      if (lifted) surface.stampAt(tileAt(drawing, cellOf(lifted.cell)), lifted.over);
    }
    if (this.#transition) this.repaint();
  }

  /**
   * Returns the cells about which the tiles' canvas must be painted again, or nothing if all of it
   * must, and takes that as done.
   * @type {(setting: unknown[], drawing: BoardDrawing) => Point[] | undefined}
   */
  #damage(setting, drawing) {
    const shown = this.#tilesShown;
    const moving = this.#transition?.places ?? [];
    this.#tilesShown = { setting, drawing, moving };
    if (!shown || differ(setting, shown.setting)) return undefined;
    return [...changedCells(shown.drawing, drawing), ...shown.moving, ...moving];
  }

  #resize() {
    const box = this.element.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    for (const canvas of [this.#tiles, this.#marks]) {
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
    }
  }

  /**
   * Returns the tile that is being carried, and where its centre is on the screen.
   * @param {BoardView} view
   */
  #lifted({ path }) {
    if (this.#dragged) {
      const { cell, at } = this.#dragged;
      return { cell: path.at(-1) === cell ? path[0] : cell, over: at };
    }
    return path.length > 1 ? { cell: path[0], over: this.centreOf(path[path.length - 1]) } : null;
  }

  /** @param {BoardView} view */
  #marksOf(view) {
    const cursor = this.#cursorCell();
    return { ...view.marks, ...(this.#transition && UNSETTLED), cursor: cursor ? [cursor] : [] };
  }

  #cursorCell() {
    return this.#cursor && this.input.matches(":focus") && this.cellIn(this.#cursor);
  }
}

/** @type {(one: unknown[], other: unknown[]) => boolean} */
const differ = (one, other) => one.some((part, index) => part !== other[index]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 */
const make = (tag, className) => Object.assign(document.createElement(tag), { className });
