/** @import { Command } from "../models.js" */
/** @import { Board } from "./board.js" */
/** @import { Point } from "./cells.js" */

/**
 * @typedef {object} Held
 * @property {Point} origin
 * @property {string} cell where it began
 * @property {string | null} under where it is now
 * @property {"primary" | "both"} press
 * @property {boolean} carrying whether its tile follows the pointer
 * @property {boolean} spent whether it was pressed as the button went down
 */

/** A pointer that has gone no further than this has not dragged. In cells. */
const SLACK = 0.35;
const SWIPE_PIXELS = 40;
const LONG_PRESS_MILLIS = 450;
const POINT_MILLIS = 40;
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/**
 * Turns the mouse and touch into presses. A press follows the pointer, and acts on the cell under
 * it at release; beside the board that cancels it. The right button and a long press act at once,
 * and a piece is picked up at once so that it can be dragged. On a board that paints, sliding off
 * presses the cell, and paints each that follows.
 */
export class PointerInput {
  /** Whether a tap does what a long press does, wherever that does something, and the reverse. */
  swapped = false;

  /** @type {Held | null} */
  #held = null;
  /** @type {{place: Point, cell: string} | null} How far a drag has painted. */
  #painted = null;
  #buttons = 0;
  #longPress = 0;
  /** @type {string | null} */
  #pointed = null;
  #pointing = 0;
  #board;
  #send;
  #swipe;

  /**
   * @param {Board} board
   * @param {(command: Command) => void} send
   * @param {(direction: string) => boolean} swipe returns whether that was a move
   */
  constructor(board, send, swipe) {
    this.#board = board;
    this.#send = send;
    this.#swipe = swipe;
    const { input } = board;
    input.onpointerdown = (event) => {
      this.#buttons = 0;
      board.cursor = null;
      // A second finger begins a pinch.
      if (event.isPrimary) this.#follow(event);
      else this.letGo();
    };
    input.onpointermove = input.onpointerup = (event) => event.isPrimary && this.#follow(event);
    input.onpointercancel = () => this.letGo();
    input.onpointerleave = () => this.#point(null);
    input.oncontextmenu = (event) => event.preventDefault();
    // The middle button would begin to scroll.
    input.onmousedown = (event) => event.buttons & MIDDLE && event.preventDefault();
  }

  letGo() {
    clearTimeout(this.#longPress);
    if (this.#held) this.#send({ type: "hold", cell: null });
    this.#held = this.#painted = null;
    this.#board.drag(null);
  }

  /**
   * Goes by the buttons that are down, since a second one comes as a move event.
   * @param {PointerEvent} event
   */
  #follow(event) {
    const before = this.#buttons;
    this.#buttons = event.buttons;
    const place = this.#board.camera.locate(event);
    if (event.buttons & ~before) {
      const beganHere = event.type === "pointerdown" || event.button >= 0;
      // The input itself is the target only beside the board, and on its scroll bars.
      if (beganHere && (this.#held || event.target !== this.#board.input))
        this.#pressed(event, place);
    } else if (before & ~event.buttons) this.#released(place);
    else if (this.#held) this.#dragged(this.#held, place);
    if (this.#painted) this.#paint(this.#painted, place);
    if (!this.#held?.carrying && event.pointerType !== "touch")
      this.#point(this.#board.cellAt(place));
  }

  /** @type {(event: PointerEvent, origin: Point) => void} */
  #pressed(event, origin) {
    this.letGo();
    const { view, input } = this.#board;
    const cell = this.#board.cellAt(origin);
    this.#board.dropped = false;
    if (!view) return;
    const both = event.buttons & MIDDLE || event.buttons === (LEFT | RIGHT);
    if (!cell) return;
    input.setPointerCapture(event.pointerId);
    if (!both && (event.buttons === RIGHT || event.ctrlKey)) {
      this.#press(cell, "secondary");
      return this.#paintFrom(origin, cell);
    }
    if (!both && event.buttons !== LEFT) return;
    const isPickedUp = view.path.at(-1) === cell;
    const spent = !both && !this.swapped && !isPickedUp && view.draggable.includes(cell);
    const carrying = spent || (!both && isPickedUp);
    /** @type {Held} */
    const held = { origin, cell, under: cell, press: both ? "both" : "primary", carrying, spent };
    this.#held = held;
    if (spent) this.#press(cell, "primary");
    this.#send({ type: "hold", cell });
    if (event.pointerType !== "mouse" && view.secondary && !carrying) {
      this.#longPress = window.setTimeout(() => {
        if (held.under) this.#press(held.under, this.swapped ? "primary" : "secondary");
        this.#paintFrom(origin, held.under ?? cell);
      }, LONG_PRESS_MILLIS);
    }
  }

  /** @type {(held: Held, place: Point) => void} */
  #dragged(held, place) {
    const { origin, cell, press, carrying } = held;
    const under = this.#board.cellAt(place);
    if (!carrying && under !== held.under) {
      held.under = under;
      this.#send({ type: "hold", cell: under });
    }
    if (distance(origin, place) <= SLACK) return;
    clearTimeout(this.#longPress);
    if (carrying) this.#board.drag({ cell, at: place });
    else if (this.#board.view?.paints && under !== cell) {
      this.#tap(cell, press);
      this.#paintFrom(origin, cell);
    }
  }

  /** Ends a press, after which a drag paints if the board does. @type {(place: Point, cell: string) => void} */
  #paintFrom(place, cell) {
    this.letGo();
    if (this.#board.view?.paints) this.#painted = { place, cell };
  }

  /**
   * A quick hand skips cells between two events, so all on the line between them are painted.
   * @type {(painted: {place: Point, cell: string}, to: Point) => void}
   */
  #paint(painted, to) {
    const from = painted.place;
    const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [(to.x - from.x) * (step / steps), (to.y - from.y) * (step / steps)];
      const cell = this.#board.cellAt({ x: from.x + x, y: from.y + y });
      if (cell && cell !== painted.cell) {
        this.#send({ type: "paint", cell });
        this.#board.clicked(cell);
        painted.cell = cell;
      }
    }
    painted.place = to;
  }

  /** @param {Point} place */
  #released(place) {
    const held = this.#held;
    if (!held) return this.letGo();
    const { origin, cell, press, carrying, spent } = held;
    const target = this.#board.cellAt(place);
    const isNear = this.#board.distance(cell, place) <= SLACK;
    const isFar = distance(origin, place) * this.#board.camera.cell > SWIPE_PIXELS;
    if (carrying && !isNear) {
      this.#board.dropped = true;
      if (target) this.#press(target, "primary");
    } else if (!(isFar && this.#swipe(direction(origin, place))) && !spent) {
      const chosen = carrying ? cell : target;
      if (chosen) this.#tap(chosen, press);
    }
    this.letGo();
  }

  /** @type {(cell: string, press: "primary" | "both") => void} */
  #tap(cell, press) {
    this.#board.clicked(cell);
    if (this.swapped && press === "primary") this.#send({ type: "press-either", cell });
    else this.#press(cell, press);
  }

  /** @type {(cell: string, press: "primary" | "secondary" | "both") => void} */
  #press(cell, press) {
    this.#board.clicked(cell);
    this.#send({ type: "press-cell", cell, press });
  }

  /**
   * Cells that are crossed too fast to be seen are not sent.
   * @param {string | null} cell
   */
  #point(cell) {
    this.#board.hover(cell);
    if (cell === this.#pointed) return;
    this.#pointed = cell;
    if (this.#pointing) return;
    this.#pointing = window.setTimeout(() => {
      this.#pointing = 0;
      if (!this.#board.cursor) this.#send({ type: "point", cell: this.#pointed });
    }, POINT_MILLIS);
  }
}

/** @type {(from: Point, to: Point) => number} */
const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(from: Point, to: Point) => string} */
function direction(from, to) {
  const [right, below] = [to.x - from.x, to.y - from.y];
  if (Math.abs(right) > Math.abs(below)) return right > 0 ? "right" : "left";
  return below > 0 ? "down" : "up";
}
