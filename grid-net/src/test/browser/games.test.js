// A whole game of each of the seven, on the board, with its result in the history.

import assert from "node:assert/strict";
import { CHECKERS, route } from "./checkers.js";
import { testOnBoth } from "./hall.js";

/** @import { GameView } from "../../main/resources/org/gridhall/net/page/models.js" */
/** @import { Visitor } from "./visitor.js" */

/**
 * @typedef {object} Plan
 * @property {Record<string, string>} fields
 * @property {(player: Visitor, view: GameView) => Promise<unknown>} move
 * @property {RegExp} result
 */

const SMALL = { Board: "Custom", Width: "4", Height: "3" };

/** @type {Record<string, Plan>} */
const PLANS = {
  Checkers: {
    fields: { Name: "Ada", White: "Person" },
    move: (player, { moves }) => {
      const cells = route(moves.length);
      const drags = moves.length % 3 === 0 && cells.length === 2;
      return drags ? player.hold(cells[0], cells[1]) : player.press(...cells);
    },
    result: /Won by Ada/,
  },
  Chomp: {
    fields: { Board: "5 × 3" },
    // The second bite is of the poison, which may want a second press.
    move: (player, { moves }) => player.press(...(moves.length === 0 ? ["e3"] : ["a1", "a1"])),
    result: /Lost/,
  },
  Minesweeper: {
    fields: { Board: "Custom", Width: "5", Height: "5", Mines: "4" },
    move: async (player, { moves }) => {
      if (moves.length === 0) return player.press("c3");
      await player.hint();
      return player.click(/^Play the hint/);
    },
    result: /Won/,
  },
  "Noah's Ark": {
    fields: SMALL,
    move: async (player) => player.press(...(await player.hint())),
    result: /Won/,
  },
  Othello: {
    fields: { Board: "6 × 6", Name: "Ada", White: "Person" },
    move: (player, { board }) => player.press(board?.marks.legal?.[0] ?? ""),
    result: /Won by|Drawn/,
  },
  SameGame: {
    fields: SMALL,
    move: async (player) => {
      const [cell] = await player.hint();
      return player.press(cell, cell);
    },
    result: /Won|Lost/,
  },
  Takuzu: {
    fields: { Board: "4 × 4" },
    move: async (player) => {
      const [cell] = await player.hint();
      const isRed = await player.button(/Red$/).isVisible();
      return isRed ? player.press(cell) : player.click(/^Play the hint/);
    },
    result: /Won/,
  },
};

for (const [game, { fields, move, result }] of Object.entries(PLANS)) {
  testOnBoth(`${game} is played to its end on a board that never moves`, async (company) => {
    const player = await company.visit();
    let view = await player.start(game, fields);
    const place = () => player.page.locator(".board-grid").boundingBox();
    const first = await place();
    while (!view.facts.over) {
      const before = view.moves.length;
      await move(player, view);
      view = await player.until(
        ({ moves, board, facts }) => moves.length > before && (board?.mayMove || facts.over),
      );
      await player.moves(view.moves.length);
      assert.deepEqual(await place(), first);
    }
    if (game === "Checkers") assert.deepEqual(await player.moves(CHECKERS.length), CHECKERS);
    await player.sees(".headline", view.headline);

    const [line, ...others] = await player.history();
    assert.match(line, result);
    assert.deepEqual(others, []);
    await player.click("Review");
    await player.page.locator(".study .plot").waitFor();
    await player.moves(view.moves.length);
  });
}
