// Every page against axe-core's rules, which include a contrast of 4.5:1, in both themes.

import assert from "node:assert/strict";
import axe from "axe-core";
import { DESKTOP, PHONE } from "./browsers.js";
import { server, testOn } from "./hall.js";

/** @import { Visitor } from "./visitor.js" */

const TWO_GAMES = "f5 d6 c3\nf5 f6 e6\n";

/** @type {[typeof DESKTOP, "light" | "dark"][]} */
const LOOKS = [
  [DESKTOP, "light"],
  [PHONE, "dark"],
];

for (const [device, colorScheme] of LOOKS) {
  testOn(device, `axe-core finds no fault in the ${colorScheme} theme`, async (company) => {
    const player = await company.visit(server.address, { colorScheme });
    /** @type {string[]} */
    const faults = [];
    /** @type {(selector: string, who?: Visitor) => Promise<void>} */
    const check = async (selector, { page } = player) => {
      await page.locator(selector).first().waitFor();
      if (!(await page.evaluate("Boolean(window.axe)"))) await page.evaluate(`${axe.source}; 0`);
      /** @type {axe.AxeResults} */
      const { violations, passes } = await page.evaluate("axe.run({ preload: false })");
      assert.ok(passes.length > 10);
      for (const { id, nodes } of violations)
        faults.push(`${selector}: ${id} at ${nodes[0].target} ${nodes[0].any[0]?.message ?? ""}`);
    };
    /** @type {(path: string, selector: string) => Promise<void>} */
    const visit = (path, selector) =>
      player.page.goto(server.address + path).then(() => check(selector));

    await check(".cards");
    await player.setUp("Othello", { Clock: "3+2" });
    await check(".setup");
    await player.click("Start");
    await player.hint();
    await check(".notice.hint");
    await player.press("d3");
    await player.moves(2);
    await player.click("Menu");
    await check(".menu");
    await player.page.keyboard.press("Escape");
    await player.click("Resign…");
    await check("dialog");
    await player.click("Resign");
    await player.click("Review the game");
    await check(".study");
    await visit("history/othello", ".entries li");
    await visit("daily", ".days");
    await visit("rules/takuzu", ".rules");
    await visit("settings", ".toggle");
    await visit("open", ".drop-zone");
    await player.page.locator("textarea").fill(TWO_GAMES);
    await player.click("Open");
    await check(".game-list");
    await visit("r/none", ".message");
    await player.page.goto(server.address);
    await player.start("Minesweeper");
    await check(".solo");
    await player.click("Games");
    const link = await player.invite("Chomp", "Ada");
    await check(".copy-field");
    await check("dialog", await company.visit(link, { colorScheme }));
    assert.deepEqual(faults, []);
  });
}
