import { showSettingsSheet } from "../hall/settings.js";
import { icon } from "../icons.js";
import { html, nothing, repeat } from "../lit.js";
import { say } from "../sentences.js";
import { session } from "../session.js";
import { actionsIn } from "./actions.js";
import { shortcutOf, showKeys } from "./keys.js";
import { askName, showInvitation } from "./room.js";

/** @import { Action } from "../models.js" */
/** @import { PlayScreen } from "./screen.js" */

/** @param {PlayScreen} play */
export function menu(play) {
  const { view, room } = play;
  const { game } = view.ref;
  return html`<button
      class="quiet"
      popovertarget="menu"
      aria-label=${say("menu")}
      title=${say("menu")}
    >
      ${icon("more")}
    </button>
    <div id="menu" class="menu" popover @click=${closeAfterChoice} @keydown=${moveFocus}>
      <section ?hidden=${actionsIn(play, "menu").length === 0}>
        ${items(play, actionsIn(play, "menu"))}
      </section>
      <section>
        ${part(say("boardMenu"), play, actionsIn(play, "preferences"))}
        ${part(say("shareMenu"), play, actionsIn(play, "files"))}
      </section>
      <section ?hidden=${!room}>
        ${item(say("invite"), () => showInvitation(play))}
        ${view.facts.seat === null ? nothing : item(say("rename"), () => askName(play))}
      </section>
      <section ?hidden=${!session.hall}>
        <a class="item" href="new/${game}">${say("changeOptions")}</a>
        <a class="item" href="history/${game}">${say("statistics")}</a>
        <a class="item" href="open?game=${game}">${say("openItem")}</a>
      </section>
      <section>
        <div class="narrow-only">
          ${item(say("rules"), () => play.showRules(), { shortcut: "F1" })}
        </div>
        <div class="with-keyboard">
          ${item(say("keys"), () => showKeys(view), { shortcut: "F2" })}
        </div>
        ${item(say("settings"), showSettingsSheet)}
      </section>
    </div>`;
}

/** @type {(label: string, play: PlayScreen, actions: Action[]) => unknown} */
const part = (label, play, actions) =>
  html`<details name="part" ?hidden=${actions.length === 0}>
    <summary class="item">${label}</summary>
    ${items(play, actions)}
  </details>`;

/** @type {(play: PlayScreen, actions: Action[]) => unknown} */
function items(play, actions) {
  /** @param {Action} action */
  const actionItem = (action) =>
    item(action.label, () => play.perform(action), {
      shortcut: shortcutOf(action),
      checked: action.checked,
      disabled: !action.enabled || !play.online,
    });
  /** @param {string} label */
  const submenu = (label) =>
    html`<details name="submenu">
      <summary class="item">${label}</summary>
      ${actions.filter((action) => action.submenu === label).map(actionItem)}
    </details>`;
  const entries = actions.filter(
    ({ submenu }, index) =>
      !submenu || actions.findIndex((one) => one.submenu === submenu) === index,
  );
  return repeat(
    entries,
    (action) => action.submenu || `${action.id} ${action.label}`,
    (action) => (action.submenu ? submenu(action.submenu) : actionItem(action)),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} clicked
 * @param {{shortcut?: string, checked?: boolean | null, disabled?: boolean}} [options]
 */
const item = (label, clicked, { shortcut, checked, disabled } = {}) =>
  html`<button
    class="item"
    aria-pressed=${checked ?? nothing}
    ?disabled=${disabled}
    @click=${() => clicked()}
  >
    ${checked ? icon("tick") : nothing}<span>${label}</span>
    <kbd class="with-keyboard" aria-hidden="true">${shortcut}</kbd>
  </button>`;

/** @param {{target: HTMLElement, currentTarget: HTMLElement}} event */
function closeAfterChoice({ target, currentTarget }) {
  if (target.closest("button, a")) currentTarget.hidePopover();
}

/** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
function moveFocus(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const items = /** @type {HTMLElement[]} */ ([
    ...event.currentTarget.querySelectorAll(".item:not(:disabled)"),
  ]).filter((one) => one.checkVisibility());
  const index = items.findIndex((one) => one === document.activeElement);
  items.at((index + step) % items.length)?.focus();
}
