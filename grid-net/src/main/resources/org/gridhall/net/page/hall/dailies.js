import { get } from "../api.js";
import { icon } from "../icons.js";
import { html } from "../lit.js";
import { say } from "../sentences.js";
import { bar, classes } from "../widgets.js";
import { start } from "./start.js";

/** @import { DailiesView } from "../models.js" */
/** @import { Screen } from "../router.js" */

/** Returns the date here, such as 2030-01-31. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .split("T")[0];
}

/** @type {(screen: Screen, game: string, day?: string) => unknown} */
export const startDaily = (screen, game, day = today()) => start(screen, `daily/${game}/${day}`);

/**
 * The last weeks' dailies, with a tick for each that is solved. Any of them can be played.
 * @param {Screen} screen
 */
export async function showDailies(screen) {
  /** @type {DailiesView} */
  const { games, days, streak } = await get(`api/my/dailies/${today()}`);
  /** @param {DailiesView["days"][number]} day */
  const row = ({ date, label, entries }) =>
    html`<tr>
      <th scope="row">${label}</th>
      ${entries.map(
        ({ solved, spoken }, index) =>
          html`<td>
            <button
              class=${classes({ solved })}
              aria-label=${spoken}
              @click=${() => startDaily(screen, games[index].value, date)}
            >
              ${icon(solved ? "tick" : "play")}
            </button>
          </td>`,
      )}
    </tr>`;
  screen.show(
    say("dailies"),
    () =>
      html`${bar({ title: say("dailies"), subtitle: streak })}
        <main class="page top">
          <div class="card days">
            <table>
              <thead>
                <tr>
                  <td></td>
                  ${games.map(({ label }) => html`<th scope="col"><span>${label}</span></th>`)}
                </tr>
              </thead>
              <tbody>
                ${days.map(row)}
              </tbody>
            </table>
          </div>
        </main>`,
  );
}
