import { html, nothing, svg } from "../lit.js";
import { say } from "../sentences.js";
import { buttons } from "./actions.js";

/** @import { ReviewView } from "../models.js" */
/** @import { PlayScreen } from "./screen.js" */

const MOST_DOTS = 200;

/**
 * How the game stood after each move. A click or a drag on it goes to a move.
 * @param {PlayScreen} play
 * @param {ReviewView} review
 */
export function graph(play, { graph, length, shown, duel, legend, progress }) {
  /** @param {number} moves */
  const x = (moves) => (100 * moves) / length;
  /** @param {number} standing */
  const y = (standing) => 100 * (1 - standing);
  const points = graph.map((point) => `${x(point.moves)},${y(point.standing)}`).join(" ");
  const base = duel ? 50 : 100;
  const area = `${x(graph[0]?.moves ?? 0)},${base} ${points} ${x(graph.at(-1)?.moves ?? 0)},${base}`;
  const faults = graph.filter(({ fault }) => fault).slice(0, MOST_DOTS);

  /** @param {PointerEvent & {currentTarget: Element}} event */
  const pointed = ({ buttons, clientX, currentTarget }) => {
    const { left, width } = /** @type {Element} */ (
      currentTarget.firstElementChild
    ).getBoundingClientRect();
    const move = Math.max(0, Math.min(length, Math.round((length * (clientX - left)) / width)));
    if (buttons && move !== play.view.list.current) play.send({ type: "go-to", move });
  };

  return html`<section class="graph">
    <div class="graph-line">
      <small title=${legend}>${legend}</small><small>${progress}</small>${buttons(play, "review")}
    </div>
    <div class="plot" @pointerdown=${pointed} @pointermove=${pointed}>
      <svg role="img" aria-label=${say("graph")}>
        ${duel ? svg`<line class="middle" x2="100%" y1="50%" y2="50%" />` : nothing}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points=${area} />
          <polyline points=${points} />
        </svg>

        <line x1="${x(shown)}%" x2="${x(shown)}%" y2="100%" />
        ${faults.map(
          (point) =>
            svg`<circle class=${point.fault} cx="${x(point.moves)}%" cy="${y(point.standing)}%" r="4" />`,
        )}
      </svg>
    </div>
  </section>`;
}
