// Whatever grid-app can put into a view, or tell a screen, must have its way to the player. The
// kinds are read from its source, and a made-up server sends each of them.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { DESKTOP, PATIENCE_MILLIS, PHONE } from "./browsers.js";
import { testOn, testOnBoth } from "./hall.js";

/** @import { Action, Command, GameView, Group } from "../../main/resources/org/gridhall/net/page/models.js" */
/** @import { Company } from "./hall.js" */
/** @import { Visitor } from "./visitor.js" */

const VIEW = new URL("../../../../grid-app/src/main/java/org/gridhall/app/view/", import.meta.url);

/** @param {string} name */
const source = (name) =>
  readFileSync(new URL(`${name}.java`, VIEW), "utf8").replace(/\/\*.*?\*\//gs, "");

/** @param {string} name as Java writes it */
const onWire = (name) => name.replace(/(?<=[a-z])(?=[A-Z])|_/g, "-").toLowerCase();

/** @type {(file: string, name: string) => string[]} */
function constants(file, name) {
  const found = new RegExp(`enum ${name} \\{([^;}]*)`).exec(source(file))?.[1].match(/\w+/g);
  assert.ok(found, `${file} has no enum ${name}.`);
  return found.map(onWire);
}

/** @type {(id: string, group: string, more?: Partial<Action>) => Action} */
const action = (id, group, more) => ({
  ...{ id, argument: "x", label: `Do ${id}`, group: /** @type {Group} */ (group), submenu: "" },
  ...{ enabled: true, checked: null, keys: [], primary: false, ...more },
});

const STUDY_GROUPS = ["steps", "engine", "review", "tiles"];

/** @type {(view: GameView, group: string) => GameView["study"]} */
const studyFor = ({ players }, group) =>
  STUDY_GROUPS.includes(group)
    ? {
        ...{ place: "", verdict: null, engine: null, collection: null },
        review: { length: 1, shown: 0, duel: true, legend: "", progress: "", graph: [] },
        palette: players.flatMap(({ icon }) => icon ?? []),
      }
    : null;

/** A game's page whose socket leads here. */
class Stage {
  #commands = new EventEmitter();
  /** @type {import("playwright-core").WebSocketRoute | undefined} */
  socket;

  /** @param {Company} company */
  static async open(company) {
    const player = await company.visit(undefined, { reducedMotion: "no-preference" });
    const stage = new Stage(player, await player.start("Othello"));
    await player.page.routeWebSocket(/\/ws\//, (socket) => stage.#serve(socket));
    await player.page.reload();
    await player.page.locator(".play").waitFor();
    return stage;
  }

  /**
   * @param {Visitor} player
   * @param {GameView} view a real one, to be varied
   */
  constructor(player, view) {
    this.player = player;
    this.view = view;
  }

  /** @param {Partial<GameView>} changes */
  show(changes) {
    this.socket?.send(JSON.stringify({ type: "view", view: { ...this.view, ...changes } }));
  }

  /** @param {object} event */
  tell(event) {
    this.socket?.send(JSON.stringify({ type: "event", event }));
  }

  /** Returns the command that a gesture sends. @param {() => Promise<unknown>} gesture */
  async command(gesture) {
    const sent = once(this.#commands, "sent", { signal: AbortSignal.timeout(PATIENCE_MILLIS) });
    const [[command]] = await Promise.all([sent, gesture()]).catch((cause) => {
      throw new Error(`No command came of ${gesture}`, { cause });
    });
    return /** @type {Command} */ (command);
  }

  /** @param {import("playwright-core").WebSocketRoute} socket */
  #serve(socket) {
    this.socket = socket;
    socket.onMessage((text) => {
      const { type, command } = JSON.parse(`${text}`);
      if (type === "hello") this.show({});
      else if (type === "ping") socket.send(JSON.stringify({ type: "pong" }));
      else if (command.type === "at") this.#commands.emit("sent", command.command);
    });
  }
}

testOnBoth(
  "an action that the page has never heard of is reached in every group",
  async (company) => {
    const stage = await Stage.open(company);
    const { player } = stage;
    const { page } = player;
    for (const group of constants("Action", "Group")) {
      const one = action(`new-in-${group}`, group, {
        argument: "0",
        keys: group === "keys" ? ["Ctrl+Shift+J"] : [],
      });
      stage.show({ actions: [one], headline: group, study: studyFor(stage.view, group) });
      await player.sees(".headline", group);
      const inMenu = (await page.locator(".menu").getByText(one.label).count()) > 0;
      const isShown = (await player.button(one.label).count()) > 0;
      assert.ok(group === "keys" || inMenu || isShown, `The page shows no group "${group}".`);
      const sent = await stage.command(() => {
        if (group === "keys") return page.keyboard.press("Control+Shift+J");
        return inMenu ? player.choose(one.label) : player.click(one.label);
      });
      assert.deepEqual(sent, { type: "do", id: one.id, argument: "0" });
    }
  },
);

testOn(PHONE, "every action's button does that action, in a submenu too", async (company) => {
  const stage = await Stage.open(company);
  for (const id of constants("ActionId", "ActionId")) {
    stage.show({ actions: [action(id, "tools")] });
    assert.equal((await stage.command(() => stage.player.click(`Do ${id}`))).id, id);
  }
  stage.show({ actions: [action("deep", "preferences", { submenu: "More" })], headline: "Deep" });
  await stage.player.sees(".headline", "Deep");
  assert.equal((await stage.command(() => stage.player.choose("Do deep"))).id, "deep");
});

/** @type {(type: string) => (stage: Stage) => Promise<void>} */
const asks = (type) => async (stage) => {
  stage.tell({
    type,
    title: "Sure?",
    text: "Think.",
    choices: [action("it", "panel")],
    cancel: "No",
  });
  assert.equal((await stage.command(() => stage.player.click("Do it"))).id, "it");
};

/** @type {Record<string, (stage: Stage) => Promise<unknown>>} Each event, and what shows of it. */
const EVENTS = {
  ask: asks("ask"),
  failed: asks("failed"),
  prompt: async (stage) => {
    stage.tell({ type: "prompt", title: "Comment", text: "Good.", longest: 9, move: 3 });
    const sent = await stage.command(() => stage.player.click("Save"));
    assert.deepEqual(sent, { type: "comment", move: 3, text: "Good." });
  },
  refused: async (stage) => {
    stage.tell({ type: "refused", reason: "stale", text: "Too late." });
    stage.show({ headline: "Going on" });
    await stage.player.sees(".headline", "Going on");
    assert.equal(await stage.player.page.getByText("Too late.").count(), 0);
  },
  file: async (stage) => {
    const event = { type: "file", name: "a.pdn", kind: "PDN", text: "Zoë", note: "No clocks." };
    const { name, contents } = await stage.player.download(async () => stage.tell(event));
    assert.deepEqual([name, `${contents}`], ["a.pdn", "Zoë"]);
    await stage.player.sees("dialog", "No clocks.");
    await stage.player.click("OK");
  },
  image: async (stage) => {
    const event = {
      type: "image",
      name: "a.png",
      drawing: stage.view.board?.drawing,
      turned: true,
    };
    const { contents } = await stage.player.download(async () => stage.tell(event));
    assert.equal(contents.toString("latin1", 1, 4), "PNG");
  },
  copy: async (stage) => {
    const { page } = stage.player;
    await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
    stage.tell({ type: "copy", text: "a code", done: "Copied." });
    assert.equal(await page.locator("dialog input").inputValue(), "a code");
    await stage.player.click("Close");
  },
  sound: async (stage) => {
    const { page } = stage.player;
    for (const cue of constants("Event", "Cue")) {
      await page.evaluate(() => {
        document.body.classList.remove("heard");
        OscillatorNode.prototype.stop = () => document.body.classList.add("heard");
      });
      const confetti = cue === "win" && page.locator(".confetti").waitFor();
      stage.tell({ type: "sound", cue });
      await Promise.all([page.locator(".heard").waitFor(), confetti]);
    }
  },
  online: async (stage) => {
    const lost = stage.player.sees(".banner", "Offline");
    await stage.player.page.route("**/api/games", (route) => lost.then(() => route.continue()));
    await stage.socket?.close();
    await lost;
    await stage.player.page.locator(".play:not(.offline)").waitFor();
  },
  closed: async (stage) => {
    stage.tell({ type: "closed", reason: "It is gone." });
    await stage.player.sees(".message", "It is gone.");
  },
};

testOn(DESKTOP, "every kind of event reaches the player", async (company) => {
  const kinds = [...source("Event").matchAll(/record (\w+)/g)].map(([, name]) => onWire(name));
  assert.deepEqual(Object.keys(EVENTS).sort(), kinds.sort());
  const stage = await Stage.open(company);
  for (const check of Object.values(EVENTS)) await check(stage);
});

testOnBoth(
  "a cell's verbs, steering keys and six seats leave the board in place",
  async (company) => {
    const stage = await Stage.open(company);
    const { player, view } = stage;
    const { page } = player;
    const board = /** @type {NonNullable<GameView["board"]>} */ (view.board);
    const players = [..."ABCDEF"].map((name) => ({ ...view.players[0], name }));
    const arrows = ["Up", "Down", "Left", "Right"].map((key) =>
      action("move", "moves", { label: key, argument: key.toLowerCase(), keys: [key] }),
    );
    stage.show({ players, actions: [...arrows, ...view.actions] });
    await player.sees(".player:nth-child(6)", "F");
    assert.equal((await stage.command(() => page.keyboard.press("ArrowLeft"))).argument, "left");
    assert.equal((await stage.command(() => player.hold("b2", "b6"))).argument, "down");
    const place = await page.locator(".board-grid").boundingBox();

    const verbs = [..."123456789"].map((value) => ({ value, label: value }));
    const notice = { ...view.notice, text: "A long story. ".repeat(40) };
    stage.show({
      players,
      notice,
      board: { ...board, keys: ["7"], palette: { cell: "h8", verbs } },
    });
    assert.deepEqual(await stage.command(() => player.click("9")), {
      type: "choose",
      cell: "h8",
      verb: "9",
    });
    assert.deepEqual(await stage.command(() => page.keyboard.press("7")), {
      type: "key",
      cell: "h8",
      key: "7",
    });
    assert.deepEqual(await page.locator(".board-grid").boundingBox(), place);
  },
);
