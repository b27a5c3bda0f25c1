/** What makes a snap worth a cheer: a streak, a photo finish or a personal best. */

import { bestTime } from "../client/progress.js";
import { seatsHere } from "../client/table.js";
import { seconds } from "../ui/players.js";

/** @import { Table } from "../client/table.js" */
/** @import { Player, Verdict } from "../client/types.js" */

/** @typedef {{ kind: "best" | "streak" | "close", picture: string, words: string }} Moment */

const SHORTEST_STREAK = 3;
const CLOSE_MS = 80;

/**
 * By seat, the best times that this device remembers. A game with handicaps sets none.
 * @param {Table} table
 */
export function bestsToBeat(table) {
  const { players, even_up } = table.setup;
  const here = even_up || players.some((player) => player.handicap_ms) ? [] : seatsHere(table);

  return players.map((player, seat) => (here.includes(seat) ? bestTime(player) : null));
}

export class Moments {
  /** @type {number[]} By seat, the snaps that it has won since anyone else won one. */
  #streaks = [];
  /** @type {(number | null)[]} */
  #bests;

  /** @param {(number | null)[]} bests */
  constructor(bests) {
    this.#bests = [...bests];
  }

  /**
   * Give it each verdict once. Bots get no cheer of their own.
   * @param {Verdict} verdict
   * @param {Player[]} players
   * @returns {Moment | undefined}
   */
  after({ snaps, right }, players) {
    if (!snaps.length) return;

    const winners = snaps.flatMap(({ seats }) => (seats.length === 1 ? seats : []));
    this.#streaks = players.map((_, seat) =>
      winners.includes(seat) ? (this.#streaks[seat] ?? 0) + 1 : 0,
    );

    const [first, second] = right;
    if (!winners.includes(first.seat)) return;

    const { bot } = players[first.seat];
    const streak = this.#streaks[first.seat];

    if (first.ms < (this.#bests[first.seat] ?? 0)) {
      this.#bests[first.seat] = first.ms;
      return { kind: "best", picture: "⭐", words: "Fastest ever!" };
    }

    if (second && snaps.length === 1 && second.ms - first.ms <= CLOSE_MS) {
      const by = seconds(Math.max(10, second.ms - first.ms));
      return { kind: "close", picture: "📸", words: `Photo finish, by ${by}!` };
    }

    if (!bot && streak >= SHORTEST_STREAK) {
      return { kind: "streak", picture: "🔥", words: `${streak} in a row!` };
    }
  }
}
