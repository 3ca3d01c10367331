// The examples with other shapes of cells, secrets and more seats, each played to its end.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { cellOf, nameOf } from "../../main/resources/org/gridhall/net/page/board/cells.js";
import { DESKTOP } from "./browsers.js";
import { testOn, testOnBoth } from "./hall.js";
import { Server } from "./server.js";

/** @import { Visitor } from "./visitor.js" */

const JARS = new URL("../../../../launcher/target/gridhall/examples/", import.meta.url);
const NAMES = ["hex", "dots-and-boxes", "battleship", "trails", "nonogram", "sokoban", "sudoku"];
const server = new Server(
  NAMES.map((name) => `--plugin=${fileURLToPath(new URL(`${name}.jar`, JARS))}`),
);

before(() => server.start());
after(() => server.remove());

/**
 * Plays a move at each point, given in cells from the board's top left corner.
 * @type {(player: Visitor, ...points: number[][]) => Promise<void>}
 */
async function playAt(player, ...points) {
  for (const [index, [x, y]] of points.entries()) {
    await player.pressPoint({ x: x - 0.5, y: y - 0.5 });
    await player.moves(index + 1);
  }
}

/** @type {(player: Visitor, keys: string) => Promise<void>} */
async function type({ page }, keys) {
  for (const key of keys.split(" "))
    await page.keyboard.press(key === "Space" ? key : `Arrow${key}`);
}

testOnBoth("a hexagon is hit near its point, and steered to by arrows", async (company) => {
  const player = await company.visit(server.address);
  await player.start("Hex", { Size: "3", Blue: "Person" });
  // The bottom point of c1 is at 2.5, 1.155, between b2 and c2.
  await playAt(player, [2.5, 1.1], [2.56, 1.2], [2, 1.44], [0.5, 0.58]);
  await type(player, "Down Down Space");
  assert.deepEqual(await player.moves(5), ["c1", "c2", "b2", "a1", "a3"]);
  await player.until(({ facts }) => facts.over);
});

testOnBoth("an edge is hit up to the box beside it", async (company) => {
  const player = await company.visit(server.address);
  await player.start("Dots and Boxes", { "Boxes a side": "2", Blue: "Person" });
  const edges = "b1 d1 a2 c2 e2 b3 d3 a4 c4 e4 b5 d5".split(" ");
  // This is just inside a box, and plays nothing.
  await player.pressPoint({ x: 2, y: 0.05 });
  await playAt(player, ...edges.map(cellOf).map(({ x, y }) => [0.45 + 0.75 * x, 0.45 + 0.75 * y]));
  assert.deepEqual(await player.moves(edges.length), edges);
  await player.until(({ facts }) => facts.over);
});

testOn(
  DESKTOP,
  "the cursor steps over a hole, and the computer's fleet is secret",
  async (company) => {
    const player = await company.visit(server.address);
    await player.start("Battleship", { East: "Computer, easy" });
    await type(player, "Right ".repeat(8).trim());
    await player.seesCursor("j1");
    for (const [index, ship] of ["a1-d1", "a3-c3", "h2-h4", "e7-e8"].entries()) {
      await player.moves(index);
      await player.press(...ship.split("-"));
    }
    assert.deepEqual((await player.moves(8)).slice(4), ["?", "?", "?", "?"]);
    await playToTheEnd(player, (turn) => nameOf({ x: 9 + (turn % 8), y: Math.floor(turn / 8) }));
  },
);

testOn(DESKTOP, "two people and two computers play a game for four", async (company) => {
  const player = await company.visit(server.address);
  await player.start("Trails", {
    Size: "6",
    Blue: "Computer, easy",
    Yellow: "Person",
    Green: "Computer, easy",
  });
  const { moves } = await playToTheEnd(player, (_, legal) => legal[0]);
  assert.equal(new Set(moves.map(({ seat }) => seat)).size, 4);
});

testOnBoth("a nonogram is filled beside its clues", async (company) => {
  const player = await company.visit(server.address);
  await player.start("Nonogram");
  await player.press(..."b1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 b4 c4 d4 c5".split(" "));
  await player.until(({ facts }) => facts.over);
});

testOnBoth(
  "a drag paints each cell that it passes, and one undo takes all back",
  async (company) => {
    const player = await company.visit(server.address);
    await player.start("Nonogram");
    await player.press("b1");
    await player.hold("a2", "e2");
    const row = ["a2", "b2", "c2", "d2", "e2"].map((cell) => `fill:${cell}`);
    assert.deepEqual(await player.moves(6), ["fill:b1", ...row]);
    await player.click("Undo");
    await player.moves(1);
  },
);

testOnBoth("a pencil mark shows on the board, and is no move", async (company) => {
  const player = await company.visit(server.address);
  const { board } = await player.start("Sudoku 4×4");
  await player.click("Pencil");
  await player.page.getByRole("button", { name: "Pencil", pressed: true }).waitFor();
  await player.press(...(await player.hint()));
  await player.page.locator(".palette button").first().click();
  const { moves } = await player.until(
    (view) => !isDeepStrictEqual(view.board?.drawing, board?.drawing),
  );
  assert.deepEqual(moves, []);
});

testOn(DESKTOP, "Sokoban is won by arrows", async (company) => {
  const player = await company.visit(server.address);
  await player.start("Sokoban");
  for (const [index, key] of "Down Right Right Right Up Up Left Left Down Left Down Right"
    .split(" ")
    .entries()) {
    await player.moves(index);
    await type(player, key);
  }
  await player.until(({ facts }) => facts.over);
});

/**
 * @param {Visitor} player
 * @param {(turn: number, legal: string[]) => string} choose
 */
async function playToTheEnd(player, choose) {
  for (let turn = 0, played = -1; ; turn++) {
    const view = await player.until(
      ({ facts, board, moves }) => facts.over || (board?.mayMove && moves.length > played),
    );
    if (view.facts.over) return view;
    played = view.moves.length;
    await player.press(choose(turn, view.board?.marks.legal ?? []));
  }
}
