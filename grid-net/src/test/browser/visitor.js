import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { cellOf } from "../../main/resources/org/gridhall/net/page/board/cells.js";
import { patched } from "../../main/resources/org/gridhall/net/page/play/patch.js";
import { middleOf, PATIENCE_MILLIS } from "./browsers.js";

/** @import { Command, GameView } from "../../main/resources/org/gridhall/net/page/models.js" */

const POLL_MILLIS = 10;

/** A person with a browser of their own. */
export class Visitor {
  /** @type {string[]} Uncaught errors, and what the page's security policy has refused. */
  faults = [];
  /** @type {Command[]} */
  sent = [];
  /** @type {GameView | undefined} What the page was last sent; a canvas cannot be asked. */
  #view;

  /**
   * @param {import("playwright-core").Page} page
   * @param {boolean} touches
   */
  constructor(page, touches) {
    this.page = page;
    this.touches = touches;
    page.setDefaultTimeout(PATIENCE_MILLIS);
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    page.on("websocket", (socket) => {
      /** @type {GameView | undefined} */
      let view = (this.#view = undefined);
      socket.on("framereceived", ({ payload }) => {
        const message = JSON.parse(`${payload}`);
        if (message.type === "view") this.#view = view = message.view;
        if (message.type === "patch") this.#view = view = patched(view, message.patch);
      });
      socket.on("framesent", ({ payload }) => {
        const { command } = JSON.parse(`${payload}`);
        if (command) this.sent.push(command.command ?? command);
      });
    });
  }

  /**
   * Goes from the picker to a game's form, and fills in its fields by their labels.
   * @param {string} game its name
   * @param {Record<string, string>} [fields]
   */
  async setUp(game, fields = {}) {
    await this.page.getByRole("link", { name: game, exact: true }).click();
    await this.fill(fields);
  }

  /** @param {Record<string, string>} fields */
  async fill(fields) {
    const { page } = this;
    if (Object.keys(fields).some((label) => /^(Name|Match|Clock)/.test(label))) {
      const more = page.locator(".disclosure");
      if ((await more.getAttribute("aria-expanded")) === "false") await more.click();
    }
    for (const [label, value] of Object.entries(fields)) {
      const field = page
        .locator(".field", { has: page.locator(`:is(span, legend):text("${label}")`) })
        .first();
      const control = field.locator("input, select").first();
      const type = await control.evaluate((/** @type {HTMLInputElement} */ one) => one.type);
      if (type === "radio") await field.getByRole("radio", { name: value, exact: true }).check();
      else if (type === "text") await control.fill(value);
      else await control.selectOption({ label: value });
      await page.locator("form[aria-busy=true]").waitFor({ state: "detached" });
    }
  }

  /** @type {(game: string, fields?: Record<string, string>) => Promise<GameView>} */
  async start(game, fields) {
    await this.setUp(game, fields);
    await this.click("Start");
    return this.ready();
  }

  /** Opens a room, and returns its link. @type {(game: string, name: string) => Promise<string>} */
  async invite(game, name) {
    await this.setUp(game, { Name: name });
    await this.click("Play a friend");
    return this.page.getByLabel("The link for your friend").inputValue();
  }

  /** @param {string} name */
  async join(name) {
    await this.page.getByRole("textbox", { name: "Your name" }).fill(name);
    await this.click("Play");
    await this.until(({ facts }) => facts.seat !== null);
  }

  /** Waits until a game is on show and online. */
  async ready() {
    await this.page.locator(".screen:not([inert]) .play:not(.offline)").waitFor();
    return this.until(() => true);
  }

  /**
   * Waits for a view, and returns it.
   * @param {(view: GameView) => unknown} holds
   */
  async until(holds) {
    const deadline = Date.now() + PATIENCE_MILLIS;
    while (!this.#view || !holds(this.#view)) {
      if (Date.now() > deadline) {
        const { headline, notice, moves } = this.#view ?? {};
        throw new Error(`No view with ${holds}: ${JSON.stringify({ headline, notice, moves })}`);
      }
      await sleep(POLL_MILLIS);
    }
    return this.#view;
  }

  /** Returns the topmost button or link with a name. @param {string | RegExp} name */
  button(name) {
    const screen = this.page.locator(".screen:not([inert]), dialog");
    const named = { name, exact: true };
    return screen.getByRole("button", named).or(screen.getByRole("link", named)).last();
  }

  /** @param {string | RegExp} name */
  click(name) {
    return this.touches ? this.button(name).tap() : this.button(name).click();
  }

  /**
   * Chooses from a game's menu, or from one of its parts.
   * @param {string | RegExp} item
   */
  async choose(item) {
    await this.click("Menu");
    const menu = this.page.locator(".menu");
    const wanted = this.page.getByText(item, { exact: true });
    const closed = menu.locator("details:not([open])", { has: wanted }).locator("> summary");
    while ((await closed.count()) > 0) await closed.first().click();
    await menu.locator(wanted).click();
  }

  /** @param {() => Promise<unknown>} cause */
  async download(cause) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    return { name: file.suggestedFilename(), contents: readFileSync(await file.path()) };
  }

  /** @param {string} cell */
  pixelsOf(cell) {
    return this.page.evaluate(middleOf, cellOf(cell));
  }

  /** @param {string[]} cells */
  async press(...cells) {
    for (const cell of cells) await this.pressPoint(cellOf(cell));
  }

  /** @param {{x: number, y: number}} cell a square's column and row, which may be fractions */
  async pressPoint(cell) {
    const { x, y } = await this.page.evaluate(middleOf, cell);
    await (this.touches ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /**
   * Puts a finger or the left button down, moves it if there is somewhere to go, and lifts it.
   * @param {string} from
   * @param {string | (() => Promise<unknown>)} meanwhile a cell to go to, or something to wait for
   */
  async hold(from, meanwhile) {
    const { mouse } = this.page;
    const touch = await this.touchscreen();
    const start = await this.pixelsOf(from);
    await (this.touches
      ? touch("touchStart", start)
      : mouse.move(start.x, start.y).then(() => mouse.down()));
    if (typeof meanwhile === "string") {
      const end = await this.pixelsOf(meanwhile);
      await (this.touches ? touch("touchMove", end) : mouse.move(end.x, end.y));
    } else await meanwhile();
    await (this.touches ? touch("touchEnd") : mouse.up());
  }

  async touchscreen() {
    const browser = await this.page.context().newCDPSession(this.page);
    /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: {x: number, y: number}[]) => Promise<unknown>} */
    return (type, ...touchPoints) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /**
   * Waits until so many moves are listed, and returns them.
   * @param {number} count
   */
  async moves(count) {
    await this.page.waitForFunction(
      (n) => document.querySelector(".play") && document.querySelectorAll(".move").length === n,
      count,
    );
    return this.page.locator(".move").allTextContents();
  }

  /** Asks for a hint, and returns its cells. */
  async hint() {
    await this.click("Hint");
    const next = this.button(/^(Play the hint|Tell me more)/);
    while ((await next.innerText()).includes("Tell me more")) {
      const { notice } = await this.until((view) => view.notice.kind === "hint");
      await this.click("Tell me more");
      const { notice: more } = await this.until((view) => view.notice.text !== notice.text);
      await this.sees(".notice", more.text);
    }
    return (await this.until(({ board }) => board?.marks.suggestion)).board?.marks.suggestion ?? [];
  }

  /**
   * Waits until an element says something.
   * @param {string} selector
   * @param {string | RegExp} text
   */
  sees(selector, text) {
    return this.page.locator(selector, { hasText: text }).first().waitFor();
  }

  /**
   * Waits until the keyboard's cursor is on a cell.
   * @param {string} cell
   */
  seesCursor(cell) {
    return this.page
      .locator(`[aria-activedescendant="cell-${cell}"]`)
      .waitFor({ state: "attached" });
  }

  /** Returns the lines of the history of the game on show, once there are so many. */
  async history(count = 1) {
    await this.choose("Statistics");
    await this.page
      .locator(".entries li")
      .nth(count - 1)
      .waitFor();
    return (await this.page.locator(".entries li").allInnerTexts()).map((line) =>
      line.replace(/\s+/g, " "),
    );
  }
}
