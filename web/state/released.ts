/** The migration from the first two releases, which knew people and decks by their names. */

import { catalogue } from "../net/backend.ts";
import type { Deck, Player } from "../net/types.ts";
import { parsed, type Section } from "./section.ts";

// biome-ignore lint/suspicious/noExplicitAny: it may be anything, and each section checks its own.
type Old = any;

const DECK = "snap-deck:";
const OLD_KEY = /^snap(-progress|-deck:.*)?$/s;

/** The old keys go once every section has been written, and no sooner. */
export function takeOverReleased(store: Record<string, Section<Old>>) {
  const old = oldItems();
  if (!old.size) return;

  const sections = migrated(old);
  for (const [name, value] of Object.entries(sections)) store[name].inherit(value);

  // A tab that still runs the old release may have saved one since the last migration.
  store.decks.change((decks: Deck[]) => [
    ...decks.filter(({ id }) => !sections.decks.some((deck) => deck.id === id)),
    ...sections.decks,
  ]);

  if (Object.values(store).every((section) => section.isSafe)) {
    for (const key of old.keys()) localStorage.removeItem(key);
  }
}

function oldItems() {
  try {
    const keys = Object.keys(localStorage).filter((key) => OLD_KEY.test(key));
    return new Map<string, Old>(keys.map((key) => [key, parsed(localStorage.getItem(key))]));
  } catch {
    return new Map<string, Old>(); // storage is blocked
  }
}

function migrated(old: Map<string, Old>) {
  const [prefs, progress] = ["snap", "snap-progress"].map((key) => old.get(key) ?? {});
  const decks = [...old]
    .filter(([key]) => key.startsWith(DECK))
    .map(([key, deck]) => ({ ...deck, name: key.slice(DECK.length) }))
    .map((deck) => ({ ...deck, id: cut(`own:${deck.name}`) }));

  const usual = usualPlan(prefs, decks);
  const holder = (animal: Old) => usual?.players.find((each: Player) => each.animal === animal);
  const { name = "", animal } = prefs.guest ?? {};

  return {
    settings: {
      ...prefs,
      keyHolders: items(prefs.keyHolders).map((animal) => holder(animal)?.person ?? ""),
      away: String(prefs.littleAway).replace("-", "_"),
      guest: animal && { person: idOf(name || animal), name, animal },
    },
    plans: { usual, little_one: littleOnesPlan(prefs, decks) },
    decks,
    people: items(progress.people).map(person),
    tables: tables(prefs),
    games: items(progress.games).map(({ id, feats }) => ({
      id,
      feats: items(feats).map((feat) => ({ ...feat, best_ms: feat.bestMs })),
    })),
  };
}

function usualPlan({ plan, pictures, keepsOpponent }: Old, decks: Deck[]) {
  if (!plan && !pictures) return;

  const players = items((plan ?? catalogue.first_plan.plan).players).map(withId);
  const isChosen = ({ bot, name, animal }: Player) =>
    catalogue.ladder.some((rung) => rung.bot === bot && rung.animal === animal)
      ? name !== catalogue.usual_names[animal]
      : bot && !(bot === 2 && name === "Panda"); // the first release's usual opponent

  return {
    ...catalogue.first_plan.plan,
    ...plan,
    players,
    deck: pictures ? catalogue.little_ones_plan.plan.deck : deckId(plan.deck, decks),
    picks_opponent: !keepsOpponent && !players.some(isChosen),
  };
}

function littleOnesPlan({ littleOnes, littleChoices }: Old, decks: Deck[]) {
  const { plan } = catalogue.little_ones_plan;
  const players = plan.players.map((player, place) => {
    const old = items(littleOnes)[place];
    return old ? withId({ ...player, ...old, goes_by: "" }) : player;
  });

  const deck = littleChoices?.deck ? deckId(littleChoices.deck, decks) : plan.deck;
  const rules = { ...(littleChoices?.rules ?? plan.rules), lively: true };
  return { ...plan, ...littleChoices, rules, players, deck };
}

function person({ name, bestMs = null, next = null, ...rest }: Old) {
  const usual = Object.entries(catalogue.usual_names).find(([, english]) => english === name);
  const stars = Object.fromEntries(items(rest.beaten).map((bot) => [bot, 1]));
  const progress = { ...rest, best_ms: bestMs, next_bot: next, stars };
  return { ...progress, id: idOf(name), name, goes_by: usual?.[0] };
}

function tables({ unfinished, lastTable, playing, watchedTable }: Old) {
  const games = items(unfinished);
  const codes = new Set([lastTable, ...games.map(({ code }) => code), playing].filter(Boolean));

  return [...codes].map((code) => {
    const game = games.find((each) => each.code === code);
    return {
      code,
      at: game?.at ?? Date.now(),
      players: items(game?.names).map((name) => ({ name })),
      isUnfinished: Boolean(game),
      isPlaying: code === playing,
      isWatching: code === watchedTable,
    };
  });
}

function deckId(cover: Old, decks: Deck[]) {
  const all = [...decks, ...catalogue.decks];
  return (all.find(({ name }) => name === cover?.name) ?? catalogue.decks[0]).id;
}

function withId(player: Old): Player {
  return { ...player, person: player.bot ? "" : idOf(player.name) };
}

/** Python's migration of a stored table gives its people and its deck the same ids. */
function idOf(name: unknown) {
  return cut(String(name).toLowerCase());
}

function cut(id: string) {
  return [...id].slice(0, 100).join("");
}

function items(list: unknown): Old[] {
  return Array.isArray(list) ? list.filter((item) => item !== null) : [];
}
