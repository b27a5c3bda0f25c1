/** How a player looks and is spoken of, wherever they appear. */

import { catalogue } from "../client/backend.js";
import { emoji, h } from "./dom.js";

/** @import { Player } from "../client/types.js" */

/** @param {{ animal: string }} player */
export function avatar({ animal }) {
  return h("span.avatar", { "data-animal": animal }, emoji(pictureOf(animal)));
}

/** @param {string} animal One that anyone can choose, or a character's own. */
export function pictureOf(animal) {
  const character = catalogue.ladder.find((rung) => rung.animal === animal);
  return character?.picture ?? catalogue.animals[animal];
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
