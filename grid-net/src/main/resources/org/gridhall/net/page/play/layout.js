// Where each part of a game's view stands. play.css arranges the parts for each shape of screen.

import { outerSize } from "../board/layers.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { say } from "../sentences.js";
import { bar, button, classes, line } from "../widgets.js";
import { actionsIn, buttons } from "./actions.js";
import { menu } from "./menu.js";
import { moveField, moveList } from "./moves.js";
import { notice } from "./notice.js";
import { palette } from "./palette.js";
import { players } from "./players.js";
import { graph } from "./review.js";
import { invitation } from "./room.js";
import { collectionPanel, enginePanel, heading, tilePalette, valueBar } from "./study.js";

/** @import { GameView, StudyView } from "../models.js" */
/** @import { PlayScreen } from "./screen.js" */

const LONGEST_FITTED_SIDE = 30;

/** @param {PlayScreen} play */
export function layout(play) {
  const { view, online, board } = play;
  const { study } = view;
  const tools = html`<div class="bar-actions">${buttons(play, "bar")}</div>
    <div class="bar-actions wide-only">
      ${button(say("rules"), () => play.showRules(), { sign: "rules" })}
    </div>
    ${menu(play)}`;
  const solo = view.players.length < 2;
  return html`${bar({ title: view.name, subtitle: view.subtitle, tools })}
    <main
      class=${classes({ play, study, solo, offline: !online })}
      .style=${`--aspect: ${aspect(play)}`}
    >
      ${study?.engine ? valueBar(view, study.engine) : nothing}
      <div class="stage">
        ${board.element} ${palette(play)}
        <div class="cover" ?hidden=${!view.cover && actionsIn(play, "cover").length === 0}>
          <h2>${view.cover}</h2>
          <div class="buttons">${buttons(play, "cover")}</div>
        </div>
        <div class="banners" role="status">
          ${line(online ? view.warning : say("offline"), "banner")}
        </div>
      </div>
      ${study?.review ? graph(play, study.review) : nothing}
      <div class="side">
        ${study ? studyHead(play, study) : scoreboard(play)} ${messages(play)} ${bestResults(view)}
        ${moveList(play)} ${study?.collection ? collectionPanel(play, study.collection) : nothing}
        ${controls(play)}
      </div>
      <p class="unseen" aria-live="polite" id="played">${view.board?.lastMove?.spoken}</p>
      <p class="unseen" aria-live="polite" id="pointed">${ownName(play)}</p>
    </main>`;
}

/** @type {(play: PlayScreen, study: StudyView) => unknown} */
const studyHead = (play, study) =>
  html`${heading(play.view, study)} ${enginePanel(play, study.engine)} ${tilePalette(play, study)}`;

/** @param {PlayScreen} play */
function scoreboard(play) {
  const { clock, figures, facts, players: seats, won } = play.view;
  const solo = seats.length < 2;
  const showsTime =
    (clock.timed && clock.seats.length === 0) || actionsIn(play, "clock").length > 0;
  return html`<section class="standing">
    ${players(play)}
    <dl
      class=${classes({ gauges: true, won: won && solo, scored: solo && facts.scores.length > 0 })}
    >
      <div class="time" ?hidden=${!showsTime}>
        <dt>${say("time")}</dt>
        <dd>${play.clock.element} ${buttons(play, "clock")}</dd>
      </div>
      ${figures.map(
        ({ label, value }) =>
          html`<div class="figure">
            <dt>${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
  </section>`;
}

/** @param {PlayScreen} play */
function messages(play) {
  const { view } = play;
  const { study, room, facts, won, record } = view;
  const invites = room?.waiting && facts.seat !== null;
  return html`<section class="messages">
    <div class="words" aria-live="polite">
      <h2 class=${classes({ headline: true, won })} ?hidden=${!view.headline}>
        ${icon(study?.verdict ?? "")}${view.headline}
      </h2>
      ${line(view.standing, classes({ rank: true, record }))} ${notice(play)}
      <div class="room-lines" aria-live="off">
        ${room?.lines.map((text) => line(text, "muted"))}
      </div>
    </div>
    <div class="panel">${invites ? invitation(play) : nothing} ${buttons(play, "panel")}</div>
  </section>`;
}

/**
 * The grid names the cursor's cell itself, but not as a game does that has names of its own.
 * @param {PlayScreen} play
 */
function ownName({ board, view }) {
  const pointed = board.cursor ? (view.board?.pointed ?? "") : "";
  return /^[a-z]+\d/.test(pointed) ? "" : pointed;
}

/** @param {GameView} view */
const bestResults = ({ ranking }) =>
  html`<section class="best" ?hidden=${ranking.length === 0}>
    <h2>${say("best")}</h2>
    <ol>
      ${ranking.map(({ value, date, present }) => html`<li aria-current=${present}><b>${value}</b><small>${present ? say("thisGame") : date}</small></li>`)}
    </ol>
  </section>`;

/**
 * Returns how many times as wide as high the board's room need be. A large board is likely to be
 * zoomed, and then has a use for any room.
 * @param {PlayScreen} play
 */
function aspect({ board }) {
  const drawing = board.view?.drawing;
  if (!drawing) return 1;
  if (drawing.cellSize || Math.max(drawing.width, drawing.height) > LONGEST_FITTED_SIDE) return 10;
  const { width, height } = outerSize(drawing);
  return Math.max(1, width / height);
}

/** @param {PlayScreen} play */
function controls(play) {
  const { pointer, board, screen } = play;
  const swap = () => {
    pointer.swapped = !pointer.swapped;
    screen.update();
  };
  const { camera, view } = board;
  return html`<section class="controls" aria-label=${say("tools")}>
    ${moveField(play)}
    <div class="verbs">${buttons(play, "moves")}</div>
    <div class="steps">${buttons(play, "steps")}</div>
    <div class="tools">
      <div
        class="with-touch"
        title=${say("swapHelp")}
        ?hidden=${!view?.secondary || (play.view.facts.over && !view.mayMove)}
      >
        ${button(say("swap"), swap, { sign: "flag", pressed: pointer.swapped })}
      </div>
      ${buttons(play, "tools")}
      ${
        camera.isCramped
          ? button(say("whole"), () => camera.toggleWhole(), {
              sign: "fit",
              pressed: camera.showsAll,
            })
          : nothing
      }
    </div>
  </section>`;
}
