// The pointer, the keys and the picture.

import assert from "node:assert/strict";
import { cellOf, nameOf } from "../../main/resources/org/gridhall/net/page/board/cells.js";
import { DESKTOP, PHONE } from "./browsers.js";
import { server, testOn, testOnBoth } from "./hall.js";

/** @import { Device } from "./browsers.js" */
/** @import { Company } from "./hall.js" */
/** @import { Visitor } from "./visitor.js" */

/** One mine touches b2, and another keeps the game from ending. */
const FIELD = "*..*\n....\n....\n...*";

/** @type {(company: Company, game: string, position: string, more?: Partial<Device>) => Promise<Visitor>} */
async function open(company, game, position, more) {
  const player = await company.visit(`${server.address}open?game=${game}`, more);
  await player.page.getByRole("textbox").fill(position);
  await player.click("Open");
  await player.ready();
  return player;
}

/** @param {Visitor} player */
const presses = ({ sent }) =>
  sent.filter(({ type }) => type === "press-cell").map(({ press, cell }) => `${press} ${cell}`);

/**
 * Waits until a layer's colour in the middle of a cell is dark, light or none.
 * @type {(player: Visitor, layer: string, cell: string, shade: "dark" | "light" | "none") => Promise<unknown>}
 */
async function seesShade(player, layer, cell, shade) {
  return player.page.waitForFunction(
    ({ x, y, layer, shade }) => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector(layer));
      const { left, top } = canvas.getBoundingClientRect();
      const [red, green, , alpha] =
        canvas.getContext("2d")?.getImageData(x - left, y - top, 1, 1).data ?? [];
      return { dark: alpha && green < 70, light: red > 200, none: !alpha }[shade];
    },
    { ...(await player.pixelsOf(cell)), layer, shade },
  );
}

testOnBoth("until a cell is chosen, a key only shows the cursor", async (company) => {
  const player = await company.visit();
  const { keyboard } = player.page;
  await player.start("Minesweeper", { Board: "Intermediate" });
  await keyboard.press("o");
  await player.seesCursor("a1");
  await keyboard.press("ArrowRight");
  await keyboard.press("Space");
  assert.deepEqual(await player.moves(1), ["b1"]);
});

testOnBoth("in flag mode a tap flags a covered cell, and chords on a number", async (company) => {
  const player = await open(company, "minesweeper", FIELD, { hasTouch: true });
  await player.press("b2");
  await player.moves(1);
  await player.click("Mark");
  await player.press("a1", "b2");
  assert.deepEqual(await player.moves(3), ["b2", "flag:a1", "chord:b2"]);
  await player.click("Mark");
  await player.hold("d4", () => player.moves(4));
  assert.equal((await player.moves(4))[3], "flag:d4");
});

testOn(
  DESKTOP,
  "each mouse button has its press, and leaving the board cancels",
  async (company) => {
    const player = await company.visit();
    const { mouse } = player.page;
    await player.start("Minesweeper", { Board: "Expert" });
    await player.press("b3");
    await player.moves(1);
    const { x, y } = await player.pixelsOf("b3");
    await player.hold("b3", () => mouse.click(x, y, { button: "right" }));
    await mouse.click(x, y, { button: "middle" });
    await player.hold("j9", () => mouse.move(1, 1));
    await mouse.click(x, y, { button: "right" });
    await player.page.keyboard.press("p");
    await player.sees(".cover", "Paused");
    assert.deepEqual(presses(player), ["primary b3", "both b3", "both b3", "secondary b3"]);
  },
);

testOnBoth(
  "a press follows the pointer, and opens the cell under it at release",
  async (company) => {
    const player = await open(company, "minesweeper", FIELD);
    await player.hold("a1", "b2");
    assert.deepEqual(await player.moves(1), ["b2"]);
    const held = player.sent.filter(({ type }) => type === "hold").map(({ cell }) => cell);
    assert.deepEqual(held, ["a1", "b2", null]);
    if (company.device === PHONE) return;

    const { mouse } = player.page;
    const [mine, safe] = [await player.pixelsOf("a1"), await player.pixelsOf("b1")];
    const edge = (mine.x + safe.x) / 2;
    await mouse.move(edge - 2, mine.y);
    await mouse.down();
    await mouse.move(edge + 3, mine.y);
    await mouse.up();
    assert.deepEqual(await player.moves(2), ["b2", "b1"]);
  },
);

testOn(DESKTOP, "keys act on the cell last clicked or pointed at", async (company) => {
  const player = await open(company, "takuzu", ".1.0/..0./.0../11.0");
  const { mouse, keyboard } = player.page;
  await player.press("c3");
  await player.moves(1);
  await mouse.move(1, 1);
  await keyboard.press("b");
  await player.moves(2);
  const { x, y } = await player.pixelsOf("a2");
  await mouse.move(x, y);
  await keyboard.press("r");
  await keyboard.press("ArrowDown");
  await keyboard.press("r");
  assert.deepEqual(await player.moves(4), ["red:c3", "blue:c3", "red:a2", "red:a3"]);
});

testOn(
  DESKTOP,
  "a small window fits a wide board, and a scroll zooms by its length",
  async (company) => {
    const player = await company.visit(server.address, { viewport: { width: 800, height: 600 } });
    const { page } = player;
    await player.start("Minesweeper", { Board: "Expert" });
    const input = page.locator(".board-input");
    const cell = () => input.evaluate((one) => parseFloat(one.style.getPropertyValue("--cell")));
    /** @type {(deltaY: number, times?: number) => Promise<number>} */
    const zoomed = async (deltaY, times = 1) => {
      for (let turn = 0; turn < times; turn++) {
        await input.dispatchEvent("wheel", { deltaY, ctrlKey: true });
      }
      return cell();
    };
    assert.equal(await page.locator(".scrolls").count(), 0);
    const fitted = await cell();
    assert.equal(await zoomed(-7, 20), Math.floor(fitted * 1.2 ** (140 / 80)));
    assert.equal(await zoomed(500), fitted);
    assert.ok((await zoomed(80)) < fitted);
  },
);

testOn(DESKTOP, "the keys play, speak and undo, and the picture follows", async (company) => {
  const player = await company.visit(server.address, { reducedMotion: "no-preference" });
  const { keyboard } = player.page;
  await player.start("Othello", { White: "Person" });
  await seesShade(player, ".board-tiles", "d4", "light");
  await seesShade(player, ".board-marks", "d3", "dark");
  for (const key of ["Right", "Right", "Right", "Down", "Down"])
    await keyboard.press(`Arrow${key}`);
  await player.seesCursor("d3");
  await keyboard.press("Enter");
  await player.sees("#played", "Black played d3.");
  await seesShade(player, ".board-tiles", "d4", "dark");
  await seesShade(player, ".board-marks", "f5", "none");
  await keyboard.press("ControlOrMeta+Z");
  await seesShade(player, ".board-tiles", "d4", "light");
  await keyboard.press("F2");
  await player.sees("dialog", /Alt\+N\s*New/);
});

testOn(DESKTOP, "a move takes its time, unless motion is reduced", async (company) => {
  const player = await company.visit(server.address, { reducedMotion: "no-preference" });
  await player.start("Othello", { White: "Person" });
  // Held at its start, a motion can be looked at however slow the machine is.
  await player.page.evaluate(() => void (performance.now = () => 0));
  await player.press("d3");
  await player.moves(1);
  await player.page.evaluate(() => new Promise(requestAnimationFrame));
  await seesShade(player, ".board-tiles", "d4", "light");
  await player.choose("Settings");
  await player.page.getByLabel("Reduce motion").check();
  await player.click("Close");
  await player.press("e3");
  await seesShade(player, ".board-tiles", "e3", "light");
});

testOnBoth(
  "a board of 100 × 100 scrolls, zooms and is hit where it is pressed",
  async (company) => {
    const player = await company.visit();
    const { page } = player;
    const { board } = await player.start("SameGame", {
      Board: "Custom",
      Width: "100",
      Height: "100",
    });
    const tiles = board?.drawing.tiles ?? [];
    const pair = tiles.findLastIndex((tile, index) => index % 100 > 0 && tile === tiles[index - 1]);
    const cell = nameOf({ x: pair % 100, y: Math.floor(pair / 100) });
    assert.ok(cellOf(cell).y > 95);
    await player.press(cell, cell);
    await player.moves(1);
    assert.deepEqual(presses(player), [`primary ${cell}`, `primary ${cell}`]);

    await player.click("Fit");
    await page.locator(".board-input:not(.scrolls)").waitFor();
    if (company.device === PHONE) {
      const touch = await player.touchscreen();
      await touch("touchStart", { x: 180, y: 300 }, { x: 210, y: 300 });
      await touch("touchMove", { x: 60, y: 300 }, { x: 330, y: 300 });
      await touch("touchEnd");
    } else await page.keyboard.press("+");
    await page.locator(".board-input.scrolls").waitFor();
    assert.equal(presses(player).length, 2);
  },
);

testOn(DESKTOP, "the patches that moves repaint add up to a fresh painting", async (company) => {
  const player = await company.visit(server.address, { reducedMotion: "no-preference" });
  const { page } = player;
  await player.start("Othello", { White: "Person" });
  const pixels = () =>
    page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector(".board-tiles"));
      const { data } =
        canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
      return Array.from(data?.filter((_, at) => at % 97 === 0) ?? []);
    });
  for (const [index, cell] of ["d3", "c3", "b3", "b2", "b1", "a1"].entries()) {
    await player.press(cell);
    await player.moves(index + 1);
  }
  // This ends the last move's motions.
  await page.evaluate(() => void (performance.now = () => Infinity));
  const patched = await pixels();
  await page.reload();
  await player.ready();
  const fresh = await pixels();
  assert.equal(patched.length, fresh.length);
  assert.equal(patched.filter((value, at) => Math.abs(value - fresh[at]) > 8).length, 0);
});
