import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { say } from "../sentences.js";
import { classes, line } from "../widgets.js";

/** @import { MoveEntry, MoveLine } from "../models.js" */
/** @import { PlayScreen } from "./screen.js" */

const DEEPEST_INDENT = 5;
const LONGEST_TYPED = 1000;

/**
 * The moves, with their variations and comments. A click on one shows its position.
 * @param {PlayScreen} play
 */
export function moveList(play) {
  const { opening, rows, current } = play.view.list;

  /** @param {MoveEntry} entry */
  const move = ({ id, number, text, verdict }) =>
    html`<button
      tabindex="-1"
      aria-current=${id === current}
      ?disabled=${id === null}
      @click=${() => play.send({ type: "go-to", move: id })}
    >
      <small ?hidden=${!number}>${number}</small> <span class="move">${text}</span>
      ${verdict ? html`<span role="img" aria-label=${say(`verdict.${verdict}`)}>${icon(verdict)}</span>` : nothing}
    </button>`;

  /** @param {MoveLine} row */
  const row = ({ depth, branches, second, moves, comment }) =>
    html`<li
      class=${classes({ variation: depth > 0, branches, second })}
      data-depth=${Math.min(depth, DEEPEST_INDENT)}
    >
      ${moves.map(move)} ${line(comment, "comment")}
    </li>`;

  return html`<ol class="moves" tabindex="0" aria-label=${say("moves")}>
      ${rows.map(row)}
    </ol>
    ${line(opening, "opening")}`;
}

/**
 * Takes moves in the game's own notation, for as long as the player has switched that on.
 * @param {PlayScreen} play
 */
export function moveField(play) {
  const action = play.view.actions.find(({ id }) => id === "type-moves");
  if (!action?.checked) return nothing;
  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  const pressed = ({ key, target }) => {
    if (key === "Escape") play.perform(action);
    if (key !== "Enter" || !target.value.trim()) return;
    play.send({ type: "play", move: target.value });
    // It stays until the move is played, so that a slip can be mended.
    target.select();
  };
  return html`<input
    class="typed-move"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="go"
    maxlength=${LONGEST_TYPED}
    placeholder=${say("typeMove")}
    aria-label=${say("typeMove")}
    @keydown=${pressed}
  />`;
}

/**
 * Scrolls the list, and nothing around it, to the present move. A typed one has been played.
 * @param {HTMLElement} root
 */
export function followMove(root) {
  /** @type {HTMLInputElement | null} */
  const field = root.querySelector(".typed-move");
  if (field?.selectionStart === 0 && field.selectionEnd === field.value.length) field.value = "";
  const list = root.querySelector(".moves");
  const move =
    list?.querySelector("[aria-current=true]") ??
    (list?.querySelector("button:enabled") ? list.firstElementChild : list?.lastElementChild);
  if (!list || !move) return;
  const [room, row] = [list.getBoundingClientRect(), move.getBoundingClientRect()];
  const spare = room.height > 3 * row.height ? row.height : 0;
  list.scrollBy(
    Math.min(0, row.left - room.left) + Math.max(0, row.right - room.right),
    Math.min(0, row.top - room.top) + Math.max(0, row.bottom + spare - room.bottom),
  );
}
