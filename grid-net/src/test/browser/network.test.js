// What becomes of a game when the server, the network or the tab goes away.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE } from "./browsers.js";
import { CHECKERS, route } from "./checkers.js";
import { server, testOn, testOnBoth } from "./hall.js";
import { Proxy } from "./proxy.js";
import { Puppet } from "./puppet.js";
import { Server } from "./server.js";

/** Longer than either side waits for a sign of life. */
const SILENCE_MILLIS = 9000;

testOnBoth("what both players were shown survives a killed server", async (company) => {
  const { host, guest } = await company.room();
  await host.press(...route(0));
  await guest.moves(1);
  await sleep(1000);
  await guest.press(...route(1));
  await guest.moves(2);
  const { clock } = await host.until(({ moves }) => moves.length === 2);
  await server.stop("SIGKILL");
  await Promise.all([host.sees(".banner", "Offline"), guest.sees(".banner", "Offline")]);
  await server.start();
  assert.ok((await host.ready()).clock.millis >= clock.millis - 100);
  await host.press(...route(2));
  assert.deepEqual(await guest.moves(3), CHECKERS.slice(0, 3));
});

testOnBoth(
  "a countdown waits while the rules are read or the connection is lost",
  async (company) => {
    const proxy = await company.proxy();
    const player = await company.visit(proxy.address);
    await player.start("Noah's Ark");
    await player.until(({ clock }) => clock.running);
    await (player.touches ? player.choose("Rules") : player.click("Rules"));
    await player.page.locator("dialog .rules svg").first().waitFor();
    await player.until(({ clock }) => !clock.running);
    await player.click("Close");
    const { clock } = await player.until(({ clock }) => clock.running);

    const runningSince = Date.now();
    proxy.cut();
    await player.sees(".banner", "Offline");
    const ran = Date.now() - runningSince;
    const face = await player.page.getByRole("timer").textContent();
    await sleep(3000);
    assert.equal(await player.page.getByRole("timer").textContent(), face);
    proxy.mend();
    assert.ok((await player.ready()).clock.millis < clock.millis + ran + 2000);
  },
);

testOnBoth("presses on an offline board are dropped", async (company) => {
  const proxy = await company.proxy();
  const player = await company.visit(proxy.address);
  await player.start("SameGame", { Board: "Custom", Width: "4", Height: "3" });
  const [cell] = await player.hint();
  proxy.cut();
  await player.sees(".banner", "Offline");
  await player.press(cell, cell);
  for (const key of ["Home", "Space", "Space", "h"]) await player.page.keyboard.press(key);
  assert.ok(await player.button("New").isDisabled());
  const sentBefore = player.sent.length;
  proxy.mend();
  await player.ready();
  await player.page.keyboard.press("End");
  await player.seesCursor("d1");
  await player.moves(0);
  assert.ok(player.sent.slice(sentBefore).every(({ type }) => ["away", "point"].includes(type)));
});

testOnBoth("a network that goes silent is noticed, and the game goes on", async (company) => {
  const proxy = await company.proxy();
  const { host, guest } = await company.room("Checkers", { address: proxy.address });
  proxy.stall();
  await host.press(...route(0));
  await Promise.all([host, guest].map(({ page }) => page.waitForEvent("websocket")));
  await Promise.all([host.ready(), guest.ready()]);
  await host.moves(0);
  await host.press(...route(0));
  assert.deepEqual(await guest.moves(1), CHECKERS.slice(0, 1));
});

testOnBoth("the hall works under a prefix behind a proxy with TLS", async (company, context) => {
  const proxy = new Proxy({ tls: true });
  context.after(() => proxy.stop());
  await proxy.start();
  const behind = new Server(["--url", proxy.address]);
  context.after(() => behind.remove());
  await behind.start();
  proxy.target = behind.port;

  const { host, guest, link } = await company.room("Checkers", { address: proxy.address });
  assert.ok(link.startsWith(`${proxy.address}r/`));
  await host.press(...route(0));
  await guest.page.reload();
  await guest.moves(1);
  await host.history();
  await host.page.reload();
  await host.click("Continue");
  await host.sees(".player", "Black · you");
  const [cookie] = await host.page.context().cookies();
  assert.deepEqual([cookie.secure, cookie.httpOnly, cookie.path], [true, true, "/some/hall"]);
  assert.deepEqual(proxy.strays, []);
});

testOnBoth(
  "a tab in the background keeps its seat, and its countdown waits",
  async (company, context) => {
    const host = await company.visit();
    const link = await host.invite("Checkers", "Ada");
    const guest = await Puppet.launch(context, "chromium", company.device);
    await guest.join(link);
    const solver = new Puppet(await guest.page.browser().newPage());
    await solver.page.goto(`${server.address}new/noahsark`);
    await solver.click(".setup .primary");
    await solver.sees(".clock.running");
    await guest.page.browser().newPage();
    await solver.sees(".clock:not(.running)");
    assert.ok(await guest.page.evaluate(() => document.hidden));

    await sleep(SILENCE_MILLIS);
    assert.ok((await host.ready()).players[1].connected);
    await host.press(...route(0));
    await guest.sees("title", "Your move");
    await solver.page.bringToFront();
    await solver.sees(".clock.running");
    assert.deepEqual([...guest.faults, ...solver.faults], []);
  },
);

testOnBoth("a page that is restored by Back catches up, and plays on", async (company, context) => {
  const host = await company.visit();
  const link = await host.invite("Checkers", "Ada");
  const guest = await Puppet.launch(context, "chromium", company.device);
  await guest.join(link);
  await guest.page.evaluate(() => document.body.classList.add("same-page"));
  await guest.page.goto(`${server.address}static/icon.svg`);
  await host.sees(".player", "away");
  await host.press(...route(0));
  await host.moves(1);

  await guest.page.goBack();
  await guest.moves(1);
  assert.ok(await guest.page.$(".same-page"), "The page was loaded anew, and not restored.");
  await guest.press(...route(1));
  assert.deepEqual(await host.moves(2), CHECKERS.slice(0, 2));
  assert.deepEqual(guest.faults, []);
});

testOn(
  DESKTOP,
  "Firefox plays a game, and is back within 3 s of a restarted server",
  async (company, context) => {
    const black = await company.visit(server.address, PHONE);
    const link = await black.invite("Checkers", "Ada");
    const white = await Puppet.launch(context, "firefox-esr", DESKTOP);
    await white.join(link);
    await white.page.evaluate(() => {
      const Socket = WebSocket;
      window.WebSocket = class extends Socket {
        /** @param {string | URL} address */
        constructor(address) {
          super(address);
          this.addEventListener("error", () => document.body.classList.add("failed-socket"));
        }
      };
    });
    for (let index = 0; index < CHECKERS.length; index++) {
      await (index % 2 === 0 ? black : white).press(...route(index));
      await Promise.all([black.moves(index + 1), white.moves(index + 1)]);
      if (index === 4) {
        await server.stop("SIGKILL");
        await white.sees(".banner", "Offline");
        await sleep(SILENCE_MILLIS);
        await server.start();
        // A server that has just started is slow to answer its first visitor, whoever that is.
        await black.ready();
        const since = Date.now();
        await white.sees(".play:not(.offline)");
        context.diagnostic(`Firefox was back after ${Date.now() - since} ms.`);
        assert.ok(Date.now() - since < 3000);
      }
    }
    await white.sees(".headline", "Ada wins");
    assert.equal(await white.page.$(".failed-socket"), null);
    // Firefox itself may log that the killed server cut its socket.
    assert.deepEqual(
      white.faults.filter((fault) => !/The connection to ws:\S+ was interrupted/.test(fault)),
      [],
    );
  },
);
