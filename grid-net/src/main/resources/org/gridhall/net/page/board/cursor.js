/** @import { Command } from "../models.js" */
/** @import { Board } from "./board.js" */
/** @import { Point } from "./cells.js" */

const PAGE = 10;

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -PAGE],
  PageDown: [0, PAGE],
};

/** The keyboard's cursor, and the keys that play on its cell. Each method says if it took the key. */
export class CursorInput {
  #board;
  #send;

  /**
   * @param {Board} board
   * @param {(command: Command) => void} send
   */
  constructor(board, send) {
    this.#board = board;
    this.#send = send;
  }

  /** @param {KeyboardEvent} event */
  steer({ key }) {
    const step = STEPS[key];
    if (!this.#board.view) return false;
    if (step) this.#moveBy(...step);
    else if (key === "+" || key === "=") this.#board.camera.zoom(1);
    else if (key === "-") this.#board.camera.zoom(-1);
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  press({ key, shiftKey }) {
    const isPress = Boolean(this.#board.view) && (key === " " || key === "Enter");
    if (isPress) this.#atCursor({ type: "press-cell", press: shiftKey ? "secondary" : "primary" });
    return isPress;
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const { view } = this.#board;
    const key = ["Backspace", "Delete"].includes(event.key) ? "delete" : event.key.toLowerCase();
    if (!view?.keys.includes(key)) return false;
    if (view.palette) this.#send({ type: "key", cell: view.palette.cell, key });
    else this.#atCursor({ type: "key", key });
    return true;
  }

  /**
   * Until the player has chosen a cell a key only shows the cursor, so a stray one opens no mine.
   * @param {Command} command
   */
  #atCursor(command) {
    const wasChosen = this.#board.chosen;
    const cell = this.#moveBy(0, 0);
    if (wasChosen && cell) this.#send({ ...command, cell });
  }

  /** @type {(columns: number, rows: number) => string | null} */
  #moveBy(columns, rows) {
    const place = this.#landing(columns, rows);
    this.#board.input.focus({ preventScroll: true });
    this.#board.cursor = place;
    const cell = this.#board.cellIn(place);
    this.#send({ type: "point", cell });
    return cell;
  }

  /**
   * Skips holes: along the row, or to the nearest cell of the next row that has one, so that every
   * cell can be reached.
   * @type {(columns: number, rows: number) => Point}
   */
  #landing(columns, rows) {
    const { width, height } = this.#board.view?.drawing ?? { width: 1, height: 1 };
    // A place on the screen, so that the arrows stay true when the board turns.
    const from = this.#board.chosen ?? { x: 0, y: 0 };
    const goal = {
      x: Math.max(0, Math.min(width - 1, from.x + columns)),
      y: Math.max(0, Math.min(height - 1, from.y + rows)),
    };
    if (this.#board.cellIn(goal)) return goal;
    /** @param {Point} place */
    const cost = ({ x, y }) => {
      const past = columns ? x - goal.x : y - goal.y;
      const isBehind = past * Math.sign(columns || rows) < 0;
      return (Number(isBehind) * (width + height) + Math.abs(past)) * width + Math.abs(x - goal.x);
    };
    return (
      Array.from({ length: width * height }, (_, at) => ({
        x: at % width,
        y: Math.floor(at / width),
      }))
        .filter((place) => (!columns || place.y === goal.y) && this.#board.cellIn(place))
        .sort((one, other) => cost(one) - cost(other))[0] ?? goal
    );
  }
}
