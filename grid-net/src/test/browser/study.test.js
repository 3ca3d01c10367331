import assert from "node:assert/strict";
import { DESKTOP } from "./browsers.js";
import { server, testOn, testOnBoth } from "./hall.js";

/** @import { Company } from "./hall.js" */

const GAME = `[Event "Club"]\n[Black "Ann"]\n[White "Bob"]\n1. 11-15 {The best start.} 23-19 *`;
const PROBLEMS = `[Event "Shot"]\n[Result "0-1"]\n[FEN "W:W32,28,23,19:B20,11,9,5"]
1. 28-24 20x27 2. 19-15 0-1\n\n[Event "Lost"]\n[Result "1-0"]\n[FEN "B:W19:B11"]\n1-0`;

/** @type {(company: Company, text: string) => ReturnType<Company["visit"]>} */
async function openFile(company, text) {
  const reader = await company.visit(`${server.address}open`);
  await reader.page
    .locator("[type=file]")
    .setInputFiles({ name: "book.pdn", mimeType: "", buffer: Buffer.from(text) });
  return reader;
}

testOnBoth("a variation and its comment outlast a reload, and are exported", async (company) => {
  const reader = await openFile(company, GAME);
  await reader.click("Next move");
  await reader.sees(".notice", "The best start.");
  await reader.press("c6", "d5");
  await reader.sees(".variation", "22-18");
  await reader.click("Comment…");
  await reader.page.getByRole("textbox").fill("Or <i>this</i>.");
  await reader.click("Save");
  await reader.sees(".variation .comment", "Or <i>this</i>.");

  await reader.page.reload();
  await reader.sees(".variation .comment", "Or <i>this</i>.");
  const { contents } = await reader.download(() => reader.choose(/PDN/));
  assert.match(`${contents}`, /23-19\s\(1\.\.\. 22-18\s\{Or <i>this<\/i>\.\}\)/);
});

testOn(
  DESKTOP,
  "the engine follows the keys and the wheel, and a line is played",
  async (company) => {
    const reader = await company.visit();
    const { keyboard, mouse } = reader.page;
    await reader.setUp("Chomp", { Board: "5 × 3" });
    await reader.click("Study board");
    await reader.click("Engine");
    await reader.sees(".engine", "For First · Solved");
    await reader.page.locator(".engine .line").first().click();
    await reader.sees(".engine", "For Second · Solved");
    await reader.sees(".engine .line", /^\s*Loss/);
    await keyboard.press("ArrowLeft");
    await reader.sees(".engine .line", /^\s*Win/);
    const { x, y } = await reader.pixelsOf("b2");
    await mouse.move(x, y);
    await mouse.wheel(0, 100);
    await reader.until(({ list }) => list.current === 1);
  },
);

testOn(DESKTOP, "problems are solved by typed moves, refuted, and ticked off", async (company) => {
  const solver = await openFile(company, PROBLEMS);
  const { page } = solver;
  await solver.click(/^Open Shot/);
  await solver.sees(".headline", "White to move and win");
  await page.keyboard.press("t");
  /** @param {string} move */
  const type = async (move) => {
    await solver.until(({ board }) => board?.mayMove);
    await page.locator(".typed-move").fill(move);
    await page.keyboard.press("Enter");
    await solver.sees(".moves", move);
  };
  await type("28-24");
  await type("19-15");
  await solver.sees(".headline", "Solved");
  await solver.click("Next");
  await solver.sees(".place", "Problem 2 of 2");
  await type("11-15");
  await solver.sees(".notice", "19x10 wins");
  await page.goBack();
  await solver.sees("tbody", "✓ Shot");
});

testOnBoth("a puzzle is set up from the palette, and then explained", async (company) => {
  const solver = await company.visit();
  await solver.setUp("Takuzu", { Board: "4 × 4" });
  await solver.click("Set up a position");
  await solver.ready();
  await solver.press("a1", "b1");
  await solver.sees(".notice", "several solutions");
  await solver.click("Play it");
  assert.deepEqual(await solver.hint(), ["c1"]);
});
