/** Each person's own key. A key is known by what is printed on it, wherever a layout puts it. */

import { prefs, remember } from "../client/prefs.js";

/** @import { Table } from "../client/table.js" */
/** @import { Player } from "../client/types.js" */

/** @type {Record<string, string>} Stored keys may be named by their place on a US keyboard. */
const MARKS = {
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Minus: "-",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  Slash: "/",
};

/** @type {WeakMap<Table, string[]>} Each table has its own, so that no other tab moves a key. */
const holdersAt = new WeakMap();

/** @param {Pick<KeyboardEvent, "key" | "code">} event */
export function keyPressed({ key, code }) {
  // The digits, and keys of other alphabets, also bear what a US keyboard has in their place.
  const isShared =
    /^(Digit|Numpad)/.test(code) ||
    (code.startsWith("Key") && /^(?!\p{sc=Latin})\p{L}$/u.test(key));

  return nameOf(isShared || key.length > 1 ? code : key);
}

/**
 * Everyone who plays at this device, now or from the next deal.
 * @param {Table} table
 */
export function peopleHere({ setup, device }) {
  return setup.players.filter((player) => player.device === device && !player.bot);
}

/**
 * @param {Table} table
 * @param {Player} player
 */
export function keyOf(table, player) {
  return nameOf(prefs.keys[holders(table).indexOf(player.animal)]);
}

/**
 * A key that someone else has is swapped with theirs, so no two people ever share one.
 * @param {Table} table
 * @param {Player} player
 * @param {string} wanted
 */
export function giveKey(table, player, wanted) {
  const old = keyOf(table, player);
  const swaps = { [old]: wanted, [wanted]: old };

  remember({ keys: prefs.keys.map((key) => swaps[nameOf(key)] ?? key) });
}

/**
 * The animal that holds each key. People keep theirs whoever comes or goes.
 * @param {Table} table
 */
function holders(table) {
  const held = holdersAt.get(table) ?? prefs.keys.map((_, place) => prefs.keyHolders[place] ?? "");
  const animals = peopleHere(table).map((player) => player.animal);
  const newcomers = animals.filter((animal) => !held.includes(animal));

  for (const newcomer of newcomers) {
    held[held.findIndex((holder) => !animals.includes(holder))] = newcomer;
  }

  holdersAt.set(table, held);
  if (newcomers.length) remember({ keyHolders: [...held] });
  return held;
}

/** @param {string} key A character, or a code such as "KeyA". */
function nameOf(key) {
  if (key.length === 1) return key === "ß" ? key : key.toUpperCase();
  return MARKS[key] ?? key.replace(/^(Key|Digit|Arrow)/, "");
}
