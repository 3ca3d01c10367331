import { html, svg } from "../lit.js";
import { number, say } from "../sentences.js";

/** @import { Chart } from "../models.js" */

const [WIDTH, HEIGHT] = [400, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 390, 10, 180];
const MOST_DOTS = 60;
const WANTED_TICKS = 4;

/** @param {Chart} chart */
export function chart({ title, axis, values }) {
  const ticks = ticksAround(Math.min(...values), Math.max(...values));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  /** @param {number} value */
  const y = (value) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
  /** @param {number} index */
  const x = (index) => LEFT + ((RIGHT - LEFT) * (index + 0.5)) / values.length;
  const points = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const dots = values.length <= MOST_DOTS ? values : [];
  return html`<section class="card">
    <h2>${say("chartTitle", title, axis)}</h2>
    <svg
      class="chart"
      viewBox="0 0 ${WIDTH} ${HEIGHT}"
      role="img"
      aria-label=${say("chart", axis, values[0], values[values.length - 1])}
    >
      ${ticks.map(
        (tick) =>
          svg`<line x1=${LEFT} x2=${RIGHT} y1=${y(tick)} y2=${y(tick)} />
            <text x=${LEFT - 6} y=${y(tick)}>${number(tick, { maximumFractionDigits: 3 })}</text>`,
      )}
      <polyline points=${points} />
      ${dots.map(
        (value, index) =>
          svg`<circle cx=${x(index)} cy=${y(value)} r="3.5"><title>${number(value)}</title></circle>`,
      )}
    </svg>
  </section>`;
}

/**
 * Returns at least two round numbers, evenly spaced, that take in a range.
 * @param {number} least
 * @param {number} most
 */
function ticksAround(least, most) {
  const rough = (most - least || Math.abs(most) || 1) / WANTED_TICKS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(1, Math.ceil(most / step) - first) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}
