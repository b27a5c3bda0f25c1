/** Each person's buttons, at their own edge of the screen. */

import { prefs } from "../client/prefs.js";
import { dealtIn, seatsHere } from "../client/table.js";
import { edgesFor, MOST_AT_EDGES, sitAround } from "../play/sides.js";
import { back } from "../ui/cards.js";
import { emoji, h, refill, set } from "../ui/dom.js";
import { cardFace } from "../ui/faces.js";
import { avatar, titled } from "../ui/players.js";
import { screenKind } from "../ui/screen.js";
import { keyOf } from "./own-keys.js";
import { timeOf } from "./stopwatch.js";

/** @import { Aim, Presses, Table } from "../client/table.js" */
/** @import { View } from "../client/types.js" */
/** @import { Attributes, Child } from "../ui/dom.js" */

export class Pads {
  element = h(".edges");
  /** @type {Map<number, HTMLElement>} */
  #pads = new Map();
  #table;
  #presses;

  /**
   * @param {Table} table
   * @param {Presses} presses
   */
  constructor(table, presses) {
    this.#table = table;
    this.#presses = presses;
  }

  /** A button is replaced only if it must be, since a finger may be on its way to it. */
  arrange() {
    const { players, dealt, rules } = this.#table.setup;
    const here = seatsHere(this.#table);
    const keys = here.map((seat) => keyOf(this.#table, players[seat]));
    const looks = players.map((it) => [it.name, it.animal, it.auto_flip, it.stood_in]);

    const facts = [here, keys, looks, dealt, rules, screenKind(), prefs.oneSwitch];
    refill(this.element, facts, () => this.#edges(here));
  }

  /** @param {number[]} here */
  #edges(here) {
    const screen = screenKind();

    this.#pads = new Map(here.map((seat) => [seat, this.#pad(seat, here.length)]));

    return Object.entries(edgesFor(here, screen)).map(([side, seats]) => {
      const pads = seats.map((seat) => this.#pads.get(seat));
      const look = { "data-pads": pads.length, "data-people": here.length };
      const way = sitAround(here, screen) ? "around" : "upright";

      return pads.length > 0 && h(`.edge.${side}.${way}`, look, h(".facing", {}, pads));
    });
  }

  /** @param {View} view */
  draw(view) {
    for (const [seat, pad] of this.#pads) {
      const isResting = view.bench[seat] > 0 || view.out.includes(seat);
      set(pad, { "data-turn": view.turn === seat && !view.roll, "data-resting": isResting });
    }

    this.drawFaces(view);
  }

  /** @param {View} view */
  drawFaces(view) {
    for (const [seat, pad] of this.#pads) {
      const copy = pad.querySelector(".copy");
      if (!copy) continue;

      refill(copy, [view.showing], () => this.#copyOfPiles(seat, view));
      set(pad, { "--piles": copy.childElementCount });
    }
  }

  /** @param {number} seat */
  showCall(seat) {
    this.#pads.get(seat)?.animate({ scale: [0.94, 1] }, 160);
  }

  /**
   * @param {number} seat
   * @param {number} people
   */
  #pad(seat, people) {
    const { players, rules } = this.#table.setup;
    const player = players[seat];
    const flipsByHand = !player.auto_flip && !prefs.oneSwitch && rules.flips === "in_turn";

    const flip = press(
      "button.flip",
      { id: `flip-${seat}` },
      () => this.#presses.flip(seat),
      back(),
      "Flip",
      people <= 2 && key("Enter"),
    );

    return h(
      ".pad",
      { role: "group", "aria-label": `${player.name}’s buttons`, "data-animal": player.animal },
      people <= MOST_AT_EDGES && flipsByHand && flip,
      this.#calls(seat, people, people > 1 ? keyOf(this.#table, player) : "Space"),
    );
  }

  /**
   * @param {number} seat
   * @param {number} people
   * @param {string} keyLabel
   */
  #calls(seat, people, keyLabel) {
    const players = dealtIn(this.#table.setup);
    const { call, strict } = this.#table.setup.rules;
    const player = players[seat];

    /** @param {Aim} aim */
    const snap = (aim) =>
      this.#call(seat, aim, "snap", avatar(player), h("b", {}, "Snap!"), key(keyLabel));
    const pool = this.#call(seat, { say: "pool" }, "pool", "Snap Pool!", key("0"));
    const owner = h(".owner", {}, avatar(player));

    // With one switch, one key each or no room for more buttons, the table aims each call.
    const sharesKeys = people > 1 && !screenKind().touch;
    if (prefs.oneSwitch || sharesKeys || people > MOST_AT_EDGES) return [snap({})];
    if (call === "shout") return [snap({ say: "snap" }), strict && pool];

    if (call === "slap") {
      const hint = h("p.slap-hint", {}, avatar(player), "Slap a matching card!", emoji("✋"));
      return people > 1 ? [owner, h(".copy")] : [hint];
    }

    const animals = players.map(
      (other, animal) =>
        animal !== seat &&
        this.#call(
          seat,
          { animal },
          "animal",
          avatar(other),
          h("span", {}, `${titled(other.animal)}!`),
          key(String(animal + 1)),
        ),
    );
    return [people > 1 && owner, h(".animal-calls", {}, animals, pool)];
  }

  /**
   * Several people cannot slap one screen and be told apart, so each slaps a copy.
   * @param {number} seat
   * @param {View} view
   */
  #copyOfPiles(seat, view) {
    const { piles } = this.#table.setup.rules;
    const tops = [...(piles === "own" ? view.face_up : [view.shared]), ...view.pools];

    return tops.map((top) =>
      top
        ? this.#call(seat, { slap: top[0] }, "slap", cardFace(top[0], this.#table.setup))
        : h(".slap"),
    );
  }

  /**
   * @param {number} seat
   * @param {Aim} aim
   * @param {string} look
   * @param {Child[]} label
   */
  #call(seat, aim, look, ...label) {
    const id = ["call", seat, ...Object.values(aim)].join("-");
    const named = this.#table.setup.players[aim.animal ?? -1];
    const attributes = { id, "data-animal": named?.animal };

    return press(
      `button.call.${look}`,
      attributes,
      (at) => this.#presses.call(seat, at, aim),
      ...label,
    );
  }
}

/**
 * A button that acts as a finger lands, each finger by itself, and not when it lifts.
 * @param {string} selector
 * @param {Attributes} attributes
 * @param {(at: number) => void} act
 * @param {Child[]} label
 */
function press(selector, attributes, act, ...label) {
  const listeners = {
    onpointerdown: (/** @type {PointerEvent} */ event) => act(timeOf(event)),
    // A keyboard or a screen reader clicks with no pointer.
    onclick: (/** @type {PointerEvent} */ event) => event.detail || act(timeOf(event)),
  };

  return h(selector, { ...attributes, ...listeners }, label);
}

/** @param {string} name */
function key(name) {
  return h("kbd", { "aria-hidden": true }, name);
}
