import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "./server.js";
import { DESKTOP, launchChromium, PHONE, Visitor } from "./visitor.js";

// Run by .ci/plugins, which builds the example's jar and names it in GRIDHALL_PLUGIN.
test("the example tic-tac-toe is played to its end between two browsers", async (context) => {
  const server = new Server(["--plugin", process.env.GRIDHALL_PLUGIN ?? ""]);
  context.after(() => server.remove());
  const browser = await launchChromium();
  context.after(() => browser.close());
  await server.start();

  const crosses = new Visitor(await browser.newPage(PHONE), true);
  await crosses.page.goto(server.address);
  await crosses.open("Tic-tac-toe", { name: "Ada" });
  const noughts = new Visitor(await browser.newPage(DESKTOP), false);
  await noughts.page.goto(await crosses.page.inputValue("#link"));
  await crosses.sees(".seat", "Noughts · here");

  for (let index = 0; index < 5; index++) {
    const player = index % 2 === 0 ? crosses : noughts;
    await player.moves(index);
    await player.press([Math.floor(index / 2), index % 2]);
  }
  assert.deepEqual(await noughts.moves(5), ["a1", "a2", "b1", "b2", "c1"]);
  await noughts.sees("#headline", "Ada wins");
  assert.deepEqual([...crosses.faults, ...noughts.faults], []);
});
