/** How a player looks and is spoken of, wherever they appear. */

import { catalogue } from "../client/backend.js";
import { emoji, h } from "./dom.js";

/** @typedef {{ name: string, stood_in?: boolean }} Named */

/** @param {{ animal: string, stood_in?: boolean }} player */
export function avatar({ animal, stood_in }) {
  return h(
    stood_in ? "span.avatar.stood-in" : "span.avatar",
    { "data-animal": animal },
    emoji(pictureOf(animal)),
    stood_in && h("span.emoji.robot", { "aria-hidden": true }, "🤖"),
  );
}

/** @param {string} animal One that anyone can choose, or a character's own. */
export function pictureOf(animal) {
  const character = catalogue.ladder.find((rung) => rung.animal === animal);
  return character?.picture ?? catalogue.animals[animal];
}

/**
 * A bot that stands in never passes for the person. The record names it the same way.
 * @param {Named} player
 */
export function labelOf({ name, stood_in }) {
  return stood_in ? `${name} (bot)` : name;
}

/**
 * Isolated, so that a name written right to left does not turn its sentence around.
 * @param {Named} player
 */
export function nameOf(player) {
  return labelOf({ ...player, name: `\u2068${player.name}\u2069` });
}

/** @param {Named[]} players */
export function namesOf(players) {
  return new Intl.ListFormat("en-GB").format(players.map(nameOf));
}

/**
 * The people themselves, whoever plays their cards.
 * @param {Named[]} players
 */
export function peopleOf(players) {
  return namesOf(players.map(({ name }) => ({ name })));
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
