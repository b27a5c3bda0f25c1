/** The cards on the table. It draws what a view holds, and knows no rules. */

import { prefs } from "../client/prefs.js";
import { dealtIn, seatsHere } from "../client/table.js";
import { timeOf } from "../input/stopwatch.js";
import { back, face, usesPictures } from "../ui/cards.js";
import { emoji, fill, h, refill, set } from "../ui/dom.js";
import { avatar, counted, labelOf, seconds } from "../ui/players.js";
import { screenKind } from "../ui/screen.js";
import { callWords, faultWords } from "./commentary.js";
import { layOut, nearOf } from "./layout.js";

/** @import { Aim, Presses, Table } from "../client/table.js" */
/** @import { View } from "../client/types.js" */

/**
 * The elements in which cards lie.
 * @typedef {object} Places
 * @property {HTMLElement} element
 * @property {HTMLElement} middle
 * @property {HTMLElement} shared
 * @property {Record<"seat" | "stock" | "pile" | "tags" | "bubble", HTMLElement>[]} seats
 * @property {HTMLElement[]} pools
 */

export class Board {
  element = h(".board");
  /** @type {Places} */
  places = {
    element: this.element,
    middle: h(".middle"),
    shared: h(".pile.shared"),
    seats: [],
    pools: [],
  };
  #room = { width: 0, height: 0 };
  #people = 0;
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
    const here = seatsHere(table);
    const hasPiles = table.setup.rules.piles === "own";

    this.#people = here.length;
    this.places.seats = dealtIn(table.setup).map((player, number) => {
      const stock = h(".stock", { "data-seat": number, role: "img" });
      const pile = h(".pile", { "data-key": table.setup.rules.call === "slap" && number + 1 });
      const tags = h(".tags");
      const bubble = this.places.seats[number]?.bubble ?? h(".bubble");

      const seat = h(
        "section.seat",
        { "aria-label": labelOf(player), "data-animal": player.animal },
        h(".plate", { "--letters": player.name.length }, avatar(player), h("bdi", {}, player.name)),
        h(".cards", {}, stock, hasPiles && pile),
        tags,
        bubble,
      );
      return { seat, stock, pile, tags, bubble };
    });

    // Clockwise, from the first person at this device.
    const first = here[0] ?? 0;
    const seats = this.places.seats.map(({ seat }) => seat);
    const ring = [...seats.slice(first), ...seats.slice(0, first)];
    const half = nearOf(ring.length);

    this.element.classList.toggle("one-pile", !hasPiles);
    fill(
      this.element,
      h(".band.near", {}, ring.slice(0, half)),
      this.places.middle,
      h(".band.far", {}, ring.slice(half)),
    );
  }

  /** @param {View} view */
  drawFaces(view) {
    const { seats, shared } = this.places;

    for (const [number, { pile }] of seats.entries()) drawPile(pile, view.face_up[number]);
    drawPile(shared, view.shared, view.beneath);
  }

  /** @param {View} view */
  draw(view) {
    for (const [number, { seat, stock, tags }] of this.places.seats.entries()) {
      const count = view.stocks[number];
      const isOut = view.out.includes(number);

      set(seat, { "data-turn": view.turn === number, "data-out": isOut });
      set(stock, {
        "data-lifted": false,
        "--depth": count,
        "aria-label": `${counted(count, "card")} face down`,
      });
      refill(stock, [count], () => [count > 0 && back(), h("b.count", {}, count)]);

      const notes = this.#notes(number, view);
      refill(tags, notes, () =>
        notes.map(([picture, words]) => h("span.tag", {}, emoji(picture), words)),
      );
    }

    this.drawFaces(view);

    refill(this.places.middle, [view.pools, usesPictures()], () => {
      this.places.pools = view.pools.map((top) => drawPile(h(".pile.pool"), top));
      return [this.#table.setup.rules.piles === "shared" && this.places.shared, this.places.pools];
    });

    this.#fit();
  }

  /** @param {View} view */
  showVerdict({ verdict, matches }) {
    // While a match still stands there is no photo finish, so the seats show the times.
    for (const { seat, ms } of verdict?.right ?? []) {
      if (matches.length) this.say(seat, seconds(ms));
      else this.hush(seat);
    }

    for (const fault of verdict?.faults ?? []) this.say(fault.seat, faultWords(fault));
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
    const said = h("span", { onanimationend: () => said.remove() }, words);
    fill(this.places.seats[seat].bubble, said);
  }

  /** @param {number} seat */
  hush(seat) {
    fill(this.places.seats[seat].bubble);
  }

  /**
   * What to say beside a seat, each as a picture and a word or two.
   * @param {number} seat
   * @param {View} view
   */
  #notes(seat, view) {
    const { rules, present } = this.#table.setup;
    const { bot, stood_in, device, handicap_ms } = this.#table.setup.players[seat];
    const held = view.stocks[seat] + (view.face_up[seat]?.[1] ?? 0);

    if (view.out.includes(seat)) return [["💤", rules.mercy ? "Out, until a pool" : "Out"]];

    return [
      rules.time_limit_s > 0 && ["", counted(held, "card")],
      view.bench[seat] > 0 && ["🪑", `Bench ${view.bench[seat]}`],
      stood_in && ["🤖", "Bot"],
      !bot && !present.includes(device) && ["📴", "Away"],
      handicap_ms > 0 && ["🐌", `+${seconds(handicap_ms)}`],
    ].filter((note) => note !== false);
  }

  #fit() {
    const { seats, pools } = this.places;
    const shared = this.element.classList.contains("one-pile");
    const table = { seats: seats.length, people: this.#people, shared, pools: pools.length };
    const sizes = layOut(this.#room, table, screenKind());

    set(this.element, {
      "data-rows": sizes.rows,
      "--seat-card": `${sizes.card}px`,
      "--pool-card": `${sizes.pool}px`,
      "--shared-card": `${sizes.shared}px`,
    });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { target } = event;
    const table = this.#table;
    const { call, strict } = table.setup.rules;
    const here = seatsHere(table);

    const stock = /** @type {Element} */ (target).closest(".stock");
    const slap = /** @type {Element} */ (target).closest(".pile")?.getAttribute("data-top");

    if (prefs.oneSwitch && here.length === 1) {
      this.#presses.call(here[0], timeOf(event), {});
    } else if (stock) {
      this.#presses.flip(Number(stock.getAttribute("data-seat")));
    } else if (slap && here.length === 1 && (call === "slap" || (call === "shout" && strict))) {
      this.#presses.call(here[0], timeOf(event), { slap });
    }
  }
}

/**
 * @param {HTMLElement} pile
 * @param {View["shared"] | null} top
 * @param {string} [beneath] The card under the top one, where that counts too.
 */
function drawPile(pile, top, beneath) {
  const [card, count = 0] = top ?? [];

  refill(pile, [top, beneath, usesPictures()], () => {
    set(pile, { "data-top": card, "--depth": count });
    set(pile, { "data-pictures": Boolean(beneath) && usesPictures() });

    return [
      beneath && h(".beneath", {}, face(beneath)),
      card && [face(card), count > 1 && h("b.count", {}, count)],
    ];
  });
  return pile;
}
