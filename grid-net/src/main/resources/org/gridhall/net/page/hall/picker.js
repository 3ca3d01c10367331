import { get } from "../api.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { say } from "../sentences.js";
import { themeQuery } from "../session.js";
import { bar, barLink, notice } from "../widgets.js";
import { startDaily, today } from "./dailies.js";
import { start } from "./start.js";

/** @import { Card, DailiesView, PickerView } from "../models.js" */
/** @import { Screen } from "../router.js" */

/** @param {Screen} screen */
export async function showPicker(screen) {
  /** @type {[PickerView, DailiesView]} */
  const [{ cards, notes }, dailies] = await Promise.all([
    get("api/my/picker"),
    // The games can be played even if this device's date is wrong.
    get(`api/my/dailies/${today()}?days=1`).catch(() => ({ games: [], days: [], streak: "" })),
  ]);
  screen.show(
    "",
    () =>
      html`${bar({
          title: say("name"),
          subtitle: say("chooseGame"),
          back: html`<img class="logo" src="static/icon.svg" alt="" />`,
          tools: [
            barLink("daily", dailies.streak || say("dailies"), "daily"),
            barLink("open", say("open"), "open"),
            barLink("statistics", say("statistics"), "history"),
            barLink("settings", say("settings"), "settings"),
          ],
        })}
        <main class="page">
          ${notes.map((note) => notice(note, "hint"))}
          <ul class="cards">
            ${cards.map((one) => card(screen, one, dailies))}
          </ul>
        </main>`,
  );
}

/** @type {(screen: Screen, game: string, dailies: DailiesView) => unknown} */
function tick(screen, game, { games, days }) {
  const daily = days[0]?.entries[games.findIndex(({ value }) => value === game)];
  return daily
    ? html`<button
        class="quiet daily ${daily.solved ? "solved" : ""}"
        title=${daily.spoken}
        @click=${() => startDaily(screen, game)}
      >
        ${icon(daily.solved ? "tick" : "circle")}${say("todays")}<span class="unseen"
          >${daily.spoken}</span
        >
      </button>`
    : nothing;
}

/** @param {string} game */
const thumbnail = (game) =>
  html`<img class="thumbnail" src="api/games/${game}/thumbnail.svg${themeQuery()}" alt="" />`;

/** @type {(screen: Screen, card: Card, dailies: DailiesView) => unknown} */
const card = (screen, { id, name, pitch, players, unfinished }, dailies) =>
  html`<li class="card">
    ${thumbnail(id)}
    <div class="card-title">
      <h2><a href="new/${id}">${name}</a></h2>
      <small>${players}</small>
    </div>
    <p>${pitch}</p>
    ${tick(screen, id, dailies)}
    ${
      unfinished
        ? html`<button
            class="primary"
            aria-label=${say("continueGame", name)}
            @click=${() => start(screen, `resume/${id}`)}
          >
            ${say("continue")}
          </button>`
        : nothing
    }
  </li>`;
