/**
 * The decks that this device has: Snap's, and its own. No two share a name, so a table's cover
 * is enough to find one. Each of its own is stored under its own key, which another tab's
 * changes to the others cannot touch.
 */

import { catalogue } from "./backend.js";

/** @import { Deck } from "./types.js" */

const PREFIX = "snap-deck:";
const FORMAT = 1;

/** @type {Map<string, Deck>} Those that storage would not take. They last as long as the page. */
const unstored = new Map();

export function ownDecks() {
  const names = new Set([...storedNames(), ...unstored.keys()]);
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;

  return [...names].sort(byName).flatMap((name) => ownDeck(name) ?? []);
}

/** @param {string} name */
export function ownDeck(name) {
  return unstored.get(name) ?? storedDeck(name);
}

/**
 * @param {{ name: string }} [cover]
 * @returns {Deck | null} Null for playing cards, and for a deck that this device does not have.
 */
export function wholeDeck(cover) {
  return (cover && (ownDeck(cover.name) ?? builtIn(cover.name))) ?? null;
}

/**
 * Another deck of the same name is left as it is, and this one gets a number.
 * @param {Deck} deck
 * @param {string} [replacing] The name of the deck that this is an edit of.
 * @returns {Deck} As it is kept.
 */
export function keepDeck(deck, replacing) {
  const kept = namedApart(deck, replacing);
  if (isSame(kept, builtIn(kept.name))) return kept;

  try {
    localStorage.setItem(PREFIX + kept.name, JSON.stringify({ format: FORMAT, ...kept }));
    unstored.delete(kept.name);
    if (replacing && replacing !== kept.name) forgetDeck(replacing);
  } catch {
    // Storage is blocked or full. Whatever it has of the deck before the edit stays there.
    unstored.delete(replacing ?? "");
    unstored.set(kept.name, kept);
  }

  return kept;
}

/** @param {string} name */
export function forgetDeck(name) {
  unstored.delete(name);
  if (storedNames().includes(name)) localStorage.removeItem(PREFIX + name);
}

/** @param {Deck} deck */
export function willBeLost(deck) {
  return unstored.has(deck.name);
}

/**
 * @param {Deck} deck
 * @param {string} [replacing]
 */
function namedApart(deck, replacing) {
  const taken = [...storedNames(), ...unstored.keys(), ...catalogue.decks.map(({ name }) => name)];
  const stem = [...deck.name].slice(0, catalogue.longest_face - 4).join("");

  let named = deck;
  for (let number = 2; named.name !== replacing && taken.includes(named.name); number++) {
    if (isSame(named, wholeDeck(named))) break;
    named = { ...deck, name: `${stem.trimEnd()} ${number}` };
  }
  return named;
}

/**
 * @param {Deck} deck
 * @param {Deck | null} [other]
 */
function isSame({ groups, language }, other) {
  return JSON.stringify([groups, language]) === JSON.stringify([other?.groups, other?.language]);
}

/** @param {string} name */
function builtIn(name) {
  return catalogue.decks.find((deck) => deck.name === name);
}

function storedNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * One that is damaged, or is a later release's, is passed over and left in its place.
 * @param {string} name
 * @returns {Deck | undefined}
 */
function storedDeck(name) {
  try {
    const { format, groups, language } = JSON.parse(localStorage.getItem(PREFIX + name) ?? "");
    const isSound = format === FORMAT && groups.length > 0 && groups.every(Array.isArray);
    return isSound ? { name, groups, language } : undefined;
  } catch {
    return undefined;
  }
}
