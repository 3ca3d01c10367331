import { get } from "../api.js";
import { Board } from "../board/board.js";
import { CursorInput } from "../board/cursor.js";
import { PointerInput } from "../board/pointer.js";
import { showRulesSheet } from "../hall/rules.js";
import { html } from "../lit.js";
import { setAddress } from "../router.js";
import { say } from "../sentences.js";
import { look } from "../session.js";
import { recall, remember } from "../storage.js";
import { bar } from "../widgets.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { react } from "./events.js";
import { followKeys } from "./keys.js";
import { layout } from "./layout.js";
import { followMove } from "./moves.js";
import { askGuest } from "./room.js";
import { followWheel } from "./study.js";

/** @import { Action, Command, GameView, MarkStyles } from "../models.js" */
/** @import { Screen } from "../router.js" */

/** These change nothing in the game, and so cannot come too late. */
const NEVER_STALE = ["point", "point-name", "hold", "rename", "away"];

/** @type {MarkStyles | undefined} */
let styles;

/** @type {(screen: Screen, game: string, key: string) => Promise<unknown>} */
export const showGame = (screen, game, key) => show(screen, `ws/my/${game}/${key}`, null);

/** @type {(screen: Screen, room: string) => Promise<unknown>} */
export const showRoom = (screen, room) => show(screen, `ws/${room}`, room);

/** @type {(screen: Screen, socket: string, room: string | null) => Promise<unknown>} */
async function show(screen, socket, room) {
  styles ??= /** @type {MarkStyles} */ (await get("api/marks"));
  return screen.signal.aborted || new PlayScreen(screen, socket, room, styles);
}

/**
 * One game. A press goes from `PointerInput` or `CursorInput` through `send` to the `Connection`,
 * and the view that comes back is drawn by the `Board` and by `layout`.
 */
export class PlayScreen {
  online = false;
  /** @type {GameView | null} */
  #view = null;
  /** Aborted when the next game begins, which ends any question about this one. */
  #game = new AbortController();
  #readingRules = false;
  /** @type {Clock[]} */
  seatClocks = [];
  #connection;

  /**
   * @param {Screen} screen
   * @param {string} socket
   * @param {string | null} room
   * @param {MarkStyles} styles
   */
  constructor(screen, socket, room, styles) {
    const { signal } = screen;
    this.screen = screen;
    this.room = room;
    this.clock = new Clock(signal);
    this.board = new Board(styles, () => screen.update());
    /** @param {Command} command */
    const send = (command) => this.send(command);
    this.pointer = new PointerInput(this.board, send, (direction) => this.#swipe(direction));
    followKeys(this, new CursorInput(this.board, send));
    followWheel(this);
    look.addEventListener("change", () => this.board.repaint(), { signal });
    document.addEventListener("visibilitychange", () => this.#sayIfAway(), { signal });
    this.#connection = new Connection(
      {
        path: () =>
          room || !this.#view ? socket : `ws/my/${this.#view.ref.game}/${this.#view.ref.key}`,
        // The token is what an earlier version of the page kept for a seat.
        hello: () => (room ? { watch: true, token: recall(`token.${room}`) || undefined } : {}),
        show: (view) => this.#show(view),
        tell: (event) => react(this, event),
      },
      signal,
    );
  }

  /** Nothing asks for it before the first has come. */
  get view() {
    return /** @type {GameView} */ (this.#view);
  }

  get gameSignal() {
    return this.#game.signal;
  }

  /**
   * @param {Command} command
   * @param {GameView | null} [seen] the view on which it was given
   */
  send(command, seen = this.#view) {
    if (!seen) return;
    const { epoch, moves } = seen;
    const numbered = { type: "at", epoch, moves: moves.length, command };
    this.#connection.send(NEVER_STALE.includes(command.type) ? command : numbered);
  }

  /**
   * @param {Pick<Action, "id" | "argument">} action
   * @param {GameView} [seen]
   */
  perform({ id, argument }, seen) {
    this.send({ type: "do", id, argument }, seen);
  }

  async showRules() {
    if (this.#readingRules) return;
    this.#readingRules = true;
    this.#sayIfAway();
    try {
      await showRulesSheet(this.view.ref.game, this.screen.signal);
    } finally {
      this.#readingRules = false;
      this.#sayIfAway();
    }
  }

  /** @param {boolean} online */
  setOnline(online) {
    this.online = online;
    if (online) this.#sayIfAway();
    else {
      [this.clock, ...this.seatClocks].forEach((clock) => clock.stop());
      this.pointer.letGo();
    }
    if (this.#view) this.screen.update();
    else {
      const waiting = html`<main class="page"><p class="message">${say("connecting")}</p></main>`;
      this.screen.show("", () => [bar({ title: say("name") }), waiting]);
    }
  }

  /** @param {GameView} view */
  #show(view) {
    const before = this.#view;
    this.#view = view;
    this.online = true;
    if (view.ref.key !== before?.ref.key) {
      this.#game.abort();
      this.#game = new AbortController();
      remember("game", view.ref.game);
      if (!this.room) setAddress(`play/${view.ref.game}/${view.ref.key}`);
    }
    if (view.clock !== before?.clock) this.#showClocks(view.clock);
    const isYourMove = view.room && view.board?.mayMove && !view.room.waiting;
    this.board.show(view.board);
    this.screen.show(isYourMove ? say("yourMove", view.name) : view.name, () => layout(this));
    if (view.list.current !== before?.list.current || !view.study !== !before.study)
      followMove(this.screen.root);
    this.#moveFocus(before, view);
    if (!before) askGuest(this);
  }

  /** @type {(before: GameView | null, view: GameView) => void} */
  #moveFocus(before, view) {
    if (document.querySelector("dialog")) return;
    const { board } = view;
    /** @param {GameView | null} some */
    const types = (some) => some?.actions.some(({ id, checked }) => id === "type-moves" && checked);
    if (types(view) && !types(before)) {
      /** @type {HTMLElement | null} */ (this.screen.root.querySelector(".typed-move"))?.focus();
    } else if (board?.palette && board.palette !== before?.board?.palette) {
      /** @type {HTMLElement | null} */ (
        this.screen.root.querySelector(".palette button")
      )?.focus();
    } else if (!before || document.activeElement === document.body) {
      this.board.input.focus({ preventScroll: true });
    }
  }

  /** @param {GameView["clock"]} clock */
  #showClocks(clock) {
    this.clock.show(clock);
    this.seatClocks.splice(clock.seats.length).forEach((gone) => gone.stop());
    clock.seats.forEach(({ left, running }, seat) => {
      this.seatClocks[seat] ??= new Clock(this.screen.signal);
      this.seatClocks[seat].show({ ...clock, millis: 0, limit: left, running, over: false });
    });
  }

  #sayIfAway() {
    this.send({ type: "away", away: this.#readingRules || document.hidden });
  }

  /** @param {string} direction */
  #swipe(direction) {
    const action = this.view.actions.find(
      ({ id, argument }) => id === "move" && argument === direction,
    );
    if (action) this.perform(action);
    return Boolean(action);
  }
}
