/** The page while it is at a table: it hears the news, and puts up the right screen. */

import { backend } from "./client/backend.js";
import { prefs, remember, watchPrefs } from "./client/prefs.js";
import { dealtIn, isHost } from "./client/table.js";
import { VIEW_DEFAULTS } from "./client/types.js";
import { Game } from "./play/game.js";
import { lobby, turnedAway } from "./setup/lobby.js";
import { rememberLittleOnes } from "./setup/plan.js";
import { offerSeat } from "./setup/seats.js";
import { closeDialogs, notify, redrawDialogs } from "./ui/dialog.js";
import { byId, fill } from "./ui/dom.js";

/** @import { Heard } from "./client/backend.js" */
/** @import { JoinedTable } from "./client/table.js" */
/** @import { Miss, Request, Roll, Setup, View, Welcome } from "./client/types.js" */

/** @typedef {{ setup?: Setup, view?: View, roll?: Roll, misses?: Map<number, Miss> }} Unshown */

export class TablePage {
  /** @type {JoinedTable | undefined} Nothing is drawn before the first setup. */
  #table;
  /** @type {Welcome | undefined} */
  #welcome;
  /** @type {Game | undefined} */
  #game;
  /** @type {Unshown} The latest news of each kind, waiting for the next frame. */
  #news = {};
  /** What to say, between tries, to a device that has not been let in yet. */
  #whyNotIn = "Connecting…";
  #code;
  #opening;
  #send;

  /**
   * @param {string} code
   * @param {Request[]} opening What to say once let in, to set a new table up.
   */
  constructor(code, opening = []) {
    this.#code = code;
    this.#opening = opening;
    this.#send = backend.joinTable(code, (message) => this.#hear(message));

    watchPrefs(() => this.#draw());
    document.addEventListener("visibilitychange", () => {
      this.#send({ type: "visible", visible: !document.hidden });
    });
  }

  /** @param {Heard} message */
  #hear(message) {
    document.body.classList.toggle("cut-off", message.type === "lost");

    if (message.type === "welcome") {
      this.#welcome = message;
      notify("");
      for (const request of this.#opening.splice(0)) this.#send(request);
    } else if (message.type === "lost") {
      notify(this.#welcome ? "Reconnecting…" : this.#whyNotIn, { stays: true });
    } else if (message.type === "pong") {
      return;
    } else if (message.type !== "refusal") {
      this.#keep(message.type === "view" ? { ...VIEW_DEFAULTS, ...message } : message);
    } else if (message.final) {
      this.#end(message.reason);
    } else {
      this.#whyNotIn = message.reason;
      notify(message.reason);
    }
  }

  /** @param {Setup | View | Roll | Miss} message */
  #keep(message) {
    // A view makes an earlier roll void.
    if (message.type === "view") delete this.#news.roll;

    const isFirst = !Object.keys(this.#news).length;

    if (message.type === "miss") {
      this.#news.misses = new Map(this.#news.misses).set(message.seat, message);
    } else {
      Object.assign(this.#news, { [message.type]: message });
    }

    if (isFirst) this.#askForFrame(message);
  }

  /**
   * A flipped card has a frame to itself, so that a slow device shows it as soon as it can.
   * @param {Setup | View | Roll | Miss} message
   */
  async #askForFrame(message) {
    if (message.type === "view" && this.#game?.isPlainFlip(message)) {
      await this.#game.showFaces(message);
    }

    requestAnimationFrame((frame) => this.#showNews(frame));
  }

  /** @param {number} frame */
  #showNews(frame) {
    const { setup, view, roll, misses } = this.#news;
    this.#news = {};

    if (setup) this.#setUp(setup);
    if (view) this.#show(view, frame);
    if (roll) this.#game?.answer(roll);
    for (const miss of misses?.values() ?? []) this.#game?.miss(miss);
  }

  /** @param {Setup} setup */
  #setUp(setup) {
    if (!this.#welcome) return;

    const before = this.#table?.setup;
    const { device, invitation } = this.#welcome;

    // An open dialog holds this object, so it is changed in place.
    const table = Object.assign(this.#table ?? { code: this.#code, send: this.#send }, {
      setup,
      device,
      invitation,
    });
    this.#table = table;

    if (!before) remember({ lastTable: table.code });
    if (prefs.littleTable === table.code) rememberLittleOnes(setup);

    if (before && dealOf(before) !== dealOf(setup)) this.#leaveGame();

    if (!isSeated(device, setup) && !isHost(table)) {
      if (!before) offerSeat(table);
      else if (isSeated(device, before)) notify("You have no seat now, and are watching.");
    }

    if (before && before.host !== setup.host && isHost(table)) notify("You are the host now.");

    this.#draw();
    redrawDialogs();
  }

  /**
   * @param {View} view
   * @param {number} frame
   */
  #show(view, frame) {
    if (view.stocks.length !== this.#table?.setup.dealt) return;

    // A device that slept through the lobby has had no other sign of the new deal.
    if (this.#game?.endedBefore(view)) this.#leaveGame();

    this.#game ??= new Game(this.#table, view);
    this.#game.show(view, frame);
  }

  #draw() {
    if (!this.#table) return;

    if (this.#table.setup.dealt) {
      this.#game?.arrange();
    } else {
      fill(byId("screen"), lobby(this.#table));
    }
  }

  #leaveGame() {
    this.#game?.leave();
    this.#game = undefined;
  }

  /** @param {string} reason */
  #end(reason) {
    this.#leaveGame();
    this.#news = {};
    this.#table = undefined;

    if (!this.#welcome && prefs.lastTable === this.#code) remember({ lastTable: "" });

    closeDialogs();
    notify("");
    fill(byId("screen"), turnedAway(reason));
  }
}

/**
 * @param {string} device
 * @param {Setup} setup
 */
function isSeated(device, { players }) {
  return players.some((player) => player.device === device);
}

/**
 * What tells one game of a series from the next, and from the lobby.
 * @param {Setup} setup
 */
function dealOf(setup) {
  return [setup.dealer, ...dealtIn(setup).map((player) => player.id)].join();
}
