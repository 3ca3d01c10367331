// Times a press until its board is painted, in Chromium on loopback. It needs the built program.
// The arguments are games' ids, and a number of presses for each board.

import { nameOf } from "../../main/resources/org/gridhall/net/page/board/cells.js";
import { patched } from "../../main/resources/org/gridhall/net/page/play/patch.js";
import { DESKTOP, launchChromium } from "./browsers.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/** @import { Page } from "playwright-core" */
/** @import { BoardView, GameView } from "../../main/resources/org/gridhall/net/page/models.js" */
/** @typedef {{pressed: number, messages: Promise<{data: string, painted: number}>[]}} Log */
/** @typedef {(board: BoardView, player: Visitor) => string | undefined | Promise<string>} Chooser */

const WARM_UP = 20;
const LARGEST = { Board: "Custom", Width: "100", Height: "100" };
const words = process.argv.slice(2);
const count = Number(words.find(Number) ?? 300);
const wanted = words.filter((word) => !Number(word));

/** @type {(board: BoardView, fits: (name: string, index: number) => unknown) => string | undefined} */
function lastCell({ drawing: { tiles, sprites, width } }, fits) {
  const at = tiles.findLastIndex((tile, index) => fits(sprites[tile].name, index));
  return at < 0 ? undefined : nameOf({ x: at % width, y: Math.floor(at / width) });
}

/** @type {Chooser} */
const marked = ({ marks }) => (marks.target ?? marks.movable ?? marks.legal)?.[0];

/** @type {(board: BoardView, player: Visitor) => Promise<string>} */
async function hinted({ marks, path }, player) {
  if (!marks.suggestion) await player.page.keyboard.press("h");
  const { board } = await player.until((view) => view.board?.marks.suggestion);
  return board?.marks.suggestion?.at(path.length > 0 ? -1 : 0) ?? "";
}

/** @type {Chooser} */
function paired(board) {
  const { tiles, sprites, width, height } = board.drawing;
  const pairs = (/** @type {number} */ at) =>
    (at % width > 0 && tiles[at] === tiles[at - 1]) ||
    (at < width * (height - 1) && tiles[at] === tiles[at + width]);
  return lastCell(
    board,
    (name, at) => sprites[tiles[at]].ops.length > 0 && name !== "empty" && pairs(at),
  );
}

/** @type {Chooser} */
const bite = (board) => lastCell(board, (name) => name !== "eaten");

/** @type {[id: string, name: string, fields: Record<string, string>, choose: Chooser][]} */
const BOARDS = [
  ["checkers", "Checkers", { White: "Person" }, marked],
  ["chomp", "Chomp", { Second: "Person" }, bite],
  ["minesweeper", "Minesweeper", { Board: "Expert" }, hinted],
  ["minesweeper", "Minesweeper", { ...LARGEST, Mines: "1800" }, hinted],
  ["noahsark", "Noah's Ark", {}, hinted],
  ["othello", "Othello", { White: "Person" }, marked],
  ["othello", "Othello", { ...LARGEST, White: "Person" }, marked],
  ["samegame", "SameGame", {}, paired],
  ["samegame", "SameGame", LARGEST, paired],
  ["takuzu", "Takuzu", {}, (board) => lastCell(board, (name) => !/given|locked/.test(name))],
];

/** Runs in the page: notes when a button last went down, and when each message's frame was done. */
function keepLog() {
  /** @type {Log} */
  const log = { pressed: 0, messages: [] };
  addEventListener("pointerdown", ({ timeStamp }) => (log.pressed = timeStamp), true);
  class Watched extends WebSocket {
    /** @param {string} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        // A task that is posted from a frame's callback runs once the frame has been painted.
        const painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        log.messages.push(painted.then(() => ({ data, painted: performance.now() })));
      });
    }
  }
  Object.assign(window, { log, WebSocket: Watched });
}

/** A cell that merely shows as held down or pointed at is no answer yet. @param {GameView} view */
const progress = ({ moves, headline, board }) =>
  `${[moves.length, headline, board?.path, board?.marks.armed]}`;

/** @type {(player: Visitor, view: GameView, cell: string) => Promise<number>} */
async function time(player, view, cell) {
  const takeLog = () =>
    player.page.evaluate(async () => {
      const { pressed, messages } = /** @type {Log} */ (Reflect.get(window, "log"));
      return { pressed, messages: await Promise.all(messages.splice(0)) };
    });
  // A board turns to the next player only once its tiles have settled.
  await player.page.waitForSelector(view.board?.turned ? ".board.turned" : ".board:not(.turned)");
  const { x, y } = await player.pixelsOf(cell);
  await player.page.mouse.move(x, y);
  await takeLog();
  const before = await player.until(() => true);
  await player.page.mouse.down();
  await player.page.mouse.up();
  await player.until((now) => progress(now) !== progress(view));
  for (let now = before; ;) {
    const { pressed, messages } = await takeLog();
    for (const { data, painted } of messages) {
      const message = JSON.parse(data);
      now = message.view ?? (message.patch ? patched(now, message.patch) : now);
      if (progress(now) !== progress(view)) return painted - pressed;
    }
  }
}

/** @type {(name: string, board: string, millis: number[]) => void} */
function report(name, board, millis) {
  const sorted = millis.toSorted((one, other) => one - other);
  const at = (/** @type {number} */ part) =>
    sorted[Math.ceil(sorted.length * part) - 1].toFixed(1).padStart(8);
  console.log(name.padEnd(13) + board.padEnd(10) + at(0.5) + at(0.99));
}

/**
 * What Chromium takes by itself: a square that changes colour when the button is released.
 * @type {(page: Page) => Promise<number[]>}
 */
async function baseline(page) {
  await page.setContent('<div style="width: 60px; height: 60px"></div>');
  await page.evaluate(() => {
    const { style } = /** @type {HTMLElement} */ (document.querySelector("div"));
    let pressed = 0;
    addEventListener("pointerdown", ({ timeStamp }) => (pressed = timeStamp));
    addEventListener("pointerup", () => {
      style.background = style.background === "red" ? "blue" : "red";
      const painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      Object.assign(window, { taken: painted.then(() => performance.now() - pressed) });
    });
  });
  const millis = [];
  while (millis.length < WARM_UP + count) {
    await page.mouse.down();
    await page.mouse.up();
    millis.push(await page.evaluate(() => Reflect.get(window, "taken")));
  }
  await page.close();
  return millis.slice(WARM_UP);
}

const server = new Server();
const browser = await launchChromium();
try {
  await server.start();
  console.log(`game         board       median    99th   (ms, ${count} presses)`);
  report("Chromium", "a square", await baseline(await browser.newPage(DESKTOP)));
  const all = [];
  for (const [id, name, fields, choose] of BOARDS) {
    if (wanted.length > 0 && !wanted.includes(id)) continue;
    const millis = [];
    let size = "";
    while (millis.length < WARM_UP + count) {
      const player = new Visitor(await browser.newPage(DESKTOP), false);
      await player.page.addInitScript(keepLog);
      await player.page.goto(server.address);
      await player.start(name, fields);
      while (millis.length < WARM_UP + count) {
        const view = await player.until(({ facts }) => facts.over || Reflect.get(facts, "mayMove"));
        if (view.facts.over || Reflect.get(view.facts, "stuck") || !view.board) break;
        size = `${view.board.drawing.width} × ${view.board.drawing.height}`;
        const cell = await choose(view.board, player);
        if (!cell) throw new Error(`No cell to press in ${name}.`);
        millis.push(await time(player, view, cell));
      }
      await player.page.close();
    }
    report(id, size, millis.slice(WARM_UP));
    all.push(...millis.slice(WARM_UP));
  }
  report("all", "", all);
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
