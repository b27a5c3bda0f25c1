/** A race's verdict, in the board's place for a moment: the match, the winner, and the times. */

import { emoji, fill, h, set } from "../ui/dom.js";
import { avatar, labelOf } from "../ui/players.js";
import { isForLittleOne } from "./commentary.js";
import { label } from "./seat.js";

/** @import { Table } from "../client/table.js" */
/** @import { Snap, View } from "../client/types.js" */
/** @import { Places } from "./board.js" */
/** @import { Moment } from "./moments.js" */

const MOST_CARDS = 4;

export class PhotoFinish {
  element = h(".photo-finish", { "aria-hidden": true }); // the announcer says the same
  #table;
  #face;
  #lanes = h(".lanes");
  /** @type {{ seat: number, ms: number }[]} */
  #times = [];
  /** @type {number[]} */
  #winners = [];

  /**
   * @param {Table} table
   * @param {Places["face"]} face
   */
  constructor(table, face) {
    this.#table = table;
    this.#face = face;
  }

  get isShowing() {
    return this.element.hasChildNodes();
  }

  /**
   * @param {View} view
   * @param {Moment} [moment]
   */
  show({ verdict, matches }, moment) {
    const { snaps = [], right = [] } = verdict ?? {};

    // It would hide a match that is still there to be won. The seats show their times anyway.
    if (!snaps.length || matches.length) return fill(this.element);

    this.#times = [...right];
    this.#winners = snaps.flatMap((snap) => snap.seats);
    this.#drawLanes();

    const { setup } = this.#table;
    const [{ match, seats }] = snaps;
    const shout = seats.length > 1 ? "A tie!" : match.pool ? "Snap Pool!" : "Snap!";
    const winners = this.#winners.map((seat) => setup.players[seat]);
    const hasHandicaps = setup.even_up || setup.players.some((player) => player.handicap_ms);

    /** @param {Event} event */
    const fade = ({ target }) => target === photo && photo.remove();

    /** @type {HTMLElement} */
    const photo = h(
      ".photo",
      {
        "data-animal": winners.length === 1 && winners[0].animal,
        "data-cheer": seats.length === 1 && !winners[0].bot,
        "--lanes": isForLittleOne(setup) ? 0 : setup.dealt,
        onanimationend: fade,
      },
      h(
        ".cheered",
        { "--winners": winners.length },
        winners.map((winner) => avatar(winner)),
        h("b.burst", {}, shout),
      ),
      this.#proof(snaps.slice(0, MOST_CARDS / 2)),
      h(
        ".times",
        {},
        moment && h("p.flourish", {}, emoji(moment.picture), moment.words),
        !isForLittleOne(setup) && [
          this.#lanes,
          hasHandicaps && h("small", {}, "Times include handicaps"),
        ],
      ),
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

  /**
   * Why it was a match: "3 + 4" beside "7".
   * @param {Snap[]} snaps
   */
  #proof(snaps) {
    const matches = snaps.map(({ match }) => match.cards.slice(0, MOST_CARDS / snaps.length));
    const proof = h(
      ".proof",
      {},
      matches.flatMap((cards, group) =>
        cards.flatMap((card, place) => [
          group + place > 0 && h("b", {}, place > 0 && "="),
          this.#face(card),
        ]),
      ),
    );

    set(proof, { "--cards": matches.flat().length });
    return proof;
  }

  #drawLanes() {
    const { players, rules } = this.#table.setup;
    const fastest = Math.max(this.#times[0]?.ms, 1);

    const lanes = this.#times.map(({ seat, ms }) => {
      const hasWon = this.#winners.includes(seat);

      return h(
        hasWon ? ".lane.won" : ".lane",
        { "data-animal": players[seat].animal, "--run": (fastest / Math.max(ms, 1)) ** 2 },
        label("bdi", labelOf(players[seat])),
        h(".track", {}, avatar(players[seat])),
        h("span.flag", {}, hasWon && emoji(rules.call === "slap" ? "✋" : "🏁")),
        h("b", {}, `${(ms / 1000).toFixed(3)} s`),
      );
    });

    fill(this.#lanes, lanes);
  }
}
