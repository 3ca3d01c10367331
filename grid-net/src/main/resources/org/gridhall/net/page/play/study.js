// The parts that only the study board has.

import { showDialog } from "../dialogs.js";
import { icon } from "../icons.js";
import { html, nothing, svg } from "../lit.js";
import { say } from "../sentences.js";
import { button, classes } from "../widgets.js";
import { actionsIn, buttons } from "./actions.js";
import { tile } from "./players.js";

/** @import { CollectionView, EngineView, Events, GameView, StudyView } from "../models.js" */
/** @import { PlayScreen } from "./screen.js" */

const RESULTS = ["first", "drawn", "second"];
/** A smaller share has no room for its figure. */
const SMALLEST_LABELLED = 20;
/** A touchpad sends many small turns, which add up to a step. */
const WHEEL_STEP = 30;

/** @type {(view: GameView, study: StudyView) => unknown} */
export const heading = ({ players }, { place }) =>
  html`<p class="place">
    <strong>${place}</strong>
    <small>
      ${players
        .filter(({ score }) => score !== null)
        .map(({ side, score }) => `${players.length > 1 ? side : say("score")} ${score}`)
        .join(" · ")}
    </small>
  </p>`;

/**
 * The engine's switch, and its best lines. A click on a line plays it.
 * @type {(play: PlayScreen, engine: EngineView | null) => unknown}
 */
export const enginePanel = (play, engine) =>
  html`<section class="engine" ?hidden=${actionsIn(play, "engine").length === 0}>
    <div class="switch">${buttons(play, "engine")}<small>${engine?.status}</small></div>
    <div class="lines" ?hidden=${!engine}>
      ${engine?.lines.map(
        ({ move, value, exact, depth, moves }) =>
          html`<button class="line" @click=${() => play.send({ type: "play-line", move })}>
            <b class=${classes({ value: true, exact })}>${value}</b>
            <span>${moves}</span><small>${depth}</small>
          </button>`,
      )}
    </div>
  </section>`;

/**
 * How the side at the foot of the board stands.
 * @type {(view: GameView, engine: EngineView) => unknown}
 */
export function valueBar({ players }, { side, standing, spoken }) {
  const far = players.length === 2 ? players.find((_, seat) => seat !== side)?.icon : null;
  const near = players[side].icon;
  const share = 100 * (standing ?? 0);
  return html`<div class=${classes({ "value-bar": true, unknown: standing === null })}>
    ${far ? tile(far) : nothing}
    <svg role="img" aria-label=${spoken || say("noValue")}>
      <rect y="${100 - share}%" width="100%" height="${share}%" />
      <line x2="100%" y1="50%" y2="50%" />
    </svg>
    ${near ? tile(near) : nothing}
  </div>`;
}

/**
 * The moves that a file's games have here. A click plays one.
 * @type {(play: PlayScreen, collection: CollectionView) => unknown}
 */
export const collectionPanel = (play, { title, moves }) =>
  html`<section class="collection">
    <small>${title}</small>
    <div class="lines">
      ${moves.map(
        ({ move, games, results, spoken }) =>
          html`<button
            class="line"
            title=${spoken}
            aria-label=${spoken}
            @click=${() => play.send({ type: "play", move })}
          >
            <span>${move}</span><small>${games}</small>${resultBar(results)}
          </button>`,
      )}
    </div>
  </section>`;

/** @param {number[]} counts */
function resultBar(counts) {
  /** @param {number[]} some */
  const sum = (some) => some.reduce((all, one) => all + one, 0);
  /** @param {number[]} some */
  const share = (some) => (100 * sum(some)) / Math.max(1, sum(counts));
  return html`<svg class="results">
    ${counts.map((count, index) => {
      const [x, width] = [share(counts.slice(0, index)), share([count])];
      return svg`<g class=${RESULTS[index]}><rect x="${x}%" width="${width}%" height="100%" />
        <text x="${x + width / 2}%" y="50%">${width < SMALLEST_LABELLED ? "" : say("percent", Math.round(width))}</text></g>`;
    })}
  </svg>`;
}

/**
 * The tiles with which a position is set up.
 * @type {(play: PlayScreen, study: StudyView) => unknown}
 */
export const tilePalette = (play, { palette }) =>
  html`<div class="tiles" ?hidden=${palette.length === 0}>
    ${actionsIn(play, "tiles").map((action) => {
      const sprite = palette[Number(action.argument)];
      return html`<button
        title=${action.label}
        aria-label=${action.label}
        aria-pressed=${Boolean(action.checked)}
        @click=${() => play.perform(action)}
      >
        ${sprite.ops.length > 0 ? tile(sprite) : icon("eraser")}
      </button>`;
    })}
  </div>`;

/** @type {(play: PlayScreen, prompt: Events["prompt"]) => Promise<void>} */
export async function askForComment(play, { title, text, longest, move }) {
  const seen = play.view;
  /** @param {KeyboardEvent & {target: HTMLTextAreaElement}} event */
  const pressed = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.target.form?.requestSubmit();
  };
  /** @param {(answer?: string) => void} close */
  const contents = (close) =>
    html`<form
      class="stack"
      @submit=${(/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
        event.preventDefault();
        close(event.target.querySelector("textarea")?.value);
      }}
    >
      <textarea
        autofocus
        rows="6"
        maxlength=${longest}
        aria-label=${title}
        .value=${text}
        @keydown=${pressed}
      ></textarea>
      <div class="buttons end">
        ${button(say("cancel"), () => close())}<button class="primary">${say("save")}</button>
      </div>
    </form>`;
  const words = await showDialog(title, contents, { signal: play.gameSignal });
  if (words !== undefined) play.send({ type: "comment", move, text: words }, seen);
}

/**
 * The wheel steps through a study, unless the board has to scroll.
 * @param {PlayScreen} play
 */
export function followWheel(play) {
  const { input } = play.board;
  let turned = 0;
  /** @param {WheelEvent} event */
  const wheeled = (event) => {
    const scrolls =
      input.scrollHeight > input.clientHeight || input.scrollWidth > input.clientWidth;
    if (!play.view.study || event.ctrlKey || scrolls) return;
    event.preventDefault();
    turned += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(turned) < WHEEL_STEP) return;
    const wanted = turned < 0 ? "previous-move" : "next-move";
    const action = play.view.actions.find(({ id, enabled }) => id === wanted && enabled);
    if (action) play.perform(action);
    turned = 0;
  };
  input.addEventListener("wheel", wheeled, { passive: false });
}
