/** A device's first game teaches itself: a hand shows where to flip, and what to press. */

import { prefs, remember } from "../client/prefs.js";
import { isRunning, seatsHere } from "../client/table.js";
import { emoji, h } from "../ui/dom.js";

/** @import { Table } from "../client/table.js" */
/** @import { View } from "../client/types.js" */

const FLIPS_TO_LEARN = 2;

export class Coach {
  /** @type {HTMLElement[]} */
  #hands = [];
  /** @type {number[]} */
  #flips = [];
  #table;
  #screen;

  /**
   * @param {Table} table
   * @param {HTMLElement} screen
   */
  constructor(table, screen) {
    this.#table = table;
    this.#screen = screen;
  }

  /** @param {number} seat */
  sawFlip(seat) {
    this.#flips[seat] = (this.#flips[seat] ?? 0) + 1;
    this.#pointAt([]);
  }

  /** @param {View} view */
  draw(view) {
    if (prefs.taught) return this.#pointAt([]);

    const here = seatsHere(this.#table);
    const { matches, turn, roll, verdict, out, bench } = view;

    if (verdict?.right.some(({ seat }) => here.includes(seat))) return remember({ taught: true });
    if (!isRunning(view)) return this.#pointAt([]);

    if (matches.length) {
      const callers = here.filter((seat) => !out.includes(seat) && !bench[seat]);
      return this.#pointAt(callers.map((seat) => this.#callFor(seat, matches[0])));
    }

    const isDue = turn !== null && here.includes(turn) && !roll && !prefs.oneSwitch;
    const isNew = isDue && (this.#flips[turn] ?? 0) < FLIPS_TO_LEARN;
    this.#pointAt(isNew ? [this.#first(`#flip-${turn}`, `[data-seat="${turn}"]`)] : []);
  }

  /**
   * What this seat must press to win the match, under any rules.
   * @param {number} seat
   * @param {View["matches"][number]} match
   */
  #callFor(seat, { cards, seats = [], pool }) {
    const card = cards.at(-1);
    const rivals = seats.includes(seat) ? seats : [];
    const aims = [pool && "pool", "snap", card, ...(pool ? [] : rivals)];

    return this.#first(
      ...aims.map((aim) => `#call-${seat}-${aim}`),
      `#call-${seat}`,
      `.pile[data-top="${card}"]`,
    );
  }

  /** @param {string[]} selectors The first that is on the screen. */
  #first(...selectors) {
    return selectors
      .map((selector) => this.#screen.querySelector(selector))
      .find((element) => element?.clientWidth);
  }

  /** @param {(Element | null | undefined)[]} targets */
  #pointAt(targets) {
    for (const hand of this.#hands.splice(0)) hand.remove();

    for (const target of targets) {
      const hand = h("span.hand", {}, emoji("👆"));

      target?.prepend(hand);
      this.#hands.push(hand);
    }
  }
}
