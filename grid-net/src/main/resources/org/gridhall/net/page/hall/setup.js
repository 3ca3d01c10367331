import { get, post } from "../api.js";
import { html, nothing, repeat } from "../lit.js";
import { say } from "../sentences.js";

import { bar, barLink, button, dropDown, notice, segments } from "../widgets.js";
import { thumbnail } from "./picker.js";
import { start } from "./start.js";

/** @import { Field, SetupView } from "../models.js" */
/** @import { Screen } from "../router.js" */
/** @import { Input } from "../widgets.js" */

/**
 * @param {Screen} screen
 * @param {string} game
 */
export async function showSetup(screen, game) {
  const form = new SetupForm(screen, await get(`api/my/setup/${game}`));
  screen.show(form.view.name, () => form.template());
}

/** The form that starts a game. The server answers each change with the whole form. */
class SetupForm {
  /** Each change builds on the answer to the one before. */
  #changes = Promise.resolve();
  /** @type {Map<string, string>} What is typed or chosen, until the server has answered. */
  #unanswered = new Map();
  #dealing = false;
  #screen;

  /**
   * @param {Screen} screen
   * @param {SetupView} view
   */
  constructor(screen, view) {
    this.#screen = screen;
    this.view = view;
  }

  template() {
    const { game, name, pitch, rows, problem, positions } = this.view;
    const tools = [
      html`<div class="bar-actions">
        ${button(say("study"), () => this.#start("study"), { sign: "study" })}
        ${positions ? button(say("setUp"), () => this.#start("set-up"), { sign: "set-up" }) : nothing}
      </div>`,
      barLink("rules", say("rules"), `rules/${game}`),
      barLink("statistics", say("statistics"), `history/${game}`),
    ];
    /** @param {Event} event */
    const submitted = (event) => {
      event.preventDefault();
      return this.#start("start");
    };
    return html`${bar({ title: name, tools })}
      <main class="page">
        <div class="card setup">
          <div class="showcase">
            ${thumbnail(game)}
            <p>${pitch}</p>
          </div>
          <form
            class="stack"
            novalidate
            aria-busy=${this.#unanswered.size > 0}
            @submit=${submitted}
          >
            ${repeat(
              rows,
              (row) => row[0]?.key,
              (row) =>
                html`<div class="fields">
                  ${repeat(
                    row,
                    (field) => field.key,
                    (field) => this.#field(field),
                  )}
                </div>`,
            )}
            <div role="alert">${notice(problem, "mistake")}</div>
            ${this.#buttons()}
          </form>
        </div>
      </main>`;
  }

  #buttons() {
    const { game, solo, unfinished } = this.view;
    const disabled = this.#dealing;
    const daily = () => this.#start("daily", { today: today() });
    const room = () => this.#start("room");
    const resume = () => start(this.#screen, `resume/${game}`);
    return html`<div class="buttons fill">
      <button class="primary" ?disabled=${disabled}>${say(disabled ? "dealing" : "play")}</button>
      ${unfinished ? button(say("continue"), resume, { disabled }) : nothing}
      ${
        solo
          ? button(say("daily"), daily, { sign: "daily", disabled })
          : button(say("friend"), room, { sign: "friend", disabled })
      }
    </div>`;
  }

  /** @param {Field} known */
  #field(known) {
    const field = { ...known, value: this.#unanswered.get(known.key) ?? known.value };
    /** @param {string} value */
    const changed = (value) => this.#change(field.key, value);
    if (field.kind === "segments") return segments(field, changed);
    if (field.kind === "drop-down") return dropDown(field, changed);
    return html`<label class="field" title=${field.help || nothing}>
      <span>${field.label}</span>
      <input
        name=${field.key}
        inputmode=${field.kind === "number" ? "numeric" : "text"}
        autocomplete="off"
        placeholder=${field.placeholder}
        .value=${field.value}
        @input=${(/** @type {Input} */ event) => changed(event.target.value)}
      />
    </label>`;
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #change(key, value) {
    this.#unanswered.set(key, value);
    this.#screen.update();
    const answered = this.#changes.then(async () => {
      if (this.#unanswered.get(key) !== value) return;
      try {
        const { game, state } = this.view;
        this.view = await post(`api/my/setup/${game}`, { state, key, value });
      } finally {
        if (this.#unanswered.get(key) === value) this.#unanswered.delete(key);
        this.#screen.update();
      }
    });
    this.#changes = answered.catch(() => {});
    return answered;
  }

  /**
   * @param {"start" | "daily" | "room" | "study" | "set-up"} how
   * @param {object} [more]
   */
  async #start(how, more) {
    await this.#changes;
    const { game, state, problem } = this.view;
    if (problem || this.#dealing) return;
    try {
      this.#dealing = true;
      this.#screen.update();
      await start(this.#screen, `${how}/${game}`, { state, ...more });
    } finally {
      this.#dealing = false;
      this.#screen.update();
    }
  }
}

/** Returns the date here, such as 2030-01-31. */
function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .split("T")[0];
}
