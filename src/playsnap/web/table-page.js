/** This device's stay at one table: it hears the server, and puts up the right screen. */

import { Connection } from "./client/connection.js";
import { prefs, remember } from "./client/prefs.js";
import { Game } from "./play/game.js";
import { lobby, turnedAway } from "./setup/lobby.js";
import { rememberLittleOnes } from "./setup/plan.js";
import { offerSeat } from "./setup/seats.js";
import { closeDialogs, notify, redrawDialogs } from "./ui/dialog.js";
import { byId, fill } from "./ui/dom.js";
import { dealtIn, isHost } from "./ui/players.js";

/** @typedef {import("./client/types.js").Setup} Setup */

/** A card shows for at most this long beyond the pace: for a slow player, or a shuffle. */
const LONGEST_HOLD_MS = 5000;

/** The table then waits 3 s for a straggler, and its news may lag by 3 s. */
const GRACE_MS = 6000;

/** The server leaves out a view's empty lists. */
const EMPTY = { pools: [], matches: [], bench: [], out: [], winners: [], flipped: [], turned: [] };

export class TablePage {
  device = "";
  /** @type {string | null} */
  invitation = null;
  /** @type {Setup} Nothing is drawn before the first arrives. */
  setup = /** @type {any} */ (null);
  /** @type {Game | undefined} */
  game;

  /** @type {Map<string, any>} The latest news of each kind, waiting for the next frame. */
  #news = new Map();
  #paceMs = 0;
  /** What to say, between tries, to a device that has not been let in yet. */
  #whyNotIn = "Connecting…";

  /**
   * @param {string} code
   * @param {(send: import("./client/types.js").Send) => void} [prepare] Sets a new table up.
   */
  constructor(code, prepare) {
    this.prepare = prepare;
    this.link = new Connection(code, (message) => this.#hear(message));
    this.send = this.link.send;

    addEventListener("prefs", () => this.#draw());
  }

  /** @param {any} message */
  #hear(message) {
    document.body.classList.toggle("cut-off", message.type === "lost");

    if (message.type === "welcome") {
      Object.assign(this, { device: message.device, invitation: message.invitation });
      notify("");
      this.prepare?.(this.send);
      this.prepare = undefined;
    } else if (message.type === "lost") {
      notify(this.device ? "Reconnecting…" : this.#whyNotIn, { stays: true });
    } else if (message.final) {
      this.#end(message.reason);
    } else if (message.type === "refusal") {
      this.#whyNotIn = message.reason;
      notify(message.reason);
    } else {
      this.#keep(message);
    }
  }

  /** @param {any} message */
  #keep(message) {
    if (message.type === "setup") this.#paceMs = message.pace_ms;

    if (message.type === "roll") this.link.expectNewsWithin(message.ms + GRACE_MS);

    if (message.type === "view") {
      const showsMs = message.roll?.ms ?? this.#paceMs + LONGEST_HOLD_MS;
      this.link.expectNewsWithin(message.paused || message.winners ? 0 : showsMs + GRACE_MS);
      this.#news.delete("roll");
    }

    if (!this.#news.size) this.#askForFrame(message);
    this.#news.set(message.type + (message.seat ?? ""), message);
  }

  /**
   * A flipped card has a frame to itself, so that a slow device shows it as soon as it can.
   * @param {any} message
   */
  async #askForFrame(message) {
    if (this.game?.isPlainFlip(message)) await this.game.showFaces({ ...EMPTY, ...message });

    requestAnimationFrame((frame) => this.#showNews(frame));
  }

  /** @param {number} frame */
  #showNews(frame) {
    const { setup, view, roll, ...misses } = Object.fromEntries(this.#news);
    this.#news.clear();

    if (setup) this.#setUp(setup);

    if (view && view.stocks.length === this.setup.dealt) {
      // A device that slept through the lobby has had no other sign of the new deal.
      const last = this.game?.view;
      if (last?.winners.length && last.showing !== view.showing) this.#leaveGame();

      this.game ??= new Game(this);
      this.game.show({ ...EMPTY, ...view }, frame);
    }

    if (roll) this.game?.answer(roll);
    for (const miss of Object.values(misses)) this.game?.miss(miss);
  }

  /** @param {Setup} setup */
  #setUp(setup) {
    const before = this.setup;
    this.setup = setup;

    if (!before) remember({ lastTable: this.link.code });
    if (prefs.littleTable === this.link.code) rememberLittleOnes(setup);

    if (before && dealOf(before) !== dealOf(setup)) this.#leaveGame();

    if (!this.#isSeatedIn(setup) && !isHost(this)) {
      if (!before) offerSeat(this);
      else if (this.#isSeatedIn(before)) notify("You have no seat now, and are watching.");
    }

    if (before && before.host !== setup.host && isHost(this)) notify("You are the host now.");

    this.#draw();
    redrawDialogs();
  }

  /** @param {Setup} setup */
  #isSeatedIn({ players }) {
    return players.some((player) => player.device === this.device);
  }

  #draw() {
    if (!this.setup) return;

    if (this.setup.dealt) {
      this.game?.arrange();
    } else {
      fill(byId("screen"), lobby(this));
    }
  }

  #leaveGame() {
    this.game?.leave();
    this.game = undefined;
  }

  /** @param {string} reason */
  #end(reason) {
    this.#news.clear();
    this.game?.leave();
    Object.assign(this, { game: undefined, setup: null });

    if (!this.device && prefs.lastTable === this.link.code) remember({ lastTable: "" });

    closeDialogs();
    notify("");
    fill(byId("screen"), turnedAway(reason));
  }
}

/**
 * What tells one game of a series from the next, and from the lobby.
 * @param {Setup} setup
 */
function dealOf(setup) {
  return [setup.dealer, ...dealtIn(setup).map((player) => player.id)].join();
}
