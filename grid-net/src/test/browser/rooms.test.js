import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./browsers.js";
import { route } from "./checkers.js";
import { Company, server, testOn, testOnBoth } from "./hall.js";

/** @import { Visitor } from "./visitor.js" */

const CLAIM_MILLIS = 120_000;

/**
 * Plays the first moves of the game of Checkers.
 * @type {(room: {host: Visitor, guest: Visitor}, count: number) => Promise<void>}
 */
async function open({ host, guest }, count) {
  for (let index = 0; index < count; index++) {
    await (index % 2 === 0 ? host : guest).press(...route(index));
    await Promise.all([host.moves(index + 1), guest.moves(index + 1)]);
  }
}

// The two minutes before a claim pass while the other tests run.
/** @type {{company: Company, host: Visitor, leftAt: number}[]} */
const deserted = [];

test("a player who leaves on their turn is counted down, and cannot yet be claimed against", async () => {
  for (const company of [new Company(DESKTOP), new Company(PHONE)]) {
    const { host, guest } = await company.room();
    await open({ host, guest }, 3);
    deserted.push({ company, host, leftAt: Date.now() });
    await guest.page.close();
    await host.sees(".room-lines", /Ben is not connected. The game can be claimed in 1:\d\d/);
    assert.ok(await host.button("Claim the game").isDisabled());
  }
});

testOnBoth("before both have moved, a deserted game can only be called off", async (company) => {
  const { host, guest } = await company.room();
  await open({ host, guest }, 1);
  await guest.page.close();
  await host.sees(".player", "away");
  assert.equal(await host.button("Claim the game").count(), 0);
  await host.click("Call the game off…");
  await host.click("Call it off");
  await host.sees(".message", "The game was called off.");
});

testOnBoth("a passer-by is asked first, and the host can free their seat", async (company) => {
  const host = await company.visit();
  const link = await host.invite("Othello", "Ada");
  const stranger = await company.visit(link);
  await stranger.sees("dialog", "Ada is waiting for you.");
  await stranger.click("Watch");
  await host.sees(".room-lines", "Watching: 1");
  await host.sees(".player", "free");

  await stranger.page.reload();
  await stranger.join("Eve");
  await host.choose("Free the seat of Eve");
  await stranger.until(({ facts }) => facts.seat === null);
  await (await company.visit(link)).join("Ben");
  await stranger.sees(".player", "Ben");
});

testOnBoth("a resignation counts though a take-back was accepted meanwhile", async (company) => {
  const { host, guest } = await company.room("Checkers", { name: "<b>x</b>" });
  await open({ host, guest }, 3);
  await host.click("Offer a draw");
  await guest.click("Decline");
  await host.sees(".words", "The draw was declined.");
  assert.ok(await host.button("Offer a draw").isDisabled());

  await host.click("Ask to take back");
  await guest.sees(".words", "<b>x</b> asks to take a move back.");
  await host.click("Resign…");
  await host.button("Keep playing").waitFor();
  await guest.click("Accept");
  await guest.sees(".words", "<b>x</b> has taken a move back.");
  await host.moves(2);
  await host.click("Resign");
  await guest.sees(".headline.won", "You win!");
  for (const { page } of [host, guest]) assert.equal(await page.locator("b").count(), 0);
});

testOnBoth(
  "a finished game is saved with names and result, and outlasts a rematch",
  async (company) => {
    const { host, guest } = await company.room("Othello");
    await host.press("d3");
    await guest.moves(1);
    await guest.click("Resign…");
    await guest.click("Resign");
    await host.sees(".headline", "You win!");
    const { name, contents } = await host.download(() => host.choose("Save as…"));
    assert.equal(name, "othello.json");

    await guest.click("Rematch");
    await host.click("Accept");
    await host.sees(".player", "White · you");
    assert.match((await guest.history()).join(), /Won by Ada|Lost/);
    assert.match((await host.history()).join(), /Won/);

    const reader = await company.visit(`${server.address}open`);
    await reader.page
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "", buffer: contents });
    await reader.ready();
    await reader.page.keyboard.press("End");
    const { players, headline } = await reader.until(({ list }) => list.current === 1);
    assert.deepEqual(
      players.map((player) => player.name),
      ["Ada", "Ben"],
    );
    assert.equal(headline, "Won by Ada");
  },
);

testOnBoth("a room is continued from the front page, also after another game", async (company) => {
  const { host, guest, link } = await company.room();
  await open({ host, guest }, 2);
  await host.click("Games");
  await host.click("Continue Checkers");
  await host.ready();
  assert.equal(host.page.url(), link);

  await host.click("Games");
  await host.start("Checkers");
  await host.history();
  await host.page.locator(".entries li", { hasText: "Ben" }).getByRole("button").click();
  await host.sees(".player", "Black · you");
  assert.equal(host.page.url(), link);
});

testOnBoth("a paused puzzle is hidden from whoever watches it", async (company) => {
  const opened = await fetch(`${server.address}api/rooms`, {
    method: "POST",
    body: JSON.stringify({ protocol: 1, game: "takuzu" }),
  });
  const { room, token } = await opened.json();
  const solver = await company.visit();
  // As the released page has left it.
  await solver.page.evaluate(`localStorage.setItem("gridhall.token.${room}", "${token}")`);
  await solver.page.goto(`${server.address}r/${room}`);
  await solver.until(({ facts }) => facts.seat === 0);
  const watcher = await company.visit(solver.page.url());
  await watcher.until(({ board }) => board);

  await solver.click("Pause");
  for (const visitor of [solver, watcher]) {
    await visitor.sees(".cover", "Paused");
    await visitor.until(({ board }) => board === null);
    await visitor.page.locator(".board-tiles[width='0']").waitFor({ state: "attached" });
  }
  await solver.click("Resume");
  await watcher.until(({ board }) => board);
});

testOn(PHONE, "the private link takes a profile, with its seats, elsewhere", async (company) => {
  const { host, guest } = await company.room();
  await open({ host, guest }, 2);
  await host.click("Games");
  await host.click("Settings");
  const { contents } = await host.download(() => host.click("Download"));
  assert.match(contents.toString("latin1"), /^PK.*checkers/s);
  await host.click("Private link…");
  const key = await host.page.getByRole("textbox", { name: "Your private link" }).inputValue();

  const elsewhere = await company.visit(key, DESKTOP);
  await elsewhere.click("Continue Checkers");
  await elsewhere.sees(".player", "Black · you");

  await guest.page.goto(key);
  await guest.sees("h1", "Switch profiles?");
  assert.doesNotMatch(guest.page.url(), /#/);
  await guest.click("Stay");
  await guest.click("Continue Checkers");
  await guest.sees(".player", "White · you");
  await guest.page.goto(key);
  await guest.click("Switch");
  await guest.click("Continue Checkers");
  await guest.sees(".player", "Black · you");
});

testOn(
  DESKTOP,
  "the link is copied without the clipboard API, and opens when pasted",
  async (company) => {
    const host = await company.visit();
    await host.page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
    const link = await host.invite("Othello", "Ada");
    await host.click("Copy link");
    await host.sees("#toast", "The link is on the clipboard.");
    await host.choose("Change your name…");
    await host.page.getByRole("textbox", { name: "Your name" }).fill("Ida");
    await host.click("Change");
    await host.sees(".player", "Ida");
    await host.click("Games");
    await host.sees(".cards", "Othello");
    await host.page.keyboard.press("ControlOrMeta+V");
    await host.sees(".player", "Ida");
    assert.equal(host.page.url(), link);
  },
);

test("two minutes after a player has left, the game can be claimed", async (context) => {
  for (const { company } of deserted) context.after(() => company.leave());
  assert.equal(deserted.length, 2);
  for (const { host, leftAt } of deserted) {
    await host.button("Claim the game").click({ timeout: 2 * CLAIM_MILLIS });
    assert.ok(Date.now() - leftAt >= CLAIM_MILLIS);
    await host.sees(".headline", "You win!");
  }
});
