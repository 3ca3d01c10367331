import { isSolo } from "./protocol.js";

/** @import { Connection } from "./connection.js" */
/** @import { Message, Press, State } from "./protocol.js" */

const POINT_MILLIS = 100;

/** More than these at once would break the server's limit on the rate of messages. */
const MOST_REPEATED = 200;

/**
 * Sends what the player does on the board, and keeps it until the position changes. If the position
 * is the same after a reconnection, then no move came of it, and it is sent again.
 */
export class Gestures {
  /** @type {State | null} */
  #state = null;
  /** @type {Message[]} */
  #made = [];
  /** @type {string | null} */
  #pointed = null;
  /** @type {string | null} */
  #pointedOnServer = null;
  #resting = false;
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * @param {State} state
   * @param {boolean} reconnected
   */
  follow(state, reconnected) {
    if (state.epoch !== this.#state?.epoch || state.played.length !== this.#state.played.length) {
      this.#made = [];
    }
    this.#state = state;
    if (reconnected) {
      this.#pointedOnServer = null;
      if (this.#made.length > MOST_REPEATED) this.#made = [];
      if (this.#made.length > 0) this.#connection.send({ type: "dismiss" });
      this.#made.forEach((gesture) => this.#connection.send(gesture));
    }
  }

  /** A solo player may play ahead of a deal that is still being made. */
  get allowed() {
    const state = this.#state;
    if (!state || !this.#connection.online) return false;
    return state.can.includes("move") || (isSolo(state) && state.seat !== null && !state.over);
  }

  /** @param {Message} gesture */
  make(gesture) {
    const state = this.#state;
    if (!state || !this.allowed) return;
    const numbers = isSolo(state) ? {} : { epoch: state.epoch, number: state.played.length + 1 };
    const message = { ...gesture, ...numbers };
    this.#made.push(message);
    this.#connection.send(message);
  }

  /**
   * @param {string} cell
   * @param {Press} press
   */
  press(cell, press) {
    this.make({ type: "press", cell, press });
  }

  dismiss() {
    this.#made = [];
    this.#connection.send({ type: "dismiss" });
  }

  /**
   * Presses on one cell pick its piece up and put it down by turns.
   * @param {string} cell
   */
  isPickedUp(cell) {
    const other = this.#made.findLastIndex(
      (made) => made.cell !== cell || made.press !== "primary",
    );
    return (this.#made.length - 1 - other) % 2 === 1;
  }

  /**
   * Asks for a preview. Each costs the server a picture, so those that come too fast are merged.
   * @param {string | null} cell
   */
  point(cell) {
    this.#pointed = cell;
    if (this.#resting || cell === this.#pointedOnServer) return;
    this.#pointedOnServer = cell;
    this.#connection.send({ type: "point", cell });
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.point(this.#pointed);
    }, POINT_MILLIS);
  }
}
