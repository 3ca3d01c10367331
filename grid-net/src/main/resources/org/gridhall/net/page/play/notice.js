import { html, nothing } from "../lit.js";
import { classes } from "../widgets.js";
import { tile } from "./players.js";

/** @import { PlayScreen } from "./screen.js" */

/**
 * The most pressing sentence, in which a cell's name lights the cell, and the marks' legend.
 * @param {PlayScreen} play
 */
export function notice(play) {
  const { kind, text, certain, caption, names, legend } = play.view.notice;
  if (!text) return nothing;
  /** @type {(cell: string | null) => () => void} */
  const light = (cell) => () => play.send({ type: "point-name", cell });
  // A name is letters and digits alone, so it needs no escape.
  const named = new RegExp(
    `(?<![\\p{L}\\p{N}])(${Object.keys(names).join("|") || "(?!)"})(?![\\p{L}\\p{N}])`,
    "u",
  );
  /** @param {string} word */
  const part = (word) =>
    Object.hasOwn(names, word)
      ? html`<b class="cell-name" @pointerenter=${light(names[word])} @pointerleave=${light(null)}
          >${word}</b
        >`
      : word;
  return html`<p class="notice ${kind}">
    <span>${text.split(named).map(part)}</span>
    ${caption ? html`<em class=${classes({ certain })}>${caption}</em>` : nothing}
    <small class="legend" aria-hidden="true" ?hidden=${legend.length === 0}>
      ${legend.map(({ mark, meaning }) => html`<span>${tile(mark)}${meaning}</span>`)}
    </small>
  </p>`;
}
