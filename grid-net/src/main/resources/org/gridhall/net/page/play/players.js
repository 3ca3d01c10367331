import { paintAlone } from "../board/layers.js";
import { html, nothing, ref } from "../lit.js";
import { say } from "../sentences.js";
import { isDark } from "../session.js";
import { classes } from "../widgets.js";

/** @import { GameView, PlayerView, Sprite } from "../models.js" */
/** @import { PlayScreen } from "./screen.js" */

const ICON_PIXELS = 96;

/** @param {PlayScreen} play */
export const players = ({ view, seatClocks }) =>
  view.players.length < 2
    ? nothing
    : html`<ul class="players" data-seats=${view.players.length} aria-label=${say("players")}>
        ${view.players.map((one, seat) => player(one, presence(view, seat), seatClocks[seat]?.element))}
      </ul>`;

/** @type {(view: GameView, seat: number) => "you" | "freeSeat" | "absent" | null} */
function presence({ room, players, facts }, seat) {
  const { level, taken, connected } = players[seat];
  if (!room || level) return null;
  if (seat === facts.seat) return "you";
  if (!taken) return "freeSeat";
  return connected ? null : "absent";
}

/** @type {(player: PlayerView, where: ReturnType<typeof presence>, clock?: Element) => unknown} */
function player({ name, caption, icon, score, match, toMove }, where, clock) {
  const details = [caption, where && say(where)].filter(Boolean).join(" · ");
  return html`<li
    class=${classes({ player: true, vacant: where === "freeSeat", absent: where === "absent" })}
    aria-current=${toMove}
  >
    ${icon ? tile(icon) : nothing}
    <div class="who">
      <strong>${name}</strong>
      <small class="details" ?hidden=${!details}>${details}</small>
      <small ?hidden=${!match}>${match}</small>
    </div>
    <span class="score">${score}</span> ${clock}
  </li>`;
}

/** @param {Sprite} sprite */
export const tile = (sprite) =>
  html`<canvas
    width=${ICON_PIXELS}
    height=${ICON_PIXELS}
    ${ref((canvas) => canvas instanceof HTMLCanvasElement && paintAlone(canvas, sprite, isDark()))}
  ></canvas>`;
