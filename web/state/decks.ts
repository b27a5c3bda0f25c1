/** The decks that this device has: Snap's, and its own. */

import { catalogue } from "../net/backend.ts";
import type { Cover, Deck } from "../net/types.ts";
import { named, catalogue as words } from "../words/words.ts";
import { differ } from "./section.ts";
import { newId, store } from "./store.ts";

/** As much of a deck as shows before it is dealt. */
export type Look = Pick<Cover, "id" | "name" | "language" | "languages" | "pair">;

/** The id of a deck that is made from a recipe begins so. */
const MADE = "made:";

export function ownDecks(): Deck[] {
  const { compare } = new Intl.Collator(words.value.language, { numeric: true });
  return [...store.decks.value].sort((one, other) => compare(one.name, other.name));
}

export function ownDeck(id?: string): Deck | undefined {
  return store.decks.value.find((deck) => deck.id === id);
}

/** Nothing, if it has been deleted or is another device's. */
export function deckOf(id: string): Deck | undefined {
  return ownDeck(id) ?? catalogue.decks.find((deck) => deck.id === id);
}

/** A table deals these when it is sent no deck. */
export function playingCards() {
  return catalogue.decks[0];
}

function isBuiltIn({ id }: Pick<Deck, "id">) {
  return catalogue.decks.some((deck) => deck.id === id);
}

/** What follows a colon is the same in every language: tables, letters, or a language's own name. */
export function deckName(deck: Pick<Deck, "id" | "name">) {
  const isOurs = deck.id.startsWith(MADE) || isBuiltIn(deck);
  return isOurs ? deck.name.replace(/[^:]+/, (kind) => named("deck", kind)) : deck.name;
}

export function lookOf({ id, name, language, languages, groups }: Deck): Look {
  const [first, second = first] = groups[0];
  const own = Object.fromEntries(languages[0]?.map((each, at) => [groups[0][at], each]) ?? []);
  return { id, name, language, languages: own, pair: [first, second] };
}

/** An edit takes the place of the deck with its id. A deck that is here already is not added. */
export function keepDeck(deck: Deck): Deck {
  if (deck.recipe) return isBuiltIn(deck) ? deck : putDeck(deck);

  const all = [...store.decks.value, ...catalogue.decks];
  const isEdit = Boolean(ownDeck(deck.id));
  const twin = all.find((each) => !differ(contentOf(each), contentOf(deck)));
  if (twin && !isEdit) return twin;

  return putDeck({ ...deck, id: isEdit ? deck.id : newId() });
}

/** Under the id that it has, so a deck that is put back is found again by the plans that had it. */
export function putDeck(deck: Deck) {
  store.decks.change((decks) => [...decks.filter(({ id }) => id !== deck.id), deck]);
  return deck;
}

export function forgetDeck(deck: Deck) {
  store.decks.change((decks) => decks.filter(({ id }) => id !== deck.id));
}

function contentOf({ name, groups, language, languages }: Deck) {
  return [name, groups, language, languages];
}
