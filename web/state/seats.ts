/** Ways to look through a table's players. */

import type { Player, Setup, View } from "../net/types.ts";
import type { Table } from "./table.ts";

/** By seat. */
export function dealtIn({ players, dealt }: Setup) {
  return players.slice(0, dealt);
}

/** Those who sat down after the deal. */
export function latecomers({ players, dealt }: Setup) {
  return dealt ? players.slice(dealt) : [];
}

export function playersAt({ players }: Setup, device: string) {
  return players.filter((player) => player.device === device);
}

/** The seats of the people who play this game at this device. */
export function seatsHere({ setup, device }: Table) {
  return dealtIn(setup).flatMap((player, seat) =>
    player.device === device && !player.bot ? [seat] : [],
  );
}

export function isAway({ present }: Setup, { bot, device }: Player) {
  return !bot && !present.includes(device);
}

export function isRunning({ paused, winners }: View) {
  return !paused && !winners.length;
}
