/** How a player looks and is spoken of, wherever they appear. */

import { catalogue } from "../client/server.js";
import { emoji, h } from "./dom.js";

/** @typedef {import("../client/types.js").Player} Player */

/** @param {{ animal: string }} player */
export function avatar({ animal }) {
  return h("span.avatar", { "data-animal": animal }, emoji(catalogue.animals[animal]));
}

/**
 * Isolated, so that a name written right to left does not turn its sentence around.
 * @param {Player} player
 */
export function nameOf(player) {
  return `\u2068${player.name}\u2069`;
}

/** @param {Player[]} players */
export function namesOf(players) {
  return new Intl.ListFormat("en-GB").format(players.map(nameOf));
}

/** @param {import("../client/types.js").Table} table */
export function isHost({ setup, device }) {
  return setup.host === device;
}

/**
 * The seats of the people who play this game at this device.
 * @param {import("../client/types.js").Table} table
 */
export function seatsHere({ setup, device }) {
  return dealtIn(setup).flatMap((player, seat) =>
    player.device === device && !player.bot ? [seat] : [],
  );
}

/** @param {import("../client/types.js").Setup} setup */
export function dealtIn({ players, dealt }) {
  return players.slice(0, dealt);
}

/**
 * Those who will be in the next game.
 * @param {import("../client/types.js").Setup} setup
 */
export function staying({ players }) {
  return players.filter((player) => !player.leaving);
}

/** @param {{ players: { animal: string }[] }} setup */
export function freeAnimals({ players }) {
  return Object.keys(catalogue.animals).filter((name) => players.every((p) => p.animal !== name));
}

/** @param {string} word */
export function titled(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** @param {number} ms */
export function seconds(ms) {
  return `${Number((ms / 1000).toFixed(2))} s`;
}

/**
 * @param {number} count
 * @param {string} thing
 */
export function counted(count, thing) {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}
