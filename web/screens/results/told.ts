/** Who finished a game, and how it ended. */

import type { Player, Setup, View } from "../../net/types.ts";
import { dealtIn } from "../../state/seats.ts";
import { namesOf } from "../../ui/players.tsx";
import { t, tn } from "../../words/words.ts";

export function victory({ winners }: View, players: Player[]) {
  const names = namesOf(winners.map((seat) => players[seat]));
  return tn("{names} wins!", "{names} share the win!", winners.length, { names });
}

/** A seat that changes hands after the game does not change who finished it. */
export function whoPlayed({ stood_in }: View, setup: Setup) {
  return dealtIn(setup).map((player, seat) => ({ ...player, stood_in: stood_in.includes(seat) }));
}

/** Empty, unless the game ended with a count. */
export function counting({ why, shared, pools }: View) {
  if (!why) return "";

  const reason = {
    host: t("The game was ended early, and most cards wins."),
    time: t("Time ran out, and most cards wins."),
    stall: t("Nobody won a snap for ages, and most cards wins."),
    no_match: t("No more matches could come, and most cards wins."),
    too_long: t("The game went on too long, and most cards wins."),
  }[why];
  return shared || pools.length
    ? `${reason} ${t("Cards in the middle count for nobody.")}`
    : reason;
}
