// The board as a screen reader has it: keys go in, and only the accessibility tree comes out.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PATIENCE_MILLIS } from "./browsers.js";
import { testOn } from "./hall.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{rows: string[][], focus: string | undefined, announced: string}} Heard */

const SIZE = 4;
const POLL_MILLIS = 20;

/**
 * Returns the names of the grid's cells, the one that has the focus, and the live regions' text.
 * @param {Page} page
 * @returns {Promise<Heard>}
 */
async function listen(page) {
  const browser = await page.context().newCDPSession(page);
  const { nodes } = await browser.send("Accessibility.getFullAXTree");
  await browser.detach();
  /** @typedef {(typeof nodes)[number]} Node */
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  /** @type {(node: Node | undefined, role: string) => Node[]} */
  const within = (node, role) =>
    node?.role?.value === role
      ? [node]
      : (node?.childIds ?? []).flatMap((id) => within(byId.get(id), role));
  /** @type {(node: Node | undefined, name: string) => Node["value"]} */
  const property = (node, name) => node?.properties?.find((one) => one.name === name)?.value;
  /** @param {Node} node */
  const nameOf = (node) => `${node.name?.value}`;
  const grid = nodes.find((node) => node.role?.value === "grid");
  const active = property(grid, "activedescendant")?.relatedNodes?.[0].backendDOMNodeId;
  const focus = nodes.find((node) => active && node.backendDOMNodeId === active);
  return {
    rows: within(grid, "row").map((row) => within(row, "gridcell").map(nameOf)),
    focus: focus && property(grid, "focused")?.value ? nameOf(focus) : undefined,
    announced: nodes
      .filter((node) => ["polite", "assertive"].includes(property(node, "live")?.value))
      .flatMap((node) => within(node, "StaticText").map(nameOf))
      .join(""),
  };
}

/** @type {(page: Page, holds: (heard: Heard) => unknown) => Promise<Heard>} */
async function hears(page, holds) {
  const deadline = Date.now() + PATIENCE_MILLIS;
  for (;;) {
    const heard = await listen(page);
    if (holds(heard)) return heard;
    assert.ok(Date.now() < deadline, `Never ${holds}: ${JSON.stringify(heard)}`);
    await sleep(POLL_MILLIS);
  }
}

/**
 * Fills a Takuzu's empty cells, by trying every full row.
 * @type {(given: (string | undefined)[][], above?: string[]) => string[] | undefined}
 */
function solve(given, above = []) {
  const fair = ["rrbb", "rbrb", "rbbr", "brrb", "brbr", "bbrr"];
  if (above.length === SIZE) {
    const columns = above.map((_, x) => above.map((row) => row[x]).join(""));
    const isRight = new Set(columns).size === SIZE && columns.every((one) => fair.includes(one));
    return isRight ? above : undefined;
  }
  return fair
    .filter((row) => !above.includes(row))
    .filter((row) => given[above.length].every((colour, x) => !colour || colour === row[x]))
    .map((row) => solve(given, [...above, row]))
    .find(Boolean);
}

/** Returns "r" or "b", if a cell's name has a colour. @param {string | undefined} name */
const colourIn = (name) => /\b(red|blue)\b/.exec(name ?? "")?.[1][0];

testOn(DESKTOP, "a Takuzu is solved by keyboard from the accessibility tree", async (company) => {
  const player = await company.visit();
  const { page } = player;
  const { keyboard } = page;
  await player.start("Takuzu", { Board: "4 × 4" });
  const start = await hears(page, ({ rows }) => rows.length === SIZE);
  const solution = solve(start.rows.map((row) => row.map(colourIn)));
  assert.ok(solution);

  await keyboard.press("h");
  const { notice } = await player.until((view) => view.notice.kind === "hint" && view.notice.text);
  // The tree may have a sentence in pieces, without the spaces between them.
  const letters = (/** @type {string} */ text) => text.replace(/\s/g, "");
  await hears(page, ({ announced }) => letters(announced).includes(letters(notice.text)));

  for (const [y, row] of start.rows.entries()) {
    if (y > 0) await keyboard.press("ArrowDown");
    for (const [x, name] of row.entries()) {
      await keyboard.press(x === 0 ? "Home" : "ArrowRight");
      await hears(page, ({ focus }) => focus === name);
      if (colourIn(name)) continue;
      const cell = "abcd"[x] + (y + 1);
      const move = `${solution[y][x] === "r" ? "red" : "blue"}:${cell}`;
      await keyboard.press(solution[y][x]);
      const { rows } = await hears(page, ({ announced }) => announced.includes(move));
      assert.ok(rows[y][x].startsWith(`${cell}, `));
      assert.equal(colourIn(rows[y][x]), solution[y][x]);
      if (rows.flat().every(colourIn)) {
        return hears(page, ({ announced }) => announced.includes("Congratulations"));
      }
    }
  }
  assert.fail("The grid is not full.");
});

testOn(DESKTOP, "of a large board, the cells about the cursor are named", async (company) => {
  const player = await company.visit();
  const { page } = player;
  await player.start("Chomp", { Board: "Custom", Width: "100", Height: "100" });
  for (const key of ["End", ...Array(5).fill("PageDown")]) await page.keyboard.press(key);
  const { rows } = await hears(page, ({ focus }) => focus?.startsWith("cv51, "));
  assert.deepEqual([rows.length, rows[0].length], [30, 30]);
  assert.equal(await page.getByRole("grid").getAttribute("aria-rowcount"), "100");
  const cell = page.getByRole("gridcell", { name: "cv51" });
  assert.equal(await cell.getAttribute("aria-colindex"), "100");
  assert.equal(await cell.locator("..").getAttribute("aria-rowindex"), "51");
});
