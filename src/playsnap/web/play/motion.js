/** Cards on the move. They are stand-ins: the board under them already shows the truth. */

import { back } from "../ui/cards.js";
import { h, set } from "../ui/dom.js";
import { screenKind } from "../ui/screen.js";
import { play } from "./sound.js";

/** @import { Verdict, View } from "../client/types.js" */
/** @import { Places } from "./board.js" */

/** @typedef {{ x: number, y: number, width: number }} Place */

const SLIDE_MS = 450;
const TURN_MS = 220;
const STILL_MS = 60; // so that the turn is over before the frame that shows the face
const EDGE_ON_MS = 400; // long enough for a slow connection to bring the face
const GATHER_MS = 260;
const PHOTO_MS = 1600;
const BEAT_MS = 500;
const DEALT_CARDS = 24;

export class Motion {
  #places;
  #photo;
  #layer = h(".motion", { "aria-hidden": true });
  /** @type {number[]} */
  #beats = [];
  #isCountingIn = false;
  /** @type {Map<string, Place>} Where each card lay before the present view. */
  #lay = new Map();
  /** @type {View["face_up"]} */
  #faceUp = [];

  /**
   * @param {Places} places
   * @param {Element} photo Where a verdict shows the cards that matched.
   */
  constructor(places, photo) {
    this.#places = places;
    this.#photo = photo;
  }

  stop() {
    this.#beats.forEach(clearTimeout);
    this.#beats = [];
    this.#isCountingIn = false;
    this.#layer.replaceChildren();

    for (const { stock } of this.#places.seats) set(stock, { "data-beat": false });
  }

  /**
   * Call this before the board is drawn again.
   * @param {View | undefined} before
   * @param {View} view
   */
  leave(before, view) {
    this.stop();
    if (!this.#layer.isConnected) this.#places.element.after(this.#layer);
    this.#faceUp = before?.face_up ?? [];

    // Measuring costs a layout, which a plain flip must not wait for.
    this.#lay = view.verdict ? cardsIn(this.#places.element) : new Map();
  }

  /**
   * Call this once the board shows the view.
   * @param {View} view
   */
  arrive(view) {
    if (screenKind().still) return;

    // The board is fitted to the screen in this frame, and can be measured in the next.
    if (view.event === "deal") requestAnimationFrame(() => this.#deal());
    if (view.event === "shuffle") this.#shuffle();
    if (view.verdict) this.#gather(view.verdict);

    for (const seat of view.turned) {
      this.#places.seats[seat].stock.animate(
        { translate: ["70%", "0"], scale: ["0 1", "1"] },
        SLIDE_MS,
      );
    }
  }

  /**
   * Shows that a flip has been asked for, and is waiting for the pace.
   * @param {View} view
   */
  lift({ turn }) {
    this.#places.seats[turn ?? 0].stock.toggleAttribute("data-lifted", true);
  }

  /**
   * Turns the back of each next card away from its flipper, to be edge on as its face appears.
   * @param {View} view
   * @param {number} inMs
   */
  leadUpToFlip(view, inMs) {
    if (view.turn === null && !this.#isCountingIn) this.#countIn(inMs);
    if (screenKind().still) return;

    const flippers = view.turn === null ? view.stocks.keys() : [view.turn];
    const { seats } = this.#places;
    const startTime = performance.now() + inMs - STILL_MS - TURN_MS;
    const timing = { duration: TURN_MS, endDelay: EDGE_ON_MS };

    const turn = () => {
      for (const seat of [...flippers].filter((seat) => view.stocks[seat])) {
        // It turns where it lies, so as to hide no card that is in play.
        const stock = placeOf(seats[seat].stock);
        const raised = { ...stock, y: stock.y - stock.width * 0.3 };

        // A turn that starts late still ends on time.
        this.#fly(back(), stock, raised, timing, "x 86deg").startTime = startTime;
      }
    };

    this.#beats.push(setTimeout(turn, startTime - performance.now()));
  }

  /** @param {number} inMs */
  #countIn(inMs) {
    this.#isCountingIn = true;

    // Lights and not digits, which would look like a match.
    for (const lights of ["●●●", "●●", "●"]) {
      const beat = () => {
        for (const { stock } of this.#places.seats) set(stock, { "data-beat": lights });
        play("beat");
      };

      this.#beats.push(setTimeout(beat, inMs - lights.length * BEAT_MS));
    }
  }

  #deal() {
    const { seats, middle } = this.#places;
    const from = { ...placeOf(middle), width: placeOf(seats[0].stock).width };

    for (let card = 0; card < DEALT_CARDS; card++) {
      this.#fly(back(), from, placeOf(seats[card % seats.length].stock), { delay: card * 45 });
    }
  }

  #shuffle() {
    for (const { stock } of this.#places.seats) {
      const riffle = { rotate: ["0deg", "-14deg", "14deg", "0deg"] };
      stock.animate(riffle, { duration: 500, iterations: 4 });
    }
  }

  /**
   * The cards that matched come together for the photo finish, and then go to their winner.
   * @param {Verdict} verdict
   */
  #gather(verdict) {
    const shown = cardsIn(this.#photo);
    if (!shown.size) return this.#settle(verdict);

    for (const [card, to] of shown) {
      const { x, y, width } = this.#lay.get(card) ?? to;
      const path = {
        translate: [`${x - to.x}px ${y - to.y}px`, "0"],
        scale: [width / to.width, 1],
      };

      this.#photo
        .querySelector(`[data-card="${card}"]`)
        ?.animate(path, { duration: GATHER_MS, easing: "ease-out" });
      this.#lay.set(card, to);
    }

    this.#beats.push(setTimeout(() => this.#settle(verdict), PHOTO_MS));
  }

  /** @param {Verdict} verdict */
  #settle({ snaps, faults }) {
    const { seats, pools, pond } = this.#places;

    /** @param {string} card */
    const poolOf = (card) => pools.find((pool) => pool.dataset.top?.[0] === card[0]) ?? pond;

    for (const { match, seats: winners } of snaps) {
      for (const card of match.cards) {
        const to = winners.length > 1 ? poolOf(card) : seats[winners[0]].stock;
        this.#slide(card, to);
      }

      if (winners.length === 1) seats[winners[0]].react("leap");
      play("gather");
    }

    for (const { seat, cost, to = [] } of faults) {
      const [card] = this.#faceUp[seat] ?? [];
      if (cost === "pool" && card) this.#slide(card, poolOf(card));

      for (const [place, payee] of to.entries()) {
        const timing = { duration: 2 * SLIDE_MS, delay: place * 120 };
        this.#fly(back(), placeOf(seats[seat].stock), placeOf(seats[payee].stock), timing);
      }
    }
  }

  /**
   * @param {string} card
   * @param {Element} to
   */
  #slide(card, to) {
    const from = this.#lay.get(card);
    if (from) this.#fly(this.#places.face(card), from, placeOf(to), {});
  }

  /**
   * @param {Element} card
   * @param {Place} from
   * @param {Place} to
   * @param {EffectTiming} timing
   */
  #fly(card, from, to, { endDelay = 0, ...timing }, rotate = "x 0deg") {
    const flier = h(".flier", { "--card": `${from.width}px` }, card);
    const path = {
      translate: [from, to].map(({ x, y }) => `calc(${x}px - 50%) calc(${y}px - 50%)`),
      scale: [1, Math.min(to.width / from.width, 2)],
      rotate: ["x 0deg", rotate],
    };

    this.#layer.append(flier);
    const flight = flier.animate(path, {
      duration: SLIDE_MS,
      easing: "ease-in-out",
      fill: "both",
      ...timing,
    });

    // Chromium would run an animation with an end delay on the main thread, in a card's way.
    flight.onfinish = () => setTimeout(() => flier.remove(), endDelay);
    return flight;
  }
}

/** @param {Element} element */
function cardsIn(element) {
  const cards = [...element.querySelectorAll("[data-card]")];
  return new Map(cards.map((card) => [card.getAttribute("data-card") ?? "", placeOf(card)]));
}

/** @param {Element} element */
function placeOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width };
}
