import { number } from "../sentences.js";
import { classes } from "../widgets.js";

/** @import { ClockView } from "../models.js" */

const TICK_MILLIS = 200;
const HURRY_MILLIS = 10_000;

/** Shows the server's clock, and runs it on until the next one comes. */
export class Clock {
  element = Object.assign(document.createElement("span"), { role: "timer" });
  #ticking = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.stop());
  }

  /** @param {ClockView} clock */
  show(clock) {
    const since = performance.now();
    const tick = () => {
      const { millis, running, limit, timed } = clock;
      const elapsed = millis + (running ? performance.now() - since : 0);
      const hurry = limit !== null && limit - elapsed <= HURRY_MILLIS;
      const text = face(clock, elapsed);
      if (text !== this.element.textContent) this.element.textContent = text;
      this.element.className = classes({ clock, timed, hurry, running });
    };
    this.stop();
    if (clock.running) this.#ticking = window.setInterval(tick, TICK_MILLIS);
    tick();
  }

  stop() {
    clearInterval(this.#ticking);
    this.element.classList.remove("running");
  }
}

/** @type {(clock: ClockView, elapsed: number) => string} */
function face({ limit, timed, over }, elapsed) {
  // A countdown shows 0:00 only when it has run out; after a win, the seconds that score.
  if (limit !== null) return seconds(Math.max(0, limit - elapsed) + (over ? 0 : 999));
  return over && timed
    ? `${seconds(elapsed)}${decimalSign()}${twoDigits((elapsed % 1000) / 10)}`
    : seconds(elapsed);
}

/** @param {number} millis */
function seconds(millis) {
  const minutes = Math.floor(millis / 60_000);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${front}:${twoDigits((millis / 1000) % 60)}`;
}

const decimalSign = () => number(0.5)[1];

/** @param {number} value */
const twoDigits = (value) => `${Math.floor(value)}`.padStart(2, "0");
