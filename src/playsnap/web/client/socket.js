/** The socket to one table on a server, which comes back by itself when it drops. */

import { catalogue } from "./backend.js";
import { prefs } from "./prefs.js";

/** @import { Heard, Send } from "./backend.js" */

const RETRY_MS = [200, 500, 1000, 2000, 3000];

/** How late news may come over a connection that is slow but alive. */
const LAG_MS = 3000;

export class TableSocket {
  #address;
  #hear;
  /** @type {WebSocket | undefined} */
  #socket;
  #tries = 0;
  #watchdog = 0;
  #paceMs = 0;
  #ended = false;

  /**
   * @param {string} address
   * @param {(message: Heard) => void} hear
   */
  constructor(address, hear) {
    this.#address = address;
    this.#hear = hear;
    this.#connect();
  }

  /** @type {Send} */
  send = (message) => {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  };

  #connect() {
    const socket = new WebSocket(this.#address);
    this.#socket = socket;

    socket.onopen = () =>
      this.send({ type: "hello", token: prefs.token, visible: !document.hidden });
    socket.onclose = () => this.#retry();

    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#note(message);
      this.#hear(message);
    };
  }

  /** @param {Heard} message */
  #note(message) {
    if (message.type === "welcome") this.#tries = 0;
    if (message.type === "refusal" && message.final) this.#ended = true;
    if (message.type === "setup") this.#paceMs = message.pace_ms;
    if (message.type === "roll") this.#expectNewsAfter(message.ms);

    if (message.type === "view") {
      if (message.paused || message.winners) clearTimeout(this.#watchdog);
      else this.#expectNewsAfter(message.roll?.ms ?? this.#paceMs + catalogue.longest_hold_ms);
    }
  }

  /**
   * A phone that changes network loses its socket without being told. Silence gives it away.
   * @param {number} ms How long the card shows. The table may then wait for a straggler.
   */
  #expectNewsAfter(ms) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#retry(), ms + catalogue.longest_wait_ms + LAG_MS);
  }

  #retry() {
    clearTimeout(this.#watchdog);
    if (this.#ended || !this.#socket) return;

    Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#hear({ type: "lost" });
    setTimeout(() => this.#connect(), RETRY_MS[this.#tries++] ?? RETRY_MS.at(-1));
  }
}
