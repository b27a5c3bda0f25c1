/** How the people at this device have done. Every later release must open what is stored here. */

import { catalogue } from "./backend.js";
import { dealtIn, seatsHere } from "./table.js";

/** @import { JoinedTable } from "./table.js" */
/** @import { Score, View } from "./types.js" */

/**
 * A person is known by their name.
 * @typedef {object} Progress
 * @property {string} name
 * @property {string} animal
 * @property {number | null} bestMs
 * @property {number} streak The most snaps won in a row.
 * @property {number[]} beaten The ladder's bots.
 * @property {number | null} next The bot that suits them now.
 */

/**
 * What a seat did in one game that it had never done before.
 * @typedef {{ seat: number, bestMs?: number, streak?: number, beaten: number[] }} Feats
 * @typedef {{ people: Progress[], games: { id: string, feats: Feats[] }[] }} Memory Latest first.
 */

const KEY = "snap-progress";
const VERSION = 1;
const MOST_PEOPLE = 60; // two classes that share a tablet
const GAMES_KEPT = 20; // to know a game again after a reload, or in another tab
const FEWEST_SNAPS = 5; // in a game that the host ended, for it to count

/** @type {Memory | undefined} What could not be stored lasts as long as the page. */
let unstored;

/** @param {{ name: string }} player */
export function nextOpponent(player) {
  return progressOf(player, recall().people)?.next ?? catalogue.first_opponent;
}

/** @param {{ name: string }} player */
export function bestTime(player) {
  return progressOf(player, recall().people)?.bestMs ?? null;
}

export function everyone() {
  return recall().people;
}

/**
 * Takes a finished game in. However often that is done, it counts once and gives the same feats.
 * @param {JoinedTable} table
 * @param {View} view
 * @param {Score[]} scores
 */
export function noteGame(table, view, scores) {
  const id = [table.code, view.showing, ...scores.map((score) => sum(score.held))].join();
  let { people, games } = recall();

  const known = games.find((game) => game.id === id);
  if (known) return known.feats;

  const players = dealtIn(table.setup);
  const characters = players
    .filter(({ bot, stood_in }) => !stood_in && catalogue.ladder.some((rung) => rung.bot === bot))
    .map(({ bot }) => bot);

  const feats = seatsThatCount(table, view, scores).map((seat) => {
    const before = progressOf(players[seat], people);
    const hasWon = view.winners.join() === String(seat) && view.why !== "host";
    const after = improved(before, players[seat], scores[seat], hasWon ? characters : []);

    people = [after, ...people.filter((person) => person !== before)];
    return featsOf(seat, before, after);
  });

  games = [{ id, feats }, ...games];
  keep({ people: people.slice(0, MOST_PEOPLE), games: games.slice(0, GAMES_KEPT) });
  return feats;
}

/**
 * The games stay known, or a reload of the last one's results would bring it back.
 * @param {{ name: string }} [player] With none, everyone.
 */
export function forget(player) {
  const { people, games } = recall();
  const gone = player ? [progressOf(player, people)] : people;

  keep({
    people: people.filter((person) => !gone.includes(person)),
    games: games.map(({ id }) => ({ id, feats: [] })),
  });
}

/**
 * @param {JoinedTable} table
 * @param {View} view
 * @param {Score[]} scores
 */
function seatsThatCount(table, view, scores) {
  const { setup } = table;
  const snaps = sum(scores.map((score) => score.snaps));

  if (view.why === "host" && snaps < FEWEST_SNAPS) return [];
  if (setup.even_up || dealtIn(setup).some((player) => player.handicap_ms)) return [];
  return seatsHere(table).filter((seat) => !view.stood_in.includes(seat));
}

/**
 * @param {Progress | undefined} before
 * @param {{ name: string, animal: string }} player
 * @param {Score} score
 * @param {number[]} beaten
 * @returns {Progress}
 */
function improved(before, { name, animal }, score, beaten) {
  const times = [before?.bestMs, score.best_ms].filter((ms) => typeof ms === "number");

  return {
    name,
    animal,
    bestMs: times.length ? Math.min(...times) : null,
    streak: Math.max(before?.streak ?? 0, score.streak),
    beaten: [...new Set([...(before?.beaten ?? []), ...beaten])],
    next: score.next_bot ?? before?.next ?? null,
  };
}

/**
 * A first time or streak beats nothing, so it is no feat.
 * @param {number} seat
 * @param {Progress | undefined} before
 * @param {Progress} after
 * @returns {Feats}
 */
function featsOf(seat, before, { bestMs, streak, beaten }) {
  return {
    seat,
    ...(before?.bestMs && bestMs && bestMs < before.bestMs && { bestMs }),
    ...(before?.streak && streak > before.streak && { streak }),
    beaten: beaten.filter((bot) => !before?.beaten.includes(bot)),
  };
}

/**
 * @param {{ name: string }} player
 * @param {Progress[]} people
 */
function progressOf({ name }, people) {
  return people.find((person) => person.name.toLowerCase() === name.toLowerCase());
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** @returns {Memory} It is read each time, since another tab may have added to it. */
function recall() {
  if (unstored) return unstored;

  const { people, games } = stored();
  return { people: soundOnes(people, isProgress), games: soundOnes(games, isGame) };
}

/** @param {Memory} memory */
function keep(memory) {
  unstored = memory;
  if (stored().version > VERSION) return; // a later release's, in another tab

  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...memory }));
    unstored = undefined;
  } catch {
    // Storage is blocked or full.
  }
}

function stored() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {unknown} list
 * @param {(item: any) => boolean} isSound
 */
function soundOnes(list, isSound) {
  return Array.isArray(list) ? list.filter((item) => item && isSound(item)) : [];
}

/** @param {Progress} person */
function isProgress({ name, bestMs, streak, beaten, next }) {
  const numbers = Array.isArray(beaten) && [bestMs ?? 0, streak, next ?? 0, ...beaten];
  return typeof name === "string" && numbers && numbers.every(Number.isInteger);
}

/** @param {Memory["games"][number]} game */
function isGame({ feats }) {
  return Array.isArray(feats) && feats.every((feat) => Array.isArray(feat?.beaten));
}
