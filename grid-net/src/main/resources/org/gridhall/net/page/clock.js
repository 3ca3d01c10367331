import { byId, write } from "./dom.js";

/** @import { State } from "./protocol.js" */

const TICK_MILLIS = 200;
const DANGER_SECONDS = 10;

let ticking = 0;

/**
 * Shows the server's clock, and runs it on until the next state.
 * @param {State["clock"]} clock
 */
export function showClock({ millis, limit, running, timed }) {
  const since = performance.now();
  const tick = () => {
    const used = millis + (running ? performance.now() - since : 0);
    const seconds =
      limit === null ? Math.floor(used / 1000) : Math.max(0, Math.ceil((limit - used) / 1000));
    write("clock", `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`);
    byId("clock").classList.toggle("danger", limit !== null && seconds <= DANGER_SECONDS);
  };
  byId("clock").classList.toggle("timed", timed);
  clearInterval(ticking);
  if (running) ticking = window.setInterval(tick, TICK_MILLIS);
  tick();
}
