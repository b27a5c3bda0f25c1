/** The page while it is at a table: it hears the news, and puts up the right screen. */

import { backend } from "./client/backend.js";
import { forgetTable, rememberChoices, rememberGame } from "./client/memory.js";
import { prefs, remember, watchPrefs } from "./client/prefs.js";
import { dealtIn, isHost, isMissed } from "./client/table.js";
import { VIEW_DEFAULTS } from "./client/types.js";
import { Game } from "./play/game.js";
import { Door } from "./setup/door.js";
import { keptWaiting, knocking, turnedAway } from "./setup/join.js";
import { lookAfterLittleOne } from "./setup/little-one.js";
import { lobby, openStillLeaving } from "./setup/lobby.js";
import { offerSeat } from "./setup/player.js";
import { standingOf, whatChanged } from "./setup/standing.js";
import { closeDialogs, notify, redrawDialogs } from "./ui/dialog.js";
import { byId, fill, refill } from "./ui/dom.js";

/** @import { Heard } from "./client/backend.js" */
/** @import { JoinedTable } from "./client/table.js" */
/** @import { Miss, Request, Roll, Setup, View, Welcome } from "./client/types.js" */

/** @typedef {{ setup?: Setup, view?: View, roll?: Roll, misses?: Map<number, Miss> }} Unshown */

/** A wait that is any shorter needs no word. */
const PATIENCE_MS = 1500;

export class TablePage {
  /** @type {JoinedTable | undefined} Nothing is drawn before the first setup. */
  #table;
  /** @type {Welcome | undefined} */
  #welcome;
  /** @type {Game | undefined} */
  #game;
  /** @type {Unshown} The latest news of each kind, waiting for the next frame. */
  #news = {};
  #isLeaving = false;
  #patience;
  #code;
  #send;
  #door = new Door((request) => this.#send(request));

  /**
   * @param {string} code
   * @param {Request[]} opening What to say to set a new table up.
   */
  constructor(code, opening = []) {
    this.#code = code;
    this.#patience = setTimeout(() => this.#wait("Connecting…"), PATIENCE_MS);
    this.#send = backend.joinTable(code, (message) => this.#hear(message));

    for (const request of opening) this.#send(request);
    watchPrefs(() => this.#draw());
  }

  /** @param {Heard} message */
  #hear(message) {
    if (!this.#table) clearTimeout(this.#patience);
    document.body.classList.toggle("cut-off", message.type === "lost");

    if (message.type === "welcome") {
      this.#welcome = message;
      this.#door.hear([]);
      notify("");

      // People also invite by copying the address.
      history.replaceState(null, "", backend.addressOf(this.#code, message.key));
    } else if (message.type === "knocking") {
      this.#stepOutside();
      refill(byId("screen"), [message], () => [knocking(message)]);
    } else if (message.type === "knocks") {
      this.#door.hear(message.knocks, message.more);
    } else if (message.type === "lost") {
      this.#wait(message.why);
    } else if (message.type !== "refusal") {
      this.#keep(message.type === "view" ? { ...VIEW_DEFAULTS, ...message } : message);
    } else if (message.final) {
      this.#end(message.reason);
    } else {
      notify(message.reason);
    }
  }

  /** @param {string} why */
  #wait(why) {
    if (this.#table) notify(why, { stays: true });
    else refill(byId("screen"), [why], () => [keptWaiting(why)]);
  }

  /** @param {Setup | View | Roll | Miss} message */
  #keep(message) {
    // Knocks go with the table to its next owner.
    if (message.type === "setup" && message.owner !== this.#welcome?.device) this.#door.hear([]);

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
    const lasting = {
      code: this.#code,
      send: this.#send,
      door: this.#door,
      leave: () => this.#leave(),
    };

    // An open dialog holds this object, so it is changed in place.
    const table = Object.assign(this.#table ?? lasting, { setup, device, invitation });
    this.#table = table;

    if (this.#isLeaving && !isMissed(table)) {
      forgetTable(table.code);
      return location.assign(backend.addressOf());
    }

    if (before) this.#follow(before, table);
    else this.#arrive(table);

    if (!setup.dealt) rememberGame(table, false);
    lookAfterLittleOne(table);

    this.#draw();
    redrawDialogs();
  }

  /** @param {JoinedTable} table */
  #arrive(table) {
    remember({ lastTable: table.code });

    const hasChosen = isHost(table) || prefs.watchedTable === table.code;
    if (!hasChosen && standingOf(table)?.offer === "seat") offerSeat(table);
  }

  /**
   * @param {Setup} before
   * @param {JoinedTable} table
   */
  #follow(before, table) {
    if (dealOf(before) !== dealOf(table.setup)) this.#leaveGame();
    rememberChoices(before, table);

    const change = whatChanged(before, table);
    if (change) notify(change);
  }

  /**
   * @param {View} view
   * @param {number} frame
   */
  #show(view, frame) {
    if (view.stocks.length !== this.#table?.setup.dealt) return;

    // A device that slept through the lobby has had no other sign of the new deal.
    if (this.#game?.endedBefore(view)) this.#leaveGame();

    rememberGame(this.#table, !view.winners.length);
    this.#game ??= new Game(this.#table, view);
    this.#game.show(view, frame);
  }

  #draw() {
    if (!this.#table) return;

    if (this.#table.setup.dealt) {
      this.#game?.arrange();
    } else {
      fill(byId("screen"), this.#door.list(), lobby(this.#table));
    }
  }

  /** The page stays until the table has heard, or else the seats would be dealt in again. */
  #leave() {
    this.#isLeaving = true;
    this.#send({ type: "leave" });

    clearTimeout(this.#patience);
    this.#patience = setTimeout(() => {
      if (this.#table && isMissed(this.#table)) openStillLeaving();
    }, PATIENCE_MS);
  }

  #leaveGame() {
    this.#game?.leave();
    this.#game = undefined;
  }

  #stepOutside() {
    this.#leaveGame();
    this.#news = {};
    this.#table = undefined;

    closeDialogs();
    notify("");
  }

  /** @param {string} reason */
  #end(reason) {
    this.#stepOutside();
    if (!this.#welcome) forgetTable(this.#code);

    fill(byId("screen"), turnedAway(reason, this.#welcome ? undefined : this.#code));
  }
}

/**
 * What tells one game of a series from the next, and from the lobby.
 * @param {Setup} setup
 */
function dealOf(setup) {
  return [setup.dealer, ...dealtIn(setup).map((player) => player.id)].join();
}
