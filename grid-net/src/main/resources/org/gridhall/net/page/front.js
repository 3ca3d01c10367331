// The front page: the games' cards, or the menu of the game that the address names after its #.

import { byId, make, sentenceOf, write } from "./dom.js";
import { showSetup } from "./setup.js";
import { ask } from "./protocol.js";
import { showRules } from "./rules.js";

/** @import { Game } from "./protocol.js" */

/** @param {Game} game */
function thumbnail(game) {
  const src = `api/games/${game.id}/thumbnail.svg`;
  return make(
    "picture",
    {},
    make("source", { srcset: `${src}?dark=1`, media: "(prefers-color-scheme: dark)" }),
    make("img", { src, alt: "" }),
  );
}

/** @param {Game} game */
function card(game) {
  return make(
    "a",
    { className: "card", href: `#${game.id}` },
    thumbnail(game),
    make("h2", {}, game.name),
    make("p", { className: "muted" }, game.pitch),
    make(
      "small",
      { className: "muted" },
      game.seats.length > 1 ? "Friend or computer" : "One player",
    ),
  );
}

/** @param {Game[]} games */
function route(games) {
  const game = games.find(({ id }) => location.hash === `#${id}`);
  for (const id of ["cards", "logo"]) byId(id).hidden = Boolean(game);
  for (const id of ["menu", "back", "show-rules"]) byId(id).hidden = !game;
  document.title = game ? `${game.name} · Gridhall` : "Gridhall";
  write("title", game?.name ?? "Gridhall");
  write("problem", "");
  if (game) {
    byId("showcase").replaceChildren(
      thumbnail(game),
      make("p", { className: "muted" }, game.pitch),
    );
    byId("show-rules").onclick = () => showRules(game.id);
    showSetup(game);
    scrollTo(0, 0);
  }
}

try {
  /** @type {{games: Game[]}} */
  const { games } = await (await ask("api/games")).json();
  byId("cards").replaceChildren(...games.map(card));
  addEventListener("hashchange", () => route(games));
  route(games);
} catch (error) {
  write("problem", sentenceOf(error));
}
