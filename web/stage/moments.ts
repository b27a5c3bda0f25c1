/** What makes a snap worth a cheer: a streak, a photo finish or a personal best. */

import type { Player, View } from "../net/types.ts";
import { personOf } from "../state/people.ts";
import { seatsHere } from "../state/seats.ts";
import type { Table } from "../state/table.ts";
import { seconds, t, tn } from "../words/words.ts";

export interface Moment {
  kind: "best" | "streak" | "close";
  icon: string;
  words: string;
}

const SHORTEST_STREAK = 3;
const CLOSE_MS = 80;

/** By seat, the best times that this device remembers. Nobody beats 0. */
export function bestsToBeat(table: Table) {
  const here = table.standing.sets_bests ? seatsHere(table) : [];
  return table.setup.players.map(
    (player, seat) => (here.includes(seat) && personOf(player)?.best_ms) || 0,
  );
}

/** A new best time is written into `bests`. Bots get no cheer of their own. */
export function momentOf(
  { verdict, streak = 0 }: View,
  players: Player[],
  bests: number[],
): Moment | undefined {
  const { snaps = [], right: [first, second] = [] } = verdict ?? {};
  const winners = snaps.flatMap(({ seats }) => (seats.length === 1 ? seats : []));
  if (!winners.includes(first?.seat)) return;

  if (first.ms < bests[first.seat]) {
    bests[first.seat] = first.ms;
    return { kind: "best", icon: "⭐", words: t("Fastest ever!") };
  }

  if (second && snaps.length === 1 && second.ms - first.ms <= CLOSE_MS) {
    const time = seconds(Math.max(10, second.ms - first.ms));
    return { kind: "close", icon: "📸", words: t("Photo finish, by {time}!", { time }) };
  }

  if (streak >= SHORTEST_STREAK && !players[winners[winners.length - 1]].bot) {
    return {
      kind: "streak",
      icon: "🔥",
      words: tn("{count} in a row!", "{count} in a row!", streak),
    };
  }
}
