// The page in other languages. The pseudo-language must come first, before a server starts.

import { PSEUDO, translate } from "./pseudo.js";

import assert from "node:assert/strict";
import { DESKTOP, PHONE } from "./browsers.js";
import { server, testOn } from "./hall.js";

/** @import { Visitor } from "./visitor.js" */

const SMALL = { viewport: { width: 800, height: 600 } };

testOn(DESKTOP, "the page follows the browser, and a setting at once", async (company) => {
  const player = await company.visit(server.address, { locale: "fr-CA" });
  const { page } = player;
  await player.setUp("Othello");
  await player.click("Jouer");
  await player.ready();
  await player.sees(".play", "À vous de jouer");
  assert.equal(await page.getAttribute("html", "lang"), "fr");

  await player.choose(/^Réglages/);
  await page.locator("select[name=language]").selectOption({ label: "Deutsch" });
  await player.sees(".screen:not([inert]) .play", "Du bist am Zug");
  await player.sees(".play", "Rückgängig");
  assert.equal(await page.getAttribute("html", "lang"), "de");
});

testOn(SMALL, "a language is only files, and nothing is English or cut", async (company) => {
  const player = await company.visit(server.address, { locale: PSEUDO });
  assert.equal((await walk(player)).join("\n"), "");
});

/**
 * Returns what is wrong on each screen, on a phone and in a small window.
 * @param {Visitor} player
 */
async function walk(player) {
  const { page } = player;
  /** @type {Set<string>} */
  const faults = new Set();
  /** @param {string} awaited */
  const stop = async (awaited) => {
    await page.locator(`.screen:not([inert]) ${awaited}`).first().waitFor();
    for (const { viewport } of [PHONE, SMALL]) {
      await page.setViewportSize(viewport);
      for (const fault of await page.evaluate(inspect)) faults.add(fault);
    }
  };
  /** @type {(path: string, awaited: string) => Promise<void>} */
  const visit = async (path, awaited) => {
    await page.evaluate((address) => {
      history.pushState(null, "", address);
      dispatchEvent(new PopStateEvent("popstate"));
    }, server.address + path);
    await stop(awaited);
  };

  await stop("img");
  await visit("daily", "table");
  await visit("open", "textarea");
  await visit("settings", "select");
  await visit("rules/takuzu", "figure");
  await visit("new/minesweeper", "form");
  for (const game of ["takuzu", "othello"]) {
    await visit(`new/${game}`, "form");
    await page.locator(".disclosure").click();
    await stop("input[name^=name]");
    await player.click(translate("Start"));
    await player.ready();
    await player.click(translate("Hint"));
    await stop(".notice.hint");
  }
  await player.click(translate("Resign…"));
  await page.locator("dialog").waitFor();
  await stop(".play");
  await player.click(translate("Resign"));
  await player.until(({ facts }) => facts.over);
  await stop(".play");
  await visit("history/othello", ".entries li");
  await page.locator(".entries li :is(a, button)").first().click();
  await player.until(({ study }) => study);
  await stop(".play");
  return [...faults];
}

/** Runs in the page. */
function inspect() {
  const moves = /\b(pass|[a-z]+:[a-z]+\d+)\b/g;
  const englishWord = /(?<!\p{L})(?=[a-zA-Z]*[aeiouy])[a-zA-Z]{3,}(?!\p{L})/u;
  const faults = [];
  for (const element of document.querySelectorAll("body :not(noscript, [name=language] *)")) {
    const own = [...element.childNodes].filter((node) => node instanceof Text);
    const text = own
      .map((node) => node.data)
      .join("")
      .trim();
    const more = ["aria-label", "title", "placeholder", "alt"].map((name) =>
      element.getAttribute(name),
    );
    for (const words of [text, ...more]) {
      if (englishWord.test(words?.replace(moves, "") ?? "")) faults.push(`English: ${words}`);
    }
    // What is only for a screen reader is clipped away, or one pixel wide.
    const { width, right } = element.getBoundingClientRect();
    const unseen = width <= 1 || getComputedStyle(element).clipPath !== "none";
    if (!text || unseen || !element.checkVisibility()) continue;
    const box = /** @type {Element} */ (element.closest("button, .button") ?? element);
    const spills = box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1;
    if (spills || (right > innerWidth + 1 && !element.closest(".moves, table")))
      faults.push(`cut at ${innerWidth}: ${text} in ${box.localName}.${box.className}`);
  }
  if (document.documentElement.scrollWidth > innerWidth)
    faults.push(`too wide for ${innerWidth}: ${location.pathname}`);
  return faults;
}
