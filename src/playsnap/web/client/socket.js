/** The socket to one table on a server. It notices when it is dead, and comes back by itself. */

import { Errands, isErrand } from "./errands.js";
import { prefs } from "./prefs.js";

/** @import { Heard, Send } from "./backend.js" */
/** @import { News, Request } from "./types.js" */

const RETRY_MS = [200, 500, 1000, 2000, 3000];

/** How long a try may take: briefly at first, and then long enough for the slowest line. */
const CONNECT_MS = [5000, 5000, 15000];

/** A locked phone loses its socket without being told. So a silence is met with a ping. */
const QUIET_MS = 4000;
const PONG_MS = 4000;

const BLOCKED =
  "Snap’s server answers, but the game cannot get through. This network may block WebSockets, " +
  "as some schools and offices do. Try another Wi-Fi, or mobile data.";
const NOT_YET = "What you asked for is not done yet.";
const TOO_LATE = "The game moved on while you were cut off, so what you asked for was not done.";

export class TableSocket {
  #address;
  #hear;
  #isServerUp;
  #key;
  #errands = new Errands();

  /** @type {WebSocket | undefined} There is none between tries. */
  #socket;
  /** @type {"trying" | "knocking" | "greeting" | "in" | "ended"} */
  #stage = "trying";
  /** @type {(() => void)[]} What each pong that is still to come will show. */
  #pongs = [];
  /** @type {News | undefined} The last that this socket brought. */
  #last;
  #timer = 0;
  #isAsking = false;

  #tries = 0;
  /** The tries in a row that brought nothing, though the server was up. */
  #barredTries = 0;
  #refusal = "";
  #wasIn = false;

  /**
   * @param {string} address
   * @param {(message: Heard) => void} hear
   * @param {() => Promise<boolean>} isServerUp Asks without a socket.
   * @param {string} [key] An invitation's. Without it, a new device has to knock.
   */
  constructor(address, hear, isServerUp, key) {
    this.#address = address;
    this.#hear = hear;
    this.#isServerUp = isServerUp;
    this.#key = key;
    this.#connect();

    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => {
      this.#write({ type: "visible", visible: !document.hidden });
      if (!document.hidden) this.#check();
    });
  }

  /** @type {Send} */
  send = (request) => {
    if (!isErrand(request)) return this.#write(request);

    this.#errands.add(request);

    if (this.#stage === "in") {
      this.#write(request);
      this.#ping(() => this.#errands.confirm());
    } else if (this.#stage === "trying" && this.#wasIn) {
      this.#tellLost();
    }
  };

  #connect() {
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    this.#last = undefined;
    this.#after(CONNECT_MS[this.#tries] ?? CONNECT_MS.at(-1), () => this.#retry());

    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));

    socket.onopen = () => {
      this.#write({ type: "hello", token: prefs.token, key: this.#key, visible: !document.hidden });
      this.#write({ type: "ping" }); // its pong marks the end of the greeting
      this.#pongs = [() => this.#catchUp()];
    };
  }

  /** @param {News} news */
  #receive(news) {
    // After a reconnection, the "other tab" that the table speaks of is this one's dead socket.
    const isOwnGhost = news.type === "refusal" && this.#last?.type === "welcome" && this.#wasIn;

    this.#last = news;
    this.#isAsking = false;
    this.#after(QUIET_MS, () => this.#ping());
    this.#errands.note(news);

    if (news.type === "knocking") this.#knock();
    if (news.type === "welcome") this.#enter();
    if (news.type === "pong") return this.#pongs.shift()?.();

    if (news.type === "refusal" && news.final) {
      this.#stage = "ended";
      this.#hangUp();
    } else if (news.type === "refusal" && ["trying", "knocking"].includes(this.#stage)) {
      this.#refusal = news.reason;
      return;
    } else if (isOwnGhost) {
      return;
    }

    this.#hear(news);
  }

  /** The greeting is put off, so the pong that follows the hello does not mark its end. */
  #knock() {
    this.#stage = "knocking";
    this.#pongs.fill(() => {});
    this.#refusal = "";
  }

  #enter() {
    if (this.#stage === "knocking") this.#ping(() => this.#catchUp());
    this.#stage = "greeting";
  }

  #catchUp() {
    this.#stage = "in";
    this.#wasIn = true;
    this.#tries = this.#barredTries = 0;
    this.#refusal = "";

    const { again, isAnyTooLate } = this.#errands.review();
    for (const errand of again) this.send(errand);
    if (isAnyTooLate) this.#hear({ type: "refusal", reason: TOO_LATE });
  }

  /** The device has woken, or found a network. */
  #check() {
    if (["in", "knocking"].includes(this.#stage)) this.#ping();
    else if (this.#stage === "trying" && !this.#socket) this.#connect();
  }

  #ping(onPong = () => {}) {
    this.#write({ type: "ping" });
    this.#pongs.push(onPong);

    if (!this.#isAsking) this.#after(PONG_MS, () => this.#retry());
    this.#isAsking = true;
  }

  async #retry() {
    this.#stage = "trying";
    this.#hangUp();
    this.#after(RETRY_MS[this.#tries++] ?? RETRY_MS.at(-1), () => this.#connect());

    if (!this.#last) this.#refusal = "";
    this.#tellLost();

    const isBarred = !this.#last && (await this.#isServerUp());
    if (this.#stage !== "trying") return;

    this.#barredTries = isBarred ? this.#barredTries + 1 : 0;
    if (isBarred) this.#tellLost();
  }

  #tellLost() {
    // One barred try may be a server that has only just come back.
    const cause = this.#refusal || (this.#barredTries > 1 && BLOCKED);
    const words = [
      cause || (this.#wasIn ? "Reconnecting…" : "Connecting…"),
      this.#wasIn && this.#errands.areOpen && NOT_YET,
    ];

    this.#hear({ type: "lost", why: words.filter(Boolean).join(" ") });
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = undefined;

    clearTimeout(this.#timer);
    if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
  }

  /** @param {Request} request */
  #write(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  /**
   * Only one thing is ever waited for.
   * @param {number} ms
   * @param {() => void} act
   */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
