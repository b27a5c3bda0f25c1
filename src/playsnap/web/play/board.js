/** The cards on the table. It draws what a view holds, and knows no rules. */

import { prefs } from "../client/prefs.js";
import { dealtIn, seatsHere } from "../client/table.js";
import { timeOf } from "../input/stopwatch.js";
import { fill, h, refill, set } from "../ui/dom.js";
import { cardFace, prepareFaces } from "../ui/faces.js";
import { seconds } from "../ui/players.js";
import { screenKind } from "../ui/screen.js";
import { callWords, faultWords } from "./commentary.js";
import { layOut, poolWidth } from "./layout.js";
import { put, Seat } from "./seat.js";
import { isTwoWay, seatings } from "./sides.js";

/** @import { Aim, Presses, Table } from "../client/table.js" */
/** @import { View } from "../client/types.js" */

/**
 * The elements in which cards lie.
 * @typedef {object} Places
 * @property {HTMLElement} element
 * @property {HTMLElement} middle
 * @property {HTMLElement} shared
 * @property {HTMLElement} pond
 * @property {Seat[]} seats
 * @property {HTMLElement[]} pools
 * @property {(card: string) => Element} face Draws a card as it looks at this table.
 */

export class Board {
  element = h(".board");
  /** @type {Places} */
  places = {
    element: this.element,
    middle: h(".middle"),
    shared: h(".pile.shared"),
    pond: h(".pond"),
    seats: [],
    pools: [],
    face: (card) => cardFace(card, this.#table.setup, this.#isTwoWay),
  };
  #beneath = h(".beneath");
  #room = { width: 0, height: 0 };
  #pond = { width: 0, height: 0 };
  #isTwoWay = false;
  #table;
  #presses;

  /**
   * @param {Table} table
   * @param {Presses} presses
   */
  constructor(table, presses) {
    this.#table = table;
    this.#presses = presses;
    this.element.addEventListener("pointerdown", (event) => this.#press(event));

    new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect;
      this.#fit();
    }).observe(this.element);
  }

  arrange() {
    const table = this.#table;
    const { seats, middle, shared, pond } = this.places;
    const hasPiles = table.setup.rules.piles === "own";

    this.#isTwoWay = isTwoWay(seatsHere(table), screenKind());
    prepareFaces(table.setup, this.#isTwoWay);

    this.places.seats = dealtIn(table.setup).map((_, seat) => new Seat(table, seat, seats[seat]));

    // A corner of a word or a picture tells nothing, so with a deck both cards show.
    set(middle, { "data-side-by-side": Boolean(table.setup.faces) });
    fill(middle, !hasPiles && [this.#beneath, shared]);
    fill(this.element, middle, ...this.places.seats.map((seat) => seat.element), pond);
    this.#fit();
  }

  /** @param {View} view */
  drawFaces(view) {
    const { seats, shared } = this.places;
    const [last, beneath] = view.last_cards;

    for (const [number, { pile }] of seats.entries()) this.#drawPile(pile, view.face_up[number]);

    const under = beneath ?? view.beneath;
    this.#drawPile(shared, last ? [last, 1] : view.shared);
    refill(this.#beneath, [under, this.#isTwoWay], () => [under && this.places.face(under)]);
  }

  /** @param {View} view */
  draw(view) {
    for (const seat of this.places.seats) seat.draw(view);
    this.drawFaces(view);

    refill(this.places.pond, [view.pools, this.#isTwoWay], () => {
      this.places.pools = view.pools.map((top) => this.#drawPile(h(".pile.pool"), top));
      this.#fitPools();
      return view.pools.length ? [h(".water", {}, h("b", {}, "Pool"), this.places.pools)] : [];
    });
  }

  /** @param {View} view */
  showVerdict({ verdict, matches, winners }) {
    const { seats } = this.places;

    // While a match still stands there is no photo finish, so the seats show the times.
    for (const { seat, ms } of verdict?.right ?? []) {
      if (matches.length) this.say(seat, seconds(ms));
      else this.hush(seat);
    }

    for (const fault of verdict?.faults ?? []) {
      this.say(fault.seat, faultWords(fault));
      seats[fault.seat].react("wince");
    }

    for (const seat of winners) seats[seat].react("leap");
  }

  /**
   * @param {number} seat
   * @param {Aim} aim
   */
  showCall(seat, aim) {
    this.say(seat, callWords(aim, this.#table.setup.players));
  }

  /**
   * @param {number} seat
   * @param {string} words
   */
  say(seat, words) {
    this.places.seats[seat].say(words);
  }

  /** @param {number} seat */
  hush(seat) {
    this.places.seats[seat].say("");
  }

  #fit() {
    const { setup } = this.#table;
    const { seats, middle, pond } = this.places;
    if (!this.#room.height) return;

    const ways = seatings(seats.length, seatsHere(this.#table), screenKind());
    const sharedCards = setup.rules.piles === "own" ? 0 : setup.faces ? 2 : 1;
    const layout = layOut(this.#room, ways, sharedCards);

    set(this.element, { "--card": `${layout.card}px` });
    for (const [number, seat] of seats.entries()) seat.place(layout.seats[number]);
    put(middle, layout.middle);
    put(pond, layout.pond);

    this.#pond = layout.pond;
    this.#fitPools();
  }

  #fitPools() {
    const { pond, pools } = this.places;
    set(pond, { "--pool": `${poolWidth(this.#pond, pools.length)}px` });
  }

  /**
   * @param {HTMLElement} pile
   * @param {View["shared"] | null} top
   */
  #drawPile(pile, top) {
    const [card, count = 0] = top ?? [];

    refill(pile, [top, this.#isTwoWay], () => {
      set(pile, { "data-top": card, "--depth": count });
      return [card && this.places.face(card)];
    });
    return pile;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const target = /** @type {Element} */ (event.target);
    const table = this.#table;
    const { call, strict } = table.setup.rules;
    const here = seatsHere(table);

    const seat = this.places.seats.findIndex(({ plate }) => plate.contains(target));
    const pile = target.closest(".beneath") ? this.places.shared : target.closest(".pile");
    const slap = pile?.getAttribute("data-top");

    if (prefs.oneSwitch && here.length === 1) {
      this.#presses.call(here[0], timeOf(event), {});
    } else if (seat >= 0) {
      this.#presses.flip(seat);
    } else if (slap && here.length === 1 && (call === "slap" || (call === "shout" && strict))) {
      this.#presses.call(here[0], timeOf(event), { slap });
    }
  }
}
