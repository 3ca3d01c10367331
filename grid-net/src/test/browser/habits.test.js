// What a regular player comes back for: lessons, trials, clocks, dailies, replays and targets.

import assert from "node:assert/strict";
import { DESKTOP, PHONE } from "./browsers.js";
import { server, testOn } from "./hall.js";

/** @import { Visitor } from "./visitor.js" */

/** @param {Visitor} player */
async function followHints(player) {
  let view = await player.ready();
  while (!view.facts.over) {
    const before = view.moves.length;
    await player.hint();
    await player.click(/^Play the hint/);
    view = await player.until(
      ({ moves, board, facts }) => moves.length > before && (board?.mayMove || facts.over),
    );
  }
  return view;
}

testOn(PHONE, "a newcomer is led through the tutorial into a real game", async (company) => {
  const player = await company.visit();
  await player.setUp("Takuzu");
  await player.click(/Learn it in a minute/);
  await player.sees(".notice", /./);
  assert.ok((await followHints(player)).won);
  await player.click("Play a real game");
  await player.until(({ board }) => board?.drawing.width === 6);
  await player.choose("Change options…");
  await player.page.locator(".other-ways summary").tap();
  await player.sees(".lessons", "✓");
  assert.equal(await player.page.locator(".tutorial").count(), 0);
});

testOn(DESKTOP, "a named cell lights up, and a trial is dropped whole", async (company) => {
  const player = await company.visit();
  await player.start("Takuzu");
  await player.click("Suppose…");
  await player.hint();
  const name = player.page.locator(".cell-name").first();
  await name.hover();
  const { board } = await player.until((view) => view.board?.marks.named);
  assert.deepEqual(board?.marks.named, [await name.innerText()]);
  await player.click(/^Play the hint/);
  await player.moves(1);
  await player.click("Drop all");
  await player.moves(0);
});

testOn(PHONE, "a room's clocks run on through a reload", async (company) => {
  const host = await company.visit();
  await host.setUp("Othello", { Clock: "3+2" });
  await host.click("Play a friend");
  const guest = await company.visit(
    await host.page.getByLabel("The link for your friend").inputValue(),
  );
  await guest.join("Ben");
  await host.press("d3");
  await host.sees(".player:first-child .clock", "3:02");
  await guest.sees(".player:last-child .clock.running", "2:58");
  await guest.page.reload();
  const { clock } = await guest.ready();
  assert.ok(clock.seats[1].running && clock.seats[1].left <= 178_000);
});

testOn(DESKTOP, "a daily problem is ticked, copied and caught up", async (company) => {
  const player = await company.visit(server.address, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await player.click(/Chomp, Today: not solved/);
  await player.sees(".notice", "You can force a win");
  await followHints(player);
  await player.click("Copy the result");
  await player.sees("#toast", "on the clipboard");
  assert.match(
    await player.page.evaluate(() => navigator.clipboard.readText()),
    /^Gridhall Chomp, daily [\d-]+ · found the win/,
  );
  await player.click("Games");
  await player.button(/Chomp, Today: solved/).waitFor();
  await player.click("1 day in a row");
  await player.page.locator(".days tbody tr:nth-child(2) button").first().click();
  await player.sees(".subtitle", "Daily puzzle");
});

testOn(DESKTOP, "a finished game is replayed, and one key deals the next", async (company) => {
  const player = await company.visit();
  await player.start("Minesweeper", { Board: "Custom", Width: "6", Height: "6", Mines: "7" });
  const { ref } = await followHints(player);
  await player.sees(".gauges", "3BV/s");
  await player.click("Replay");
  await player.click("Stop the replay");
  await player.button("Play again?").waitFor();
  await player.page.keyboard.press("n");
  await player.until((view) => view.ref.key !== ref.key);
});
