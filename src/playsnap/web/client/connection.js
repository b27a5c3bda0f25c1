/** The socket to one table, which comes back by itself when it drops. */

import { prefs } from "./prefs.js";
import { ask } from "./server.js";

const RETRY_MS = [200, 500, 1000, 2000, 3000];

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #tries = 0;
  #watchdog = 0;
  #ended = false;

  /**
   * @param {string} code
   * @param {(message: any) => void} hear Also hears `{ type: "lost" }` when the socket drops.
   */
  constructor(code, hear) {
    this.code = code;
    this.hear = hear;
    this.#connect();

    document.addEventListener("visibilitychange", () => {
      this.send("visible", { visible: !document.hidden });
    });
  }

  /** @type {import("./types.js").Send} */
  send = (type, fields) => {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ type, ...fields }));
    }
  };

  /**
   * @param {"record" | "scores" | "hear"} what
   * @param {RequestInit} [options]
   */
  ask(what, options) {
    const headers = { Authorization: `Bearer ${prefs.token}` };
    return ask(`v1/tables/${this.code}/${what}`, { ...options, headers });
  }

  /**
   * A phone that changes network loses its socket without being told. Silence gives it away.
   * @param {number} ms How long the table may be silent, or 0 if for ever.
   */
  expectNewsWithin(ms) {
    clearTimeout(this.#watchdog);
    if (ms) this.#watchdog = setTimeout(() => this.#retry(), ms);
  }

  #connect() {
    const address = new URL(`v1/tables/${this.code}/socket`, location.href);
    const socket = new WebSocket(address.href.replace("http", "ws"));
    this.#socket = socket;

    socket.onopen = () => this.send("hello", { token: prefs.token, visible: !document.hidden });
    socket.onclose = () => this.#retry();

    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "welcome") this.#tries = 0;
      if (message.final) this.#ended = true;
      this.hear(message);
    };
  }

  #retry() {
    this.expectNewsWithin(0);
    if (this.#ended || !this.#socket) return;

    Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.hear({ type: "lost" });
    setTimeout(() => this.#connect(), RETRY_MS[this.#tries++] ?? RETRY_MS.at(-1));
  }
}
