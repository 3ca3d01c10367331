// The screens around a game, and their addresses.

import assert from "node:assert/strict";
import { DESKTOP, PHONE } from "./browsers.js";
import { server, testOn, testOnBoth } from "./hall.js";
import { Server } from "./server.js";

testOnBoth("untouched options follow a custom size", async (company) => {
  const player = await company.visit();
  const { page } = player;
  for (const [game, side] of [
    ["Noah's Ark", "4"],
    ["Minesweeper", "3"],
    ["SameGame", "2"],
  ]) {
    const { board } = await player.start(game, { Board: "Custom", Width: side, Height: side });
    assert.equal(board?.drawing.tiles.length, Number(side) ** 2);
    await player.click("Games");
  }
  await player.setUp("Minesweeper", { Board: "Beginner" });
  await player.fill({ Board: "Custom", Width: "30", Height: "30" });
  assert.ok(Number(await page.getByRole("textbox", { name: "Mines" }).inputValue()) > 90);
  await player.fill({ Mines: "9999" });
  await player.sees("[role=alert]", /mines/i);
});

testOnBoth("a puzzle that is easier than was asked for says so", async (company) => {
  const player = await company.visit();
  await player.start("Takuzu", { Board: "4 × 4", Logic: "Hard" });
  await player.sees(".notice", "You chose Hard");
});

testOnBoth(
  "New, and Play from the front page, leave the last game in the history",
  async (company) => {
    const player = await company.visit();
    const moveAndCount = async () => {
      await player.moves(0);
      await player.press("d3");
      await player.moves(2);
    };
    await player.start("Othello");
    await moveAndCount();
    await player.click("Resign…");
    await player.click("Resign");
    await player.click("Rematch");
    await player.moves(1);
    await player.click("Games");
    await player.start("Othello", { Black: "Person", White: "Computer, easy" });
    await moveAndCount();
    const left = player.page.url();
    await player.click("New");
    await moveAndCount();
    assert.notEqual(player.page.url(), left);
    const lines = await player.history(3);
    assert.equal(lines.filter((line) => /Lost/.test(line)).length, 1);
    assert.ok(lines.filter((line) => /Unfinished/.test(line)).length >= 2);
    await player.page.goto(left);
    assert.equal((await player.moves(2))[0], "d3");
  },
);

testOnBoth("every screen has an address, which Back and a reload return to", async (company) => {
  const player = await company.visit();
  const { page } = player;
  await player.setUp("Takuzu");
  await player.click("Rules");
  await page.locator(".rules svg").first().waitFor();
  await page.reload();
  await page.locator(".rules svg").first().waitFor();
  await page.goBack();
  await player.click("Daily puzzle");
  await player.sees(".subtitle", "Daily puzzle");
  await player.hint();
  await player.click(/^Play the hint/);
  const played = await player.moves(1);
  await page.reload();
  assert.deepEqual(await player.moves(1), played);
  await page.goBack();
  await player.click("Daily puzzle");
  assert.deepEqual(await player.moves(1), played);
  await player.click("Games");
  await player.click("Continue Takuzu");
  assert.deepEqual(await player.moves(1), played);

  const stranger = await company.visit(page.url());
  await stranger.sees(".message", "not here");
  await stranger.page.goto(`${server.address}r/${"0".repeat(32)}`);
  await stranger.sees(".message", /no such room|expired/i);
});

testOn(PHONE, "the manifest and all else come from the hall itself", async (company) => {
  const { page } = await company.visit(`${server.address}history/othello`);
  await page.locator(".message").waitFor();
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(manifest.startUrl, server.address);
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.ok(loaded.some((address) => address.endsWith("lit-html.js")));
  assert.deepEqual(
    loaded.filter((address) => !address.startsWith(server.address)),
    [],
  );
});

testOn(PHONE, "settings and a game's preferences are kept", async (company) => {
  const player = await company.visit(server.address, { colorScheme: "dark" });
  const { page } = player;
  const scheme = () => page.evaluate(() => document.documentElement.style.colorScheme);
  await player.start("Checkers");
  await player.choose("Square numbers");
  await page
    .locator(".menu [aria-pressed=true]", { hasText: "Square numbers" })
    .waitFor({ state: "attached" });
  await page.reload();
  await page
    .locator(".menu [aria-pressed=true]", { hasText: "Square numbers" })
    .waitFor({ state: "attached" });
  assert.equal(await scheme(), "dark");
  await player.choose("Settings");
  await Promise.all([page.waitForResponse("**/settings"), player.fill({ Theme: "Light" })]);
  await Promise.all([
    page.waitForResponse("**/settings"),
    player.fill({ "Interface size": "125%" }),
  ]);
  await page.reload();
  await player.ready();
  assert.equal(await scheme(), "light");
  assert.equal(
    await page.evaluate(() => getComputedStyle(document.documentElement).fontSize),
    "20px",
  );
});

testOn(PHONE, "a match names each total, and its games make a chart", async (company) => {
  const player = await company.visit();
  await player.start("Chomp", { Board: "5 × 3", Name: "Ada", Match: "To 3" });
  for (const total of [1, 2]) {
    await player.until(({ board }) => board?.mayMove);
    await player.click("Resign…");
    await player.click("Resign");
    await player.sees(".player:has-text('Computer')", `Match: ${total} of 3`);
    await player.click("Next game");
    await player.sees(".gauges", `Game ${total + 1}`);
  }
  await player.sees(".player:has-text('Ada')", "Match: 0 of 3");
  await player.history(2);
  await player.sees(".totals", /Played\s*2/);
  assert.equal(await player.page.locator(".chart circle").count(), 2);
});

testOnBoth("a file of many games is searched and sorted, and one is reviewed", async (company) => {
  const games = Array.from({ length: 60 }, (_, index) => {
    const black = index === 57 ? "Zoë <i>" : `Player ${index + 10}`;
    return `[Black "${black}"]\n[White "Ben"]\n[Result "0-1"]\n1. 11-15 24-19 2. 15x24 28x19 0-1\n`;
  });
  const reader = await company.visit(`${server.address}open`);
  const { page } = reader;
  /** @type {(name: string, text: string) => Promise<void>} */
  const choose = (name, text) =>
    page.locator("[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(text) });
  await choose("notes.txt", "Buy milk.");
  await reader.sees("dialog", "That cannot be opened");
  await reader.click("OK");
  await choose("club night.pdn", games.join("\n"));
  await reader.click("Next");
  await reader.sees(".pages", "51–60");
  await reader.click("Players");
  await reader.sees(".pages", "1–50");
  await reader.click("Players");
  await reader.sees("tbody tr:first-child", "Zoë <i>");
  await page.getByRole("searchbox").pressSequentially("zoë");
  await reader.sees(".subtitle", "1 of 60 games");
  await reader.click(/^Open /);

  await reader.moves(4);
  await reader.click("24-19");
  await reader.sees(".place", "Move 1 of 2");
  await reader.click("Next move");
  await reader.sees(".place", "Move 2 of 2");
  await page.locator(".plot").click({ position: { x: 5, y: 5 } });
  await reader.sees(".place", "Start");
  await page.locator(".plot polyline[points*=' ']").waitFor({ state: "attached" });
  const { contents } = await reader.download(() => reader.choose(/PDN/));
  assert.match(`${contents}`, /Zoë <i>.*28x19/s);
  await page.goBack();
  await reader.sees(".subtitle", "1 of 60 games");
});

testOn(DESKTOP, "a puzzle is shared as a code, saved as pictures, and printed", async (company) => {
  const player = await company.visit(server.address, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page } = player;
  const { board } = await player.start("Takuzu", { Board: "4 × 4" });
  const svg = await player.download(() => player.choose("Picture as SVG…"));
  assert.match(`${svg.contents}`, /^<svg/);
  const png = await player.download(() => player.choose("Picture as PNG…"));
  assert.equal(png.name, "takuzu.png");
  assert.ok(png.contents.includes("PNG") && png.contents.readUInt32BE(16) > 4 * 96);

  await player.choose("Printable sheet…");
  await player.click("Print");
  const figures = page.frameLocator("iframe").locator("body > figure");
  await figures.nth(5).waitFor({ state: "attached" });
  assert.equal(
    await figures.first().evaluate((one) => getComputedStyle(one).display),
    "inline-block",
  );

  await player.choose("Copy share code");
  await player.sees("#toast", "on the clipboard");
  const friend = await company.visit(`${server.address}open`);
  await friend.page
    .getByRole("textbox")
    .fill(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.click("Open");
  assert.deepEqual((await friend.ready()).board?.drawing, board?.drawing);
});

testOn(
  DESKTOP,
  "only the printed address opens the data folder's profile",
  async (company, context) => {
    const hall = new Server(null);
    context.after(() => hall.remove());
    await hall.start();
    const owner = await company.visit(hall.printed);
    await owner.start("Othello");
    await owner.press("d3");
    await owner.moves(2);

    const other = await company.visit(hall.address);
    await other.sees(".cards", "Othello");
    assert.equal(await other.button("Continue Othello").count(), 0);
    await other.start("Chomp");
    await other.press("b2");
    await other.moves(2);
    await hall.stop();
    const history = hall.run("history");
    assert.match(history, /othello/i);
    assert.doesNotMatch(history, /chomp/i);
  },
);
