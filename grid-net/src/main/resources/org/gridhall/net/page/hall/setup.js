import { get, post } from "../api.js";
import { html, nothing, repeat } from "../lit.js";
import { icon } from "../icons.js";
import { themeQuery } from "../session.js";
import { say } from "../sentences.js";

import { bar, barLink, button, dropDown, notice, segments } from "../widgets.js";
import { startDaily } from "./dailies.js";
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
  /** The last options that could be shown. */
  #previewed = "";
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
          <div class="showcase">${this.#preview()}</div>
          <form
            class="stack"
            novalidate
            aria-busy=${this.#unanswered.size > 0}
            @submit=${submitted}
          >
            <p class="pitch">${pitch}</p>
            ${this.#firstSteps()}
            <div role="alert">${notice(problem, "mistake")}</div>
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
            ${this.#otherWays()}
          </form>
        </div>
      </main>`;
  }

  #preview() {
    const { game, options } = this.view;
    if (options)
      this.#previewed = Object.entries(options)
        .map((pair) => pair.join("="))
        .join(" ");
    const query = new URLSearchParams(themeQuery());
    query.set("options", this.#previewed);
    /** @type {(shown: boolean) => (event: {target: HTMLElement}) => void} */
    const show =
      (shown) =>
      ({ target }) =>
        void (target.style.visibility = shown ? "" : "hidden");
    return html`<img
      class="preview"
      src="api/my/preview/${game}?${query}"
      alt=""
      @load=${show(true)}
      @error=${show(false)}
    />`;
  }

  #firstSteps() {
    const { game, lessons, tutorial } = this.view;
    const disabled = this.#dealing;
    return html`<div class="buttons first-steps">
        <button class="primary" ?disabled=${disabled}>
          ${icon("play")}${say(disabled ? "dealing" : "start")}
        </button>
        <a class="button" href="rules/${game}">${icon("rules")}${say("rules")}</a>
      </div>
      ${tutorial ? html`<div class="tutorial">${this.#lesson(tutorial, lessons[0].value)}</div>` : nothing}`;
  }

  #otherWays() {
    const { game, friends, daily, lessons, unfinished } = this.view;
    const disabled = this.#dealing;
    const screen = this.#screen;
    return html`<div class="other-ways">
      ${unfinished ? button(say("continue"), () => start(screen, `resume/${game}`), { sign: "restart", disabled }) : nothing}
      ${friends ? button(say("friend"), () => this.#start("room"), { sign: "friend", disabled }) : nothing}
      ${daily ? button(say("daily"), () => startDaily(screen, game), { sign: "daily", disabled }) : nothing}
      <details ?hidden=${lessons.length === 0}>
        <summary class="button">${icon("learn")}${say("learn")}</summary>
        <div class="lessons">${lessons.map(({ label, value }) => this.#lesson(label, value))}</div>
      </details>
    </div>`;
  }

  /** @type {(label: string, id: string) => unknown} */
  #lesson = (label, id) =>
    button(label, () => start(this.#screen, `lesson/${this.view.game}/${id}`), { sign: "learn" });

  /** @param {Field} known */
  #field(known) {
    const field = { ...known, value: this.#unanswered.get(known.key) ?? known.value };
    /** @param {string} value */
    const changed = (value) => this.#change(field.key, value);
    if (field.kind === "disclosure") {
      const open = field.value === "on";
      return html`<button
        type="button"
        class="disclosure"
        aria-expanded=${open}
        @click=${() => changed(open ? "off" : "on")}
      >
        ${icon("next-move")}${field.label}
      </button>`;
    }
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

  /** @param {"start" | "room" | "study" | "set-up"} how */
  async #start(how) {
    await this.#changes;
    const { game, state, problem } = this.view;
    if (problem || this.#dealing) return;
    try {
      this.#dealing = true;
      this.#screen.update();
      await start(this.#screen, `${how}/${game}`, { state });
    } finally {
      this.#dealing = false;
      this.#screen.update();
    }
  }
}
