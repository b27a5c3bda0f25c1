/** One game on this device: views go to the parts of the screen, and presses to the table. */

import { catalogue } from "../client/backend.js";
import { prefs } from "../client/prefs.js";
import { isHost, isRunning, playersAt, seatsHere } from "../client/table.js";
import { listenForKeys, withHowToFlip } from "../input/keys.js";
import { Pads } from "../input/pads.js";
import { Stopwatch } from "../input/stopwatch.js";
import { Results } from "../results/results.js";
import { holdUp, standing } from "../setup/seats.js";
import { standingOf, whoIsSlow } from "../setup/standing.js";
import { byId, fill, h, refill } from "../ui/dom.js";
import { seconds } from "../ui/players.js";
import { watchScreen } from "../ui/screen.js";
import { listenForVoice, voiceSlackMs } from "../voice/voice.js";
import { announce } from "./announcer.js";
import { Bar } from "./bar.js";
import { Board } from "./board.js";
import { Coach } from "./coach.js";
import { captionOf, isForLittleOne, missed, newsOf, worthTelling } from "./commentary.js";
import { Menu } from "./menu.js";
import { bestsToBeat, Moments } from "./moments.js";
import { Motion } from "./motion.js";
import { PhotoFinish } from "./photo-finish.js";
import { play } from "./sound.js";
import { stayAwake } from "./wake-lock.js";

/** @import { GameState, JoinedTable, Presses } from "../client/table.js" */
/** @import { Miss, Roll, View } from "../client/types.js" */

export class Game {
  /** @type {GameState} The parts read it, and only the game changes it. */
  #state;
  /** @type {View | undefined} The last view that was shown whole. */
  #shown;
  /** The view whose cards are showing, which may be a frame ahead of the rest. */
  #faces;
  /** @type {Results | undefined} */
  #results;
  /** @type {number[]} */
  #calledAt = [];
  #leaving = new AbortController();

  #element;
  #standing = h("div");
  #stopwatch;
  #menu;
  #bar;
  #board;
  #pads;
  #motion;
  #photoFinish;
  #moments;
  #coach;

  /**
   * @param {JoinedTable} table
   * @param {View} view The first, which `show` must be given next.
   */
  constructor(table, view) {
    const state = { table, view };
    const { signal } = this.#leaving;

    /** @type {Presses} */
    const presses = {
      call: (seat, at, aim) => this.#call(seat, at, aim),
      flip: (seat) => this.#flip(seat),
    };
    const pause = () => this.#menu.pause();

    this.#state = state;
    this.#faces = view;
    this.#stopwatch = new Stopwatch(table.send, voiceSlackMs, signal);
    this.#menu = new Menu(state, () => this.#element.focus(), signal);
    this.#bar = new Bar(state, pause, signal);
    this.#board = new Board(table, presses);
    this.#pads = new Pads(table, presses);
    this.#photoFinish = new PhotoFinish(table, this.#board.places.face);
    this.#motion = new Motion(this.#board.places, this.#photoFinish.element);
    this.#moments = new Moments(bestsToBeat(table));

    const felt = h(
      ".felt",
      {},
      this.#bar.element,
      this.#photoFinish.element,
      this.#board.element,
      this.#standing,
    );
    this.#element = h(
      ".game",
      // A press must not select, open a menu, or take the focus from the keys.
      { tabindex: -1, onmousedown: prevent, oncontextmenu: prevent },
      h("h1.unseen", {}, "Snap"),
      felt,
      this.#pads.element,
    );
    this.#coach = new Coach(table, this.#element);

    fill(byId("screen"), this.#element);
    this.#element.focus();
    this.arrange();

    const hint = this.#board.say.bind(this.#board);
    const holdFor = this.#stopwatch.holdFor.bind(this.#stopwatch);

    listenForKeys(state, { ...presses, pause, hint }, signal);
    listenForVoice(state, { call: presses.call, holdFor, hint }, signal);
    watchScreen(() => this.arrange(), signal);
    stayAwake(signal);
  }

  /** Lays the table out afresh, when its players or this device's settings change. */
  arrange() {
    if (this.#results) return this.#results.draw();

    this.#board.arrange();
    this.#pads.arrange();
    this.#drawStanding();
    if (this.#shown) this.#draw();
  }

  /**
   * Whether the view differs from the present one by a flip and no more.
   * @param {View} view
   */
  isPlainFlip({ event, verdict, showing }) {
    return event === "flip" && !verdict && showing === this.#state.view.showing + 1;
  }

  /**
   * Whether the view belongs to a later game than this one.
   * @param {View} view
   */
  endedBefore(view) {
    const { winners, showing } = this.#state.view;
    return winners.length > 0 && showing !== view.showing;
  }

  /**
   * Draws only what is raced for, and starts its clock as it appears. `show` must follow.
   * @param {View} view
   */
  async showFaces(view) {
    this.#faces = view;
    this.#photoFinish.show(view); // one that is still up would hide the card
    this.#board.drawFaces(view);
    this.#pads.drawFaces(view);
    this.#stopwatch.stamp(view, await new Promise(requestAnimationFrame));
  }

  /**
   * @param {View} sent
   * @param {number} frame The time of the frame in which it will appear.
   */
  show(sent, frame) {
    const { table } = this.#state;
    const view = worthTelling(sent);
    const before = this.#shown;
    const isNew = view.showing !== before?.showing;

    this.#state.view = this.#shown = this.#faces = view;
    this.#stopwatch.stamp(view, frame);
    this.#bar.setClock(view, frame);

    if (isNew || view.paused) this.#motion.leave(before, view);
    this.#draw();
    this.#menu.follow();

    const news = newsOf(view, before, table);
    if (isNew || view.paused) {
      this.#bar.say(withHowToFlip(captionOf(news, view, table), this.#state));
    }

    if (isNew) {
      const moment = view.verdict && this.#moments.after(view.verdict, table.setup.players);

      this.#photoFinish.show(view, moment);
      this.#board.showVerdict(view);
      this.#motion.arrive(view);
      announce(view, news, table, moment);
    }

    if (view.roll) this.answer(view.roll);
    if (view.winners.length) this.#finish();
    if (prefs.oneSwitch) this.#flip();
  }

  /** @param {Roll} roll */
  answer(roll) {
    this.#stopwatch.answer(roll);

    if (!roll.race) {
      this.#motion.leadUpToFlip(this.#state.view, this.#stopwatch.dueAt(roll) - performance.now());
    }
  }

  /** @param {Miss} miss */
  miss(miss) {
    const { seat, ms } = miss;

    if (this.#results) {
      this.#results.fetchScores();
    } else if (ms === undefined || isForLittleOne(this.#state.table.setup)) {
      this.#board.say(seat, missed(miss));
    } else if (this.#photoFinish.isShowing) {
      this.#board.hush(seat);
      this.#photoFinish.addLate(seat, ms);
    } else {
      this.#board.say(seat, `${missed(miss)} ${seconds(ms)}`);
    }
  }

  leave() {
    this.#leaving.abort();
    this.#motion.stop();
    this.#menu.close();
  }

  /** @type {Presses["call"]} */
  #call(seat, at, aim) {
    const isRepeat = Math.abs(at - this.#calledAt[seat]) < catalogue.double_tap_ms;
    const isCutOff = document.body.classList.contains("cut-off");

    // A slower hand in the race that ended the game is still timed.
    const { view } = this.#state;
    if (!(isRunning(view) || view.verdict?.snaps.length) || isRepeat || isCutOff) return;

    this.#calledAt[seat] = at;
    this.#stopwatch.call(seat, at, aim);

    this.#board.showCall(seat, aim);
    this.#pads.showCall(seat);
    play("call");
  }

  /** @param {number | null} seat */
  #flip(seat = this.#faces.turn) {
    const { table, view } = this.#state;
    const { turn, roll, showing } = this.#faces;

    const isDue = isRunning(view) && !roll && seat === turn;
    if (!isDue || seat === null || !seatsHere(table).includes(seat)) return;

    table.send({ type: "flip", seat, showing });
    this.#motion.lift(this.#faces);
    this.#coach.sawFlip(seat);
  }

  #draw() {
    const { view } = this.#state;

    this.#element.classList.toggle("paused", Boolean(view.paused));
    this.#bar.draw();
    this.#board.draw(view);
    this.#pads.draw(view);
    this.#coach.draw(view);
  }

  #drawStanding() {
    const { table } = this.#state;
    const now = standingOf(table);

    // A television shows nothing but the game.
    const isShown =
      prefs.watchedTable !== table.code || playersAt(table.setup, table.device).length > 0;
    refill(this.#standing, [now, isShown, whoIsSlow(table.setup), isHost(table)], () => [
      isShown && standing(table),
      holdUp(table),
    ]);
  }

  #finish() {
    const { view, table } = this.#state;
    const hasNews =
      view.verdict || view.flipped.length || (view.event === "count" && view.why === "time");

    setTimeout(
      () => {
        if (this.#leaving.signal.aborted) return;

        this.leave();
        this.#results = new Results(table, this.#state.view);
      },
      hasNews ? catalogue.last_look_ms : 0,
    );
  }
}

/** @param {Event} event */
function prevent(event) {
  event.preventDefault();
}
