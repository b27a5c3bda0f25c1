/** One game on this device: views go to the board, and presses to the server. */

import { prefs } from "../client/prefs.js";
import { catalogue } from "../client/server.js";
import { listenForKeys } from "../input/keys.js";
import { Pads } from "../input/pads.js";
import { Stopwatch } from "../input/stopwatch.js";
import { Results } from "../results/results.js";
import { byId, fill, h } from "../ui/dom.js";
import { dealtIn, seatsHere, seconds } from "../ui/players.js";
import { listenForVoice } from "../voice/voice.js";
import { Bar } from "./bar.js";
import { Board } from "./board.js";
import { announce, isTimeUp, missed, newsOf, whoseTurn } from "./commentary.js";
import { Menu } from "./menu.js";
import { Motion } from "./motion.js";
import { PhotoFinish } from "./photo-finish.js";
import { play } from "./sound.js";
import { stayAwake } from "./wake-lock.js";

/** @typedef {import("../client/types.js").View} View */
/** @typedef {import("../client/types.js").Aim} Aim */

const LAST_LOOK_MS = 2400;

export class Game {
  /** @type {View} The first comes straight after the game is made. */
  view = /** @type {any} */ (null);
  /** The view whose cards are showing, which may be a frame ahead of the rest. */
  #faces = this.view;
  /** @type {Results | undefined} */
  #results;
  /** @type {number[]} */
  #calledAt = [];
  #leaving = new AbortController();

  /** @param {import("../table-page.js").TablePage} table */
  constructor(table) {
    this.table = table;
    this.signal = this.#leaving.signal;
    this.stopwatch = new Stopwatch(table.send, this.signal);
    this.menu = new Menu(this);
    this.bar = new Bar(this);
    this.board = new Board(this);
    this.pads = new Pads(this);
    this.motion = new Motion(this.board);
    this.photoFinish = new PhotoFinish(table);
    this.caption = h("p.caption");

    const felt = h(".felt", {}, this.caption, this.board.element, this.photoFinish.element);
    this.element = h(
      ".game",
      // A press must not select, open a menu, or take the focus from the keys.
      { tabindex: -1, onmousedown: prevent, oncontextmenu: prevent },
      h("h1.unseen", {}, "Snap"),
      this.bar.element,
      h(".table", {}, felt, this.pads.element),
    );

    fill(byId("screen"), this.element);
    this.element.focus();
    this.arrange();

    listenForKeys(this);
    listenForVoice(this);
    stayAwake(this.signal);
  }

  get players() {
    return dealtIn(this.table.setup);
  }

  get isRunning() {
    return !this.view.paused && !this.view.winners.length;
  }

  /** Lays the table out afresh, when its players or this device's settings change. */
  arrange() {
    if (this.#results) return this.#results.draw();

    this.board.arrange();
    this.pads.arrange();
    if (this.view) this.#draw();
  }

  /**
   * Whether the view differs from the present one by a flip and no more.
   * @param {View} view
   */
  isPlainFlip({ event, verdict, showing }) {
    return event === "flip" && !verdict && showing === this.view.showing + 1;
  }

  /**
   * Draws only what is raced for, and starts its clock as it appears. `show` must follow.
   * @param {View} view
   */
  async showFaces(view) {
    this.#faces = view;
    this.board.drawFaces(view);
    this.pads.drawFaces(view);
    this.stopwatch.stamp(view, await new Promise(requestAnimationFrame));
  }

  /**
   * @param {View} view
   * @param {number} frame The time of the frame in which it will appear.
   */
  show(view, frame) {
    const before = this.view;
    const isNew = view.showing !== before?.showing;

    // A free false snap is told with the next card. If that is a match, it would only mislead.
    if (view.verdict && view.matches.length) {
      view.verdict.faults = view.verdict.faults.filter((fault) => fault.cost !== "nothing");
    }

    this.view = this.#faces = view;
    this.stopwatch.stamp(view, frame);
    this.bar.setClock(view, frame);

    if (isNew || view.paused) this.motion.leave(before, view);
    this.#draw();
    this.menu.follow(view);

    const news = newsOf(view, before, this.table);
    if (isNew || view.paused) this.caption.textContent = news || whoseTurn(view, this.table);

    if (isNew) {
      this.photoFinish.show(view);
      this.board.showVerdict(view);
      this.motion.arrive(view);
      announce(view, news, this.table);
    }

    if (view.roll) this.answer(view.roll);
    if (view.winners.length) this.#finish();
    if (this.#isMyFlip() && prefs.oneSwitch) this.flip();
  }

  /** @param {import("../client/types.js").Roll} roll */
  answer(roll) {
    this.stopwatch.answer(roll);

    if (!roll.race) {
      this.motion.leadUpToFlip(this.view, this.stopwatch.dueAt(roll) - performance.now());
    }
  }

  /** @param {import("../client/types.js").Miss} miss */
  miss(miss) {
    const { seat, ms } = miss;

    if (ms === undefined) {
      this.board.say(seat, missed(miss));
    } else if (this.photoFinish.isShowing) {
      this.board.hush(seat);
      this.photoFinish.addLate(seat, ms);
    } else {
      this.board.say(seat, `${missed(miss)} ${seconds(ms)}`);
    }
  }

  /**
   * @param {number} seat
   * @param {number} at When the press or the sound began.
   * @param {Aim} aim
   */
  call(seat, at, aim) {
    const isRepeat = Math.abs(at - this.#calledAt[seat]) < catalogue.double_tap_ms;
    if (!this.isRunning || isRepeat) return;

    this.#calledAt[seat] = at;
    this.stopwatch.call(seat, at, aim);

    this.board.showCall(seat, aim);
    this.pads.showCall(seat);
    play("call");
  }

  /** @param {number | null} [seat] */
  flip(seat = this.#faces.turn) {
    if (seat !== this.#faces.turn || !this.#isMyFlip()) return;

    this.table.send("flip", { seat, showing: this.#faces.showing });
    this.motion.lift(this.#faces);
  }

  leave() {
    this.#leaving.abort();
    this.motion.stop();
    this.menu.close();
  }

  #isMyFlip() {
    const { turn, roll } = this.#faces;
    return this.isRunning && !roll && turn !== null && seatsHere(this.table).includes(turn);
  }

  #draw() {
    this.element.classList.toggle("paused", Boolean(this.view.paused));
    this.bar.draw();
    this.board.draw(this.view);
    this.pads.draw(this.view);
  }

  #finish() {
    const { view, table } = this;
    const hasNews = view.verdict || view.flipped.length || isTimeUp(view, table);

    setTimeout(
      () => {
        if (this.signal.aborted) return;

        this.leave();
        this.#results = new Results(this.table, this.view);
      },
      hasNews ? LAST_LOOK_MS : 0,
    );
  }
}

/** @param {Event} event */
function prevent(event) {
  event.preventDefault();
}
