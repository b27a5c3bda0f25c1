/** The cards on the table. It draws what a view holds, and knows no rules. */

import { prefs } from "../client/prefs.js";
import { back, face, usesPictures } from "../ui/cards.js";
import { emoji, fill, h, refill, set } from "../ui/dom.js";
import { avatar, counted, seatsHere, seconds } from "../ui/players.js";
import { callWords, faultWords } from "./commentary.js";
import { layOut, nearOf } from "./layout.js";

/** @typedef {import("../client/types.js").View} View */
/** @typedef {import("../client/types.js").Top} Top */

export class Board {
  element = h(".board");
  middle = h(".middle");
  shared = h(".pile.shared");
  /** @type {Record<"seat" | "stock" | "pile" | "tags" | "bubble", HTMLElement>[]} */
  seats = [];
  /** @type {HTMLElement[]} */
  pools = [];
  #room = { width: 0, height: 0 };
  #people = 0;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.element.addEventListener("pointerdown", (event) => this.#press(event));

    new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect;
      this.#fit();
    }).observe(this.element);
  }

  arrange() {
    const { players, table } = this.game;
    const here = seatsHere(table);
    const hasPiles = table.setup.rules.piles === "own";

    this.#people = here.length;
    this.seats = players.map((player, number) => {
      const stock = h(".stock", { "data-seat": number, role: "img" });
      const pile = h(".pile", { "data-key": table.setup.rules.call === "slap" && number + 1 });
      const tags = h(".tags");
      const bubble = this.seats[number]?.bubble ?? h(".bubble");

      const seat = h(
        "section.seat",
        { "aria-label": player.name, "data-animal": player.animal },
        h(".plate", { "--letters": player.name.length }, avatar(player), h("bdi", {}, player.name)),
        h(".cards", {}, stock, hasPiles && pile),
        tags,
        bubble,
      );
      return { seat, stock, pile, tags, bubble };
    });

    // Clockwise, from the first person at this device.
    const first = here[0] ?? 0;
    const ring = [...this.seats.slice(first), ...this.seats.slice(0, first)].map((s) => s.seat);
    const half = nearOf(ring.length);

    this.element.classList.toggle("one-pile", !hasPiles);
    fill(
      this.element,
      h(".band.near", {}, ring.slice(0, half)),
      this.middle,
      h(".band.far", {}, ring.slice(half)),
    );
  }

  /** @param {View} view */
  drawFaces(view) {
    for (const [number, { pile }] of this.seats.entries()) drawPile(pile, view.face_up[number]);

    drawPile(this.shared, view.shared, view.beneath);
  }

  /** @param {View} view */
  draw(view) {
    for (const [number, { seat, stock, tags }] of this.seats.entries()) {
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

    refill(this.middle, [view.pools, usesPictures()], () => {
      this.pools = view.pools.map((top) => drawPile(h(".pile.pool"), top));
      return [this.game.table.setup.rules.piles === "shared" && this.shared, this.pools];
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
   * @param {import("../client/types.js").Aim} aim
   */
  showCall(seat, aim) {
    this.say(seat, callWords(aim, this.game.players));
  }

  /**
   * @param {number} seat
   * @param {string} words
   */
  say(seat, words) {
    const said = h("span", { onanimationend: () => said.remove() }, words);
    fill(this.seats[seat].bubble, said);
  }

  /** @param {number} seat */
  hush(seat) {
    fill(this.seats[seat].bubble);
  }

  /**
   * What to say beside a seat, each as a picture and a word or two.
   * @param {number} seat
   * @param {View} view
   */
  #notes(seat, view) {
    const { rules, present } = this.game.table.setup;
    const { bot, device, handicap_ms } = this.game.players[seat];
    const held = view.stocks[seat] + (view.face_up[seat]?.[1] ?? 0);

    if (view.out.includes(seat)) return [["💤", rules.mercy ? "Out, until a pool" : "Out"]];

    return [
      rules.time_limit_s > 0 && ["", counted(held, "card")],
      view.bench[seat] > 0 && ["🪑", `Bench ${view.bench[seat]}`],
      !bot && !present.includes(device) && ["📴", "Away"],
      handicap_ms > 0 && ["🐌", `+${seconds(handicap_ms)}`],
    ].filter((note) => note !== false);
  }

  #fit() {
    const shared = this.element.classList.contains("one-pile");
    const sizes = layOut(this.#room, {
      seats: this.seats.length,
      people: this.#people,
      shared,
      pools: this.pools.length,
    });

    set(this.element, {
      "data-rows": sizes.rows,
      "--seat-card": `${sizes.card}px`,
      "--pool-card": `${sizes.pool}px`,
      "--shared-card": `${sizes.shared}px`,
    });
  }

  /** @param {PointerEvent} event */
  #press({ target, timeStamp }) {
    const { table } = this.game;
    const { call, strict } = table.setup.rules;
    const here = seatsHere(table);

    const stock = /** @type {Element} */ (target).closest(".stock");
    const slap = /** @type {Element} */ (target).closest(".pile")?.getAttribute("data-top");

    if (prefs.oneSwitch && here.length === 1) {
      this.game.call(here[0], timeStamp, {});
    } else if (stock) {
      this.game.flip(Number(stock.getAttribute("data-seat")));
    } else if (slap && here.length === 1 && (call === "slap" || (call === "shout" && strict))) {
      this.game.call(here[0], timeStamp, { slap });
    }
  }
}

/**
 * @param {HTMLElement} pile
 * @param {Top | null | undefined} top
 * @param {string} [beneath] The card under the top one, where that counts too.
 */
function drawPile(pile, top, beneath) {
  const [card, count = 0] = top ?? [];

  refill(pile, [top, beneath, usesPictures()], () => {
    set(pile, { "data-top": card, "--depth": count });

    return [
      beneath && h(".beneath", {}, face(beneath)),
      card && [face(card), count > 1 && h("b.count", {}, count)],
    ];
  });
  return pile;
}
