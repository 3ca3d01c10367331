import { get } from "../api.js";
import { html, nothing } from "../lit.js";
import { say } from "../sentences.js";
import { recall, remember } from "../storage.js";
import { bar, button, classes, dropDown } from "../widgets.js";
import { chart } from "./chart.js";
import { start } from "./start.js";

/** @import { HistoryEntry, HistoryView, Ranking } from "../models.js" */
/** @import { PickerView } from "../models.js" */
/** @import { Screen } from "../router.js" */

const ENTRIES_AT_ONCE = 50;

/**
 * @param {Screen} screen
 * @param {string} [game]
 */
export async function showHistory(screen, game) {
  if (!game) return screen.go(`history/${await likeliestGame()}`, { replace: true });
  /** @type {HistoryView} */
  const view = await get(`api/my/history/${game}?${screen.query}`);
  remember("game", game);
  let shown = ENTRIES_AT_ONCE;
  const more = () => {
    shown += ENTRIES_AT_ONCE;
    screen.update();
  };
  screen.show(
    say("statisticsOf", view.name),
    () =>
      html`${bar({ title: say("statistics"), subtitle: view.name })}
        <main class="page top">
          ${choosers(screen, view)} ${view.empty ? empty(view) : nothing} ${figures(view)}
          <section class="card" ?hidden=${view.entries.length === 0}>
            <h2>${say("history")}</h2>
            <ul class="entries">
              ${view.entries.slice(0, shown).map((one) => entry(screen, one))}
            </ul>
            ${view.entries.length > shown ? button(say("showMore"), more) : nothing}
          </section>
        </main>`,
  );
}

async function likeliestGame() {
  /** @type {PickerView} */
  const { cards } = await get("api/my/picker");
  return (cards.find(({ id }) => id === recall("game")) ?? cards[0]).id;
}

/** @type {(screen: Screen, view: HistoryView) => unknown} */
const choosers = (screen, { game, games, optionSets, options }) =>
  html`<div class="fields choosers">
    ${dropDown({ key: "game", label: say("game"), value: game, choices: games }, (other) =>
      screen.go(`history/${other}`, { replace: true }),
    )}
    ${
      optionSets.length > 0
        ? dropDown(
            { key: "options", label: say("options"), value: options, choices: optionSets },
            (other) =>
              screen.go(`history/${game}?${new URLSearchParams({ options: other })}`, {
                replace: true,
              }),
          )
        : nothing
    }
  </div>`;

/** @param {HistoryView} view */
const empty = (view) =>
  html`<section class="card stack message">
    <p>${view.empty}</p>
    <a class="button primary" href="new/${view.game}">${say("playGame", view.name)}</a>
  </section>`;

/** @param {HistoryView} view */
const figures = (view) =>
  html`<dl class="totals" ?hidden=${view.totals.length === 0}>
      ${view.totals.map(
        ({ label, value }) =>
          html`<div class="card">
            <dt>${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    <div class="columns" ?hidden=${view.rankings.length + view.charts.length === 0}>
      ${view.rankings.map(ranking)} ${view.charts.map(chart)}
    </div>`;

/** @param {Ranking} ranking */
const ranking = ({ title, header, rows }) =>
  html`<section class="card ranking">
    <h2>${title}</h2>
    <table>
      <thead ?hidden=${header.length === 0}>
        <tr>
          ${header.map((text) => (text ? html`<th>${text}</th>` : html`<td></td>`))}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${row.map((text) => html`<td>${text}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </section>`;

/** @type {(screen: Screen, entry: HistoryEntry) => unknown} */
const entry = (screen, { ref, line, open, finished }) =>
  html`<li class=${classes({ finished })}>
    <span>${line}</span>
    ${button(open, () => start(screen, `rejoin/${ref.game}/${ref.key}`))}
  </li>`;
