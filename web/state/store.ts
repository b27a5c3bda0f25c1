/** All that this device remembers. Every later release must open what an earlier one stored. */

import { batch } from "@preact/signals";
import * as v from "valibot";
import type { Layout, Plan, Progress } from "../net/types.ts";
import { takeOverReleased } from "./released.ts";
import { listOf, Section } from "./section.ts";

const PREFIX = "snap3:"; // the form's version is in each key, so an older tab cannot spoil it

/** One key for each person at this device, spread over the keyboard. */
const KEYS = ["KeyA", "KeyL", "KeyV", "KeyP", "KeyQ", "KeyM", "KeyT", "KeyZ"];

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const text = v.fallback(v.string(), "");
const counts = v.fallback(v.record(v.string(), count), {});
const flag = (usual: boolean) => v.fallback(v.boolean(), usual);

const Settings = v.object({
  /** The secret that holds this device's seats. */
  token: v.fallback(v.pipe(v.string(), v.regex(/^[!-~]{16,100}$/)), newId()),
  /** With none, the browser's. */
  language: text,
  sound: flag(true),
  spoken: flag(false),
  /** Times a voice's usual speed. */
  speechRate: v.fallback(v.pipe(v.number(), v.minValue(0.5), v.maxValue(2)), 1),
  /** At a little one's table, even if no other cards are spoken. */
  saysPictures: flag(true),
  oneSwitch: flag(false),
  /** One dark colour, in place of a scene. */
  plainTable: flag(false),
  /** Whether someone here has made a right call, and so needs no hand to show how. */
  taught: flag(false),
  keys: v.fallback(v.pipe(v.array(v.string()), v.length(KEYS.length)), KEYS),
  /** The person who last had each of those keys. */
  keyHolders: listOf(v.string()),
  /** Who was at the other end of the last game with a little one, if it was far away. */
  away: v.fallback(v.picklist(["", "child", "grown_up"]), ""),
  /** The person who last played alone, or on the journey. */
  soloist: text,
  /** Who last sat down at a friend's table. */
  guest: v.fallback(v.optional(v.object({ person: text, name: text, animal: text })), undefined),
});

/** As a player is named. `goes_by` is the key of their usual name, if they chose none. */
const named = { name: v.string(), goes_by: text };

const Person = v.object({
  id: v.string(),
  ...named,
  animal: text,
  best_ms: v.nullable(count),
  streak: count,
  beaten: v.array(count),
  next_bot: v.nullable(count),
  typical_ms: v.fallback(v.nullable(count), null),
  stars: counts,
  losses: v.fallback(count, 0),
  clock: counts,
  /** The animal of the character whose card back they chose, or none for Snap's own. */
  back: text,
});

const Feats = v.object({
  seat: count,
  beaten: v.array(count),
  best_ms: v.optional(count),
  streak: v.optional(count),
  clock: v.optional(count),
});

const Game = v.object({
  id: v.string(),
  feats: listOf(Feats),
  /** Each seat's best, as it was shelved. With none, the game is never shelved again. */
  times: v.optional(v.array(v.nullable(v.number()))),
});

const Deck = v.object({
  id: v.string(),
  name: v.string(),
  groups: v.pipe(v.array(v.pipe(v.array(v.string()), v.nonEmpty())), v.nonEmpty()),
  language: text,
  languages: v.fallback(v.array(v.array(v.string())), []),
  recipe: v.optional(v.object({ topic: v.string(), level: count, picks: v.array(v.string()) })),
});

/** A list that is not a deck yet. Its id is that of the deck that it began as, if any. */
const Writing = v.object({
  id: v.string(),
  list: v.string(),
  fileName: text,
  fileNotes: listOf(v.string()),
  /** What was chosen, over what the list says. */
  chosen: v.object({ name: v.optional(v.string()) }),
  layout: v.fallback(
    v.custom<Layout>((layout) => v.is(v.object({}), layout)),
    {},
  ),
});

/** Just enough to be drawn. Python judges the rest, and fills in what it lacks. */
const DrawnPlan = v.looseObject({
  players: v.array(v.looseObject({ id: count, animal: v.string(), name: v.string() })),
  rules: v.looseObject({}),
});
const StoredPlan = v.fallback(
  v.optional(v.custom<Partial<Plan>>((plan) => v.is(DrawnPlan, plan))),
  undefined,
);

const Visit = v.object({
  code: v.string(),
  at: v.number(),
  players: listOf(v.object(named)),
  /** A game or a series that someone here is in. */
  isUnfinished: flag(false),
  /** A game that was neither finished nor left, as when the app is killed. */
  isPlaying: flag(false),
  /** This device chose to just watch. */
  isWatching: flag(false),
});

export type Settings = v.InferOutput<typeof Settings>;
export type Person = v.InferOutput<typeof Person>;
export type Writing = v.InferOutput<typeof Writing>;
export type Visit = v.InferOutput<typeof Visit>;

export const store = {
  settings: new Section(`${PREFIX}settings`, whole(Settings)),
  /** What to play next, for each kind of game. */
  plans: new Section(
    `${PREFIX}plans`,
    whole(v.object({ usual: StoredPlan, little_one: StoredPlan })),
  ),
  decks: new Section(`${PREFIX}decks`, listOf(Deck)),
  drafts: new Section(`${PREFIX}drafts`, listOf(Writing)),
  // These three have the latest first.
  people: new Section(`${PREFIX}people`, listOf(Person)),
  tables: new Section(`${PREFIX}tables`, listOf(Visit)),
  /** Those that are on the shelf, so that none counts twice. */
  games: new Section(`${PREFIX}games`, listOf(Game)),
};

export const { settings } = store;

/** It needs the catalogue. */
export function openStore() {
  const sync = () => batch(() => Object.values(store).map((section) => section.sync()));

  takeOverReleased(store);
  sync();
  choose({}); // so that a new device keeps its token
  addEventListener("storage", sync);
}

export function choose(chosen: Partial<Settings>) {
  settings.change((old) => ({ ...old, ...chosen }));
}

/** Only what Python needs to know of someone. It is blank until they have finished a game. */
export function progressOf(id: string): Progress {
  const blank = { id, name: "", best_ms: null, streak: 0, beaten: [], next_bot: null };
  const person = store.people.value.find((each) => each.id === id) ?? v.parse(Person, blank);
  const { name, goes_by, animal, back, ...progress } = person;
  return progress;
}

/** A plain http page has no crypto.randomUUID. */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");
}

/** An object whose every entry has a usual value. */
function whole<Value>(schema: v.GenericSchema<unknown, Value>) {
  return v.fallback(schema, () => v.parse(schema, {}));
}
