/** Where this device stands at its table, and what has just changed about that, in words. */

import { catalogue } from "../client/backend.js";
import {
  dealtIn,
  freeAnimals,
  isHost,
  isOwner,
  latecomers,
  playersAt,
  seatsHere,
  staying,
} from "../client/table.js";
import { peopleOf } from "../ui/players.js";

/** @import { Table } from "../client/table.js" */
/** @import { Player, Setup } from "../client/types.js" */

/**
 * Nothing, for a device whose people are simply playing.
 * @param {Table} table
 * @returns {{ icon: string, words: string, offer?: "seat" | "return" } | undefined}
 */
export function standingOf(table) {
  const here = playersAt(table.setup, table.device);
  const replaced = here.filter((player) => player.stood_in);

  if (replaced.length) {
    const whom = here.length > 1 ? peopleOf(replaced) : "you";
    return { icon: "🤖", words: `A bot is playing for ${whom}.`, offer: "return" };
  }

  if (!here.length) {
    const why = whyNoSeat(table);
    const words = why ? `${why}, so you are watching.` : "You are watching.";
    return { icon: "📺", words, offer: why ? undefined : "seat" };
  }

  if (!seatsHere(table).length && latecomers(table.setup).some((late) => here.includes(late))) {
    return { icon: "⏳", words: "You are in the next game." };
  }
}

/**
 * Empty, if this device may seat somebody.
 * @param {Table} table
 */
export function whyNoSeat(table) {
  const { setup } = table;
  const { most_players } = catalogue;

  if (staying(setup).length >= most_players) return `All ${most_players} seats are taken`;
  if (setup.locked && !isOwner(table)) return "The table is locked";
  return freeAnimals(setup).length ? "" : "No seat is free until the next game";
}

/**
 * Empty, if nobody at another device is waiting.
 * @param {Table} table
 * @param {Player[]} late
 */
export function whoWaits({ setup, device }, late = latecomers(setup)) {
  const others = late.filter((player) => player.device && player.device !== device);
  const verb = others.length > 1 ? "are" : "is";

  return others.length ? `${peopleOf(others)} ${verb} waiting for the next game.` : "";
}

/**
 * Empty, if nobody is holding the cards up.
 * @param {Setup} setup
 */
export function whoIsSlow(setup) {
  const { slow = [] } = setup;
  const people = peopleOf(slow.flatMap((device) => playersAt(setup, device)));

  return slow.length ? `The cards are waiting for ${people || "a slow device"}.` : "";
}

/**
 * @param {Table} table
 * @param {string} deed
 */
export function waitingFor({ setup }, deed) {
  return `Waiting for ${whoIsAt(setup, setup.host) || "the host"} to ${deed}.`;
}

/**
 * What this device must be told of a new setup.
 * @param {Setup} before
 * @param {Table} table
 */
export function whatChanged(before, table) {
  return [hosting(before, table), ...seating(before, table)].filter(Boolean).join(" ");
}

/**
 * @param {Setup} before
 * @param {Table} table
 */
function hosting(before, table) {
  const { setup, device } = table;
  const { host, owner = host } = setup;
  if (host === before.host && owner === before.owner) return "";

  const hostIs = isHost(table) ? "You are" : `${whoIsAt(setup, host) || "The table’s owner"} is`;
  const ownerIs = owner === device ? "you are" : `${whoIsAt(setup, owner) || "the owner"} is`;

  if (host !== owner) return `${hostIs} the host while ${ownerIs} away.`;
  return owner === before.owner ? `${hostIs} the host again.` : `${hostIs} the host now.`;
}

/**
 * @param {Setup} before
 * @param {Table} table
 */
function* seating(before, table) {
  const { setup, device } = table;

  if (playersAt(before, device).length && !playersAt(setup, device).length) {
    yield "You have no seat now, and are watching.";
  }

  for (const player of dealtIn(setup)) {
    const old = before.players.find(({ id }) => id === player.id);
    if (!old || old.device === device) continue;

    const name = peopleOf([player]);

    if (player.leaving && !old.leaving && old.device) yield `${name} has left the table.`;
    else if (player.stood_in && !old.stood_in) yield `A bot is playing for ${name}.`;
    else if (old.stood_in && !player.stood_in) yield `${name} has taken over from the bot.`;
  }

  const arrived = latecomers(setup).filter(({ id }) => !before.players.some((p) => p.id === id));
  if (isHost(table)) yield whoWaits(table, arrived);
}

/**
 * A device goes by the name of its first player.
 * @param {Setup} setup
 * @param {string} device
 */
function whoIsAt(setup, device) {
  return peopleOf(playersAt(setup, device).slice(0, 1));
}
