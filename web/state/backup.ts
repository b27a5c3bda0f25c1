/** Saving a deck or all that this device keeps, and adding what was saved to what is here. */

import { batch } from "@preact/signals";
import { backend, catalogue } from "../net/backend.ts";
import type { Deck } from "../net/types.ts";
import { type Archive, damaged, packArchive, unpackArchive } from "./archive.ts";
import { keepDeck, ownDeck, putDeck } from "./decks.ts";
import { holdPhoto, loadPhoto, nameOf, photosIn, photosInUse, photosKept } from "./photos.ts";
import { differ } from "./section.ts";
import { type Person, store } from "./store.ts";

export function deckFile(deck: Deck) {
  return fileOf(photosIn(deck.groups), { decks: [deck] });
}

/** Whoever had the token could take this device's seats, so it stays here, and so do its tables. */
export function backupFile() {
  const { token, ...settings } = store.settings.value;
  const { decks, drafts, people, plans, games } = store;

  return fileOf(photosInUse(), {
    decks: decks.value,
    settings,
    drafts: drafts.value,
    people: people.value,
    plans: plans.value,
    games: games.value,
  });
}

/** It fails, and changes nothing, unless all is sound. It gives the decks as they are kept. */
export async function addFile(file: Blob) {
  const { contents, photos } = await unpackArchive(file);
  const written = store.decks.read(contents.decks);
  const names = new Set([...photos.map(nameOf), ...(contents.lost ?? [])]);
  const isWhole = (deck: Deck) => photosIn(deck.groups).every((name) => names.has(name));
  if (written.length < contents.decks.length || !written.every(isWhole)) throw damaged();

  const sound: Deck[] = [];
  for (const deck of written) sound.push(await backend.call("check", { deck }));

  const isBackup = "settings" in contents;
  const decks = batch(() => {
    photos.forEach(holdPhoto);
    if (isBackup) restore(contents);
    return sound.map(isBackup ? restoreDeck : addDeck);
  });

  await photosKept();
  return { decks, isBackup };
}

async function fileOf(names: string[], contents: Archive["contents"]) {
  const found = await Promise.all(names.map(loadPhoto));
  const lost = names.filter((_, place) => !found[place]);

  return packArchive({
    contents: { ...contents, lost },
    photos: found.flatMap((it) => (it ? [it] : [])),
  });
}

/** With its old id, it might pass for an edit of one that is here. A made deck's id is its recipe. */
function addDeck(deck: Deck) {
  return keepDeck(deck.recipe ? deck : { ...deck, id: "" });
}

/** Plans and best scores know a deck by its id. One that has been changed here stays beside it. */
function restoreDeck(deck: Deck) {
  const isTaken = ownDeck(deck.id) || catalogue.decks.some(({ id }) => id === deck.id);
  return isTaken || !deck.id ? addDeck(deck) : putDeck(deck);
}

function restore(saved: Archive["contents"]) {
  const { settings, plans, people, drafts, games } = store;
  const [usual, theirs] = [settings.read({}), settings.read(saved.settings)];
  const planned = plans.read(saved.plans);

  // What has been chosen on this device stands.
  settings.change((here) => {
    const chosen = Object.entries(here).filter(([key, it]) => differ(it, Reflect.get(usual, key)));
    return { ...theirs, ...Object.fromEntries(chosen), token: here.token };
  });
  plans.change((here) => ({
    usual: here.usual ?? planned.usual,
    little_one: here.little_one ?? planned.little_one,
  }));

  const known = people.read(saved.people).map(apartFromOthers);
  people.change((here) => joined(here, known, bestOf));
  drafts.change((here) => joined(here, drafts.read(saved.drafts)));
  games.change((here) => joined(here, games.read(saved.games)));
}

/** The first player has the same id on every device, but need not be the same child. */
function apartFromOthers(person: Person) {
  const seats = Object.values(store.plans.value).flatMap((plan) => plan?.players ?? []);
  const names = [
    ...store.people.value.filter(({ id }) => id === person.id).map(({ name }) => name),
    ...seats.filter((it) => it.person === person.id).map((it) => it.asked_name || it.name),
  ];
  const id = nameOf(new TextEncoder().encode(`${person.id} ${person.name}`));
  return names.every((name) => name === person.name) ? person : { ...person, id };
}

function joined<Item extends { id: string }>(
  here: Item[],
  saved: Item[],
  both = (own: Item, _: Item) => own,
) {
  const all = new Map(here.map((item) => [item.id, item]));

  for (const item of saved) {
    const own = all.get(item.id);
    all.set(item.id, own ? both(own, item) : item);
  }
  return [...all.values()];
}

function bestOf(own: Person, saved: Person): Person {
  const times = [own.best_ms, saved.best_ms].flatMap((ms) => ms ?? []);

  return {
    ...own,
    best_ms: times.length ? Math.min(...times) : null,
    streak: Math.max(own.streak, saved.streak),
    beaten: [...new Set([...own.beaten, ...saved.beaten])],
    next_bot: own.next_bot ?? saved.next_bot,
    typical_ms: own.typical_ms ?? saved.typical_ms,
    stars: mostOf(own.stars, saved.stars),
    clock: mostOf(own.clock, saved.clock),
    back: own.back || saved.back,
  };
}

/** Of two entries with one key, the later stays. */
function mostOf(...counts: Record<string, number>[]) {
  return Object.fromEntries(
    counts.flatMap(Object.entries).sort(([, one], [, other]) => one - other),
  );
}
