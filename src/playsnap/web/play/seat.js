/** One player on the board: their face-up pile, and beside it their animal, name and stock. */

import { back } from "../ui/cards.js";
import { fill, h, refill, set } from "../ui/dom.js";
import { widthOf } from "../ui/faces.js";
import { avatar, counted, labelOf } from "../ui/players.js";
import { screenKind } from "../ui/screen.js";
import { noteOn } from "./commentary.js";

/** @import { Table } from "../client/table.js" */
/** @import { View } from "../client/types.js" */
/** @import { Box, Layout } from "./layout.js" */

/** @type {Record<"leap" | "wince", PropertyIndexedKeyframes>} */
const REACTIONS = {
  leap: {
    transform: [
      "none",
      "scale(1.15, .8)",
      "translateY(-40%) rotate(-12deg)",
      "scale(1.1, .9)",
      "none",
    ],
  },
  wince: {
    transform: [
      "none",
      ...[-18, 14, -14, 9].map((by) => `scale(.85, .7) rotate(${by}deg)`),
      "none",
    ],
  },
};
const REACTION_MS = 800;

/** Small type is set a little wider than it measures. A word longer than this may be broken. */
const SLACK = 1.06;
const LONGEST_WORD_EMS = 9;

export class Seat {
  stock = h(".stock", { role: "img" });
  pile = h(".pile");
  #mat = h(".mat", {}, this.pile);
  #back = back({ plain: true });
  #note = h(".remark");
  #table;
  #number;
  #animal;

  /**
   * @param {Table} table
   * @param {number} number
   * @param {Seat} [former] The same seat as it was last drawn, which may be saying something.
   */
  constructor(table, number, former) {
    const { players, rules } = table.setup;
    const player = players[number];

    this.#table = table;
    this.#number = number;
    this.#animal = avatar(player);

    /** @type {HTMLElement} */
    this.bubble = former?.bubble ?? h(".bubble");

    const words = h(".saying", {}, label("bdi", player.name), this.bubble, this.#note);
    this.plate = h(".plate", {}, this.#animal, words, this.stock);
    this.element = h(
      "section.seat",
      { "aria-label": labelOf(player), "data-animal": player.animal },
      this.plate,
      rules.piles === "own" && this.#mat,
    );

    set(this.stock, { "data-seat": number });
    set(this.pile, { "data-key": rules.call === "slap" && number + 1 });
  }

  /** @param {Layout["seats"][number]} boxes */
  place({ plate, mat, side }) {
    const { width, height } = plate;
    const isTall = height > Math.max(170, 1.45 * width);
    const form = isTall ? "tall" : width > 2.35 * height ? "flat" : "square";

    set(this.plate, { "data-form": form, "data-side": mat && side });
    put(this.plate, plate);
    if (mat) put(this.#mat, mat);
  }

  /** @param {View} view */
  draw(view) {
    const seat = this.#number;
    const count = view.stocks[seat];
    const note = noteOn(seat, view, this.#table.setup);

    set(this.element, {
      "data-turn": view.turn === seat,
      "data-out": view.out.includes(seat),
      "data-mood": view.moods[seat] ?? false,
    });
    set(this.stock, { "data-lifted": false });

    refill(this.#note, [note], () => [note && label("span", note)]);
    refill(this.stock, [count], () => {
      set(this.stock, { "--depth": count, "aria-label": `${counted(count, "card")} face down` });
      return [count > 0 && this.#back, h("b.count", {}, count)];
    });
  }

  /** @param {string} words Empty, to stop. */
  say(words) {
    const said = label("span", words);

    said.addEventListener("animationend", () => said.remove());
    fill(this.bubble, words && said);
  }

  /** @param {keyof typeof REACTIONS} how */
  react(how) {
    if (!screenKind().still) this.#animal.animate(REACTIONS[how], REACTION_MS);
  }
}

/**
 * Words that shrink or wrap to fit, and are never cut.
 * @param {string} tag
 * @param {string} words
 */
export function label(tag, words) {
  const ems = Math.max(1, widthOf(words) * SLACK);
  const longest = Math.max(1, ...words.split(" ").map((word) => widthOf(word) * SLACK));
  const twoLines = Math.max(ems / 1.7, longest < LONGEST_WORD_EMS ? longest : 0);

  return h(`${tag}.fitted`, { "--ems": ems, "--ems-wrapped": twoLines }, words);
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
export function put(element, { x, y, width, height }) {
  set(element, { "--x": `${x}px`, "--y": `${y}px`, "--w": `${width}px`, "--h": `${height}px` });
}
