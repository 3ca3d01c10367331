import { BASE } from "../api.js";
import { locale } from "../sentences.js";
import { patched } from "./patch.js";

/** @import { Command, GameEvent, GameView } from "../models.js" */

const PING_MILLIS = 2000;
const ANSWER_MILLIS = 6000;

/** A short break is mended at the next beat. In a long one, the server is asked less often. */
const SHORT_BREAK_MILLIS = 10_000;
const SLOW_PROBE_MILLIS = 1400;

/**
 * @typedef {object} Listener
 * @property {() => string} path the socket's, which may change between connections
 * @property {() => object} hello more fields for the first message
 * @property {(view: GameView) => void} show
 * @property {(event: GameEvent) => void} tell
 */

/** A game's socket, which is opened again whenever it breaks or falls silent. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {GameView | null} What the present socket has brought. */
  #view = null;
  #heartbeat = new Worker(new URL("heartbeat.js", import.meta.url));
  #heardAt = 0;
  #askedAt = 0;
  #lostAt = 0;
  #probedAt = 0;
  #probing = false;
  #closed = false;
  #listener;

  /**
   * @param {Listener} listener
   * @param {AbortSignal} signal closes it
   */
  constructor(listener, signal) {
    this.#listener = listener;
    this.#heartbeat.onmessage = () => this.#beat();
    signal.addEventListener("abort", () => this.#close());
    // A page that is kept for Back must not hold a seat, nor show a stale board as live.
    addEventListener("pagehide", () => this.#lose(), { signal });
    addEventListener("offline", () => this.#lose(), { signal });
    this.#open();
  }

  /**
   * Drops the command while the connection is lost.
   * @param {Command} command
   */
  send(command) {
    if (this.#view) this.#write({ type: "command", command });
  }

  /** @param {object} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #open() {
    const socket = new WebSocket(new URL(this.#listener.path(), BASE).href.replace(/^http/, "ws"));
    socket.onopen = () =>
      this.#write({
        type: "hello",
        protocol: 1,
        view: "full",
        language: locale,
        ...this.#listener.hello(),
      });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#askedAt = performance.now();
  }

  /**
   * @param {{type: "view", view: GameView} | {type: "patch", patch: object}
   *   | {type: "event", event: GameEvent} | {type: "error", text: string, fatal: boolean}} message
   */
  #receive(message) {
    this.#heardAt = performance.now();
    if (message.type === "view") {
      const wasLost = !this.#view;
      this.#listener.show((this.#view = message.view));
      if (wasLost) this.#listener.tell({ type: "online", online: true });
    } else if (message.type === "patch" && this.#view) {
      this.#listener.show((this.#view = patched(this.#view, message.patch)));
    } else if (message.type === "event") {
      if (message.event.type === "closed") this.#close();
      this.#listener.tell(message.event);
    } else if (message.type === "error" && message.fatal) {
      this.#close();
      this.#listener.tell({ type: "closed", reason: message.text });
    }
  }

  /** Silence counts from a ping, so a page that was itself held up does not blame the network. */
  #beat() {
    const now = performance.now();
    if (!this.#socket) this.#probe(now);
    else if (this.#askedAt > this.#heardAt) {
      if (now - this.#askedAt > ANSWER_MILLIS) this.#lose();
    } else if (now - this.#askedAt >= PING_MILLIS) {
      this.#askedAt = now;
      this.#write({ type: "ping" });
    }
  }

  /**
   * Firefox delays a WebSocket for up to a minute after failed ones, but never a request.
   * @param {number} now
   */
  async #probe(now) {
    const rests =
      now - this.#lostAt > SHORT_BREAK_MILLIS && now - this.#probedAt < SLOW_PROBE_MILLIS;
    if (this.#probing || rests) return;
    this.#probing = true;
    this.#probedAt = now;
    const response = await fetch(new URL("api/games", BASE), {
      method: "HEAD",
      cache: "no-store",
      signal: AbortSignal.timeout(ANSWER_MILLIS),
    }).catch(() => null);
    this.#probing = false;
    if (response?.ok && !this.#closed) this.#open();
  }

  #lose() {
    if (!this.#socket) return;
    if (this.#view) this.#lostAt = performance.now();
    this.#drop();
    this.#listener.tell({ type: "online", online: false });
  }

  #close() {
    this.#closed = true;
    this.#heartbeat.terminate();
    this.#drop();
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = this.#view = null;
  }
}
