/** A finished game's scores, and what it adds to the shelves of the people at this device. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { backend, catalogue, Refused } from "../net/backend.ts";
import type { Feats, Host, Player, Score, View } from "../net/types.ts";
import { round } from "./navigation.ts";
import { complain } from "./notice.ts";
import { personOf } from "./people.ts";
import { seatsHere } from "./seats.ts";
import { differ } from "./section.ts";
import { type Person, progressOf, store } from "./store.ts";
import { ask, connection, miss, type Table, table, view } from "./table.ts";

const RETRY_MS = 1500;
const GAMES_KEPT = 20; // to know a game again after a reload, or in another tab

const fetched = signal<{ round: string; id?: string; scores: Score[] } | undefined>(undefined);
const present = computed(() => (fetched.value?.round === round.value ? fetched.value : undefined));

/** By seat. None, until the game is over and they have come. */
export const scores = computed(() => present.value?.scores ?? []);
export const feats = computed(() => shelved(present.value?.id)?.feats ?? []);
/** Until then, people's progress is as it was before this game. */
export const isShelved = computed(() => Boolean(shelved(present.value?.id)));

/** What the host has asked for next. */
const next = signal<{ round: string; order: Host } | undefined>(undefined);

let queue = Promise.resolve();

/** It waits for the scores, which go with the game, or a win might never reach the shelf. */
export function moveOn(order: Omit<Host, "type">) {
  next.value = { round: round.value, order: { type: "host", ...order } };
}

export function keepScores() {
  fetchScores();

  table.subscribe((at) => {
    if (at?.standing.unfetched.length) inTurn(() => shelveMissed(at));
  });

  effect(() => {
    const wanted = next.value;
    if (!wanted || wanted.round !== present.value?.round) return;

    next.value = undefined;
    untracked(() => ask(wanted.order));
  });
}

function fetchScores() {
  const finished = computed(() => (view.value?.winners.length ? round.value : ""));

  effect(() => {
    const round = finished.value;
    if (!round || connection.value.is !== "in") return;

    // The scores change when a slower hand in the last race is timed.
    void miss.value;

    const [at, last] = [table.peek() as Table, view.peek() as View];
    let isWanted = true;

    const take = (scores: Score[]) => {
      if (isWanted) fetched.value = { round, id: gameId(at, last, scores), scores };
      inTurn(() => shelve(at, last, scores));
    };

    // Another host may deal before the scores come.
    const attempt = async () => isWanted && take(await backend.scores(at.code));
    untracked(() => insist(attempt)).catch((refusal) => {
      if (!isWanted) return;
      complain(refusal);
      fetched.value = present.value ?? { round, scores: [] };
    });

    return () => {
      isWanted = false;
    };
  });
}

/** Each game adds to what the one before it left. */
function inTurn(shelving: () => Promise<void>) {
  queue = queue.then(() => insist(shelving)).catch(complain);
}

/** The games that ended, and were dealt over, while this device was cut off. */
export async function shelveMissed({ code, standing: { unfetched } }: Table) {
  for (const { game, round } of unfetched) {
    const id = [code, ...game].join();
    const parts = unfetched.filter((each) => each.round === round);
    const [players, scores] = [parts.map((it) => it.player), parts.map((it) => it.score)];

    if (!shelved(id)) await credit(id, players, scores);
  }
}

/** However often it is done, a game counts once. Only a late hand's time can add to it. */
export async function shelve(at: Table, last: View, scores: Score[]) {
  const [id, times] = [gameId(at, last, scores), scores.map((score) => score.best_ms)];
  const known = shelved(id);
  if (known && !differ(known.times ?? times, times)) return;

  // Another device's people may have the same ids as this one's.
  const here = seatsHere(at);
  const own = scores
    .map((score, seat) => (here.includes(seat) ? score : { ...score, person: "" }))
    .map((score) => (known ? { ...score, stars: {}, plain_ms: null } : score));

  await credit(id, at.setup.players, own, times);
}

async function credit(id: string, players: Player[], scores: Score[], times?: (number | null)[]) {
  const people = scores.flatMap(({ person }) => (person ? [progressOf(person)] : []));

  const answer = people.length
    ? await backend.call("shelve", { scores, people })
    : { people: [], feats: [] };

  const played = answer.people.map((progress, place) => {
    const { name, asked_name, goes_by, animal } = players[answer.feats[place].seat];
    const back = personOf({ person: progress.id })?.back ?? "";
    return { ...progress, name: asked_name || name, goes_by, animal, back };
  });

  batch(() => {
    store.people.change((all) => latestFirst(played, all).slice(0, catalogue.most_people));
    store.games.change((games) => {
      const before = games.find((game) => game.id === id)?.feats ?? [];
      const feats = answer.feats.map((feat) => withEarlier(feat, before));
      return latestFirst([{ id, feats, times }], games).slice(0, GAMES_KEPT);
    });
  });
}

/** The games stay known, or a reload of the last one's results would bring its people back. */
export function forget(people: Person[]) {
  batch(() => {
    store.people.change((all) => without(people, all));
    store.games.change((games) => games.map(({ id }) => ({ id, feats: [] })));
  });
}

/** Released versions stored ids of this form. */
function gameId({ code }: Table, { showing }: View, scores: Score[]) {
  const sums = scores.map(({ held }) => held.reduce((sum, cards) => sum + cards, 0));
  return [code, showing, ...sums].join();
}

function shelved(id?: string) {
  return store.games.value.find((game) => game.id === id);
}

function withEarlier(feat: Feats, earlier: Feats[]) {
  const before = earlier.find(({ seat }) => seat === feat.seat);
  return { ...before, ...feat, beaten: before?.beaten ?? feat.beaten };
}

function latestFirst<Item extends { id: string }>(latest: Item[], all: Item[]) {
  return [...latest, ...without(latest, all)];
}

function without<Item extends { id: string }>(some: Item[], all: Item[]) {
  return all.filter(({ id }) => !some.some((item) => item.id === id));
}

/** It tries until it is done or refused. */
async function insist(attempt: () => Promise<unknown>): Promise<void> {
  try {
    await attempt();
  } catch (error) {
    if (error instanceof Refused) throw error;
    if (next.value?.round === round.value) complain(error);

    await new Promise((again) => setTimeout(again, RETRY_MS));
    return insist(attempt);
  }
}
