import { make } from "./dom.js";

/** @import { State } from "./protocol.js" */

/**
 * Downloads the game so far as a text file.
 * @param {State} state
 */
export function saveMoves(state) {
  const lines = [
    [state.name, state.summary].filter(Boolean).join(", "),
    ...state.players.map(({ side, name }) => `${side}: ${name}`),
    state.over ? state.headline : "Unfinished",
    "",
    state.played.join(" "),
    "",
  ];
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(lines.join("\n"))}`;
  make("a", { href, download: `${state.game}.txt` }).click();
}
