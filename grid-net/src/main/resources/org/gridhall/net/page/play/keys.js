// Which key does what: the board's own come first, and the shortcuts are those of the actions.

import { showDialog } from "../dialogs.js";
import { html } from "../lit.js";
import { keyNames, say } from "../sentences.js";

/** @import { CursorInput } from "../board/cursor.js" */
/** @import { Action, GameView } from "../models.js" */
/** @import { PlayScreen } from "./screen.js" */

/** With Ctrl these reload, print and so on. They stay the browser's, and Alt stands in. */
const BROWSERS_OWN = /^Ctrl\+(?=[HLNPRTW]$)/;
const IS_MAC = navigator.userAgent.includes("Mac");

/** @param {Action} action */
const keysOf = ({ keys }) => keys.map((key) => key.replace(BROWSERS_OWN, "Alt+"));

/**
 * Returns an action's first shortcut as it is written on this keyboard, or "".
 * @param {Action} action
 */
export const shortcutOf = (action) =>
  keyNames((keysOf(action)[0] ?? "").replace("Ctrl", IS_MAC ? "Cmd" : "Ctrl"));

/**
 * @param {GameView} view
 * @param {string} key in lower case
 */
const actionWithKey = ({ actions }, key) =>
  actions.find((action) => keysOf(action).some((one) => one.toLowerCase() === key));

/**
 * @param {PlayScreen} play
 * @param {CursorInput} cursor
 */
export function followKeys(play, cursor) {
  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    const isTaken =
      document.querySelector("dialog, .menu:popover-open") ||
      (event.target instanceof HTMLInputElement && !stepsInstead(play, event.target, event));
    if (play.board.element.isConnected && !isTaken && use(play, cursor, event))
      event.preventDefault();
  };
  addEventListener("keydown", pressed, { signal: play.screen.signal });
}

/**
 * A field that has no text to edit leaves the arrows to the study.
 * @type {(play: PlayScreen, field: HTMLInputElement, event: KeyboardEvent) => boolean}
 */
const stepsInstead = ({ view }, field, { key }) =>
  Boolean(view.study) && field.value === "" && key.startsWith("Arrow");

/** @type {(play: PlayScreen, cursor: CursorInput, event: KeyboardEvent) => boolean} */
function use(play, cursor, event) {
  const key = nameOf(event);
  const action = actionWithKey(play.view, key);
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  // Backspace takes back a cell of a begun move before it erases one.
  if (isPlain && !(action && key === "backspace") && cursor.type(event)) return true;
  if (action && !(key === "ctrl+c" && `${getSelection()}`)) {
    if (action.enabled) play.perform(action);
    return true;
  }
  if (key === "f1" || key === "f2") {
    if (key === "f1") play.showRules();
    else showKeys(play.view);
    return true;
  }
  const onBoard = event.target === play.board.input || event.target === document.body;
  const scrolls = event.target instanceof Element && event.target.matches(".moves, .words");
  return isPlain && !scrolls && (cursor.steer(event) || (onBoard && cursor.press(event)));
}

/** @param {KeyboardEvent} event */
function nameOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  // With Alt, a Mac types another sign than the key's letter.
  const name = altKey && !/^[a-z]$/i.test(key) ? code.replace("Key", "") : key.replace("Arrow", "");
  // Some keyboards need Shift for a digit.
  const shifted = shiftKey && !/^\d$/.test(key);
  const held = [(ctrlKey || metaKey) && "ctrl", altKey && "alt", shifted && "shift"];
  return [...held.filter(Boolean), name.toLowerCase()].join("+");
}

/** @param {GameView} view */
export function showKeys({ actions, board, study }) {
  const onBoard = [
    [say(study?.palette.length === 0 ? "keys.shiftArrows" : "keys.arrows"), say("keys.cursor")],
    [say("keys.space"), say("keys.press")],
    [(board?.keys ?? []).join(", ").toUpperCase(), say("keys.own")],
  ];
  const rows = [
    ...onBoard,
    ["+, −", say("keys.zoom")],
    ...actions.map((action) => [shortcutOf(action), action.label]),
    ["F1", say("rules")],
  ].filter(([keys]) => keys);
  showDialog(
    say("keys"),
    () =>
      html`<dl class="keys">
        ${rows.map(
          ([keys, effect]) =>
            html`<dt><kbd>${keys}</kbd></dt>
              <dd>${effect}</dd>`,
        )}
      </dl>`,
  );
}
