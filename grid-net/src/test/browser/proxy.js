import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

const PREFIX = "/some/hall/";

/** Puts a server on loopback under a prefix, and can fall silent as a bad network does. */
export class Proxy {
  address = "";
  /** @type {import("node:stream").Duplex[]} */
  #sockets = [];
  #listener = createServer();

  /** @param {number} port the server's */
  constructor(port) {
    const host = "127.0.0.1";
    const inner = (url = "") => (url.startsWith(PREFIX) ? url.replace(PREFIX, "/") : "/outside");
    this.#listener.on("request", (asked, answer) => {
      const { method, headers } = asked;
      const passed = request({ host, port, method, headers, path: inner(asked.url) }, (reply) =>
        reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers)),
      );
      asked.pipe(passed).on("error", () => answer.destroy());
    });
    this.#listener.on("upgrade", (asked, browser) => {
      const server = connect(port, host);
      const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
      server.write(`GET ${inner(asked.url)} HTTP/1.1\r\n${headers.join("")}\r\n`);
      browser.pipe(server).pipe(browser);
      for (const socket of [browser, server]) {
        socket.on("error", () => socket.destroy());
        this.#sockets.push(socket);
      }
    });
  }

  async start() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#listener.address());
    this.address = `http://127.0.0.1:${port}${PREFIX}`;
  }

  /** The open WebSockets stay open, but carry nothing more. New ones work. */
  stall() {
    this.#sockets.forEach((socket) => socket.unpipe());
  }

  stop() {
    this.#listener.close();
    this.#sockets.forEach((socket) => socket.destroy());
  }
}
