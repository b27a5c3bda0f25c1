/** A race's verdict: the matching cards, the winner, and everyone's time. */

import { face } from "../ui/cards.js";
import { emoji, fill, h } from "../ui/dom.js";
import { avatar, labelOf } from "../ui/players.js";

/** @import { Table } from "../client/table.js" */
/** @import { View } from "../client/types.js" */

export class PhotoFinish {
  element = h(".photo-finish", { "aria-hidden": true }); // the announcer says the same
  #table;
  #lanes = h(".lanes");
  /** @type {{ seat: number, ms: number }[]} */
  #times = [];
  /** @type {number[]} */
  #winners = [];

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get isShowing() {
    return this.element.hasChildNodes();
  }

  /** @param {View} view */
  show({ verdict, matches }) {
    const { snaps = [], right = [] } = verdict ?? {};

    // It would cover a match that is still there to be won. The seats show their times anyway.
    if (!snaps.length || matches.length) return fill(this.element);

    this.#times = [...right];
    this.#winners = snaps.flatMap((snap) => snap.seats);
    this.#drawLanes();

    const [{ match, seats }] = snaps;
    const shout = seats.length > 1 ? "A tie!" : match.pool ? "Snap Pool!" : "Snap!";
    const cards = snaps.flatMap((snap) => snap.match.cards).slice(0, 4);

    const { players, even_up } = this.#table.setup;
    const winner = seats.length === 1 ? players[seats[0]] : undefined;
    const pair = h(".pair", {}, ...cards.map((card) => face(card)));

    /** @param {Event} event */
    const fade = ({ target }) => target === photo && photo.remove();

    /** @type {HTMLElement} */
    const photo = h(
      ".photo",
      { "data-animal": winner?.animal, onanimationend: fade },
      h(
        ".proof",
        { "data-crowded": cards.length > 2 },
        pair,
        winner && avatar(winner),
        h("b.burst", {}, shout),
      ),
      this.#lanes,
      (even_up || players.some((player) => player.handicap_ms)) &&
        h("small", {}, emoji("🐌"), " Times include handicaps"),
    );
    fill(this.element, photo);
  }

  /**
   * @param {number} seat
   * @param {number} ms
   */
  addLate(seat, ms) {
    if (this.#times.some((time) => time.seat === seat)) return;

    this.#times = [...this.#times, { seat, ms }].sort((one, other) => one.ms - other.ms);
    this.#drawLanes();
  }

  #drawLanes() {
    const { players, rules } = this.#table.setup;
    const fastest = Math.max(this.#times[0]?.ms, 1);

    const lanes = this.#times.map(({ seat, ms }) => {
      const hasWon = this.#winners.includes(seat);

      return h(
        hasWon ? ".lane.won" : ".lane",
        { "data-animal": players[seat].animal, "--run": (fastest / Math.max(ms, 1)) ** 2 },
        h("bdi", {}, labelOf(players[seat])),
        h(
          ".track",
          {},
          avatar(players[seat]),
          hasWon && emoji(rules.call === "slap" ? "✋" : "🏁"),
        ),
        h("b", {}, `${(ms / 1000).toFixed(3)} s`),
      );
    });

    fill(this.#lanes, lanes);
  }
}
