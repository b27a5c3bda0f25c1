/** What a finished game means for the people at this device, in words. */

import { catalogue } from "../client/backend.js";
import { isOwner, seatsHere, staying } from "../client/table.js";
import { victory } from "../play/commentary.js";
import { counted, namesOf, seconds } from "../ui/players.js";

/** @import { Feats } from "../client/progress.js" */
/** @import { Table } from "../client/table.js" */
/** @import { Player, Score, View } from "../client/types.js" */

/**
 * @typedef {object} Ending
 * @property {"champion" | "won" | "told" | "consoled"} kind Only the first two are celebrated.
 * @property {number[]} heroes The seats to show large.
 * @property {string} heading
 * @property {string} [detail]
 *
 * @typedef {{ seat: number, icon: string, words: string, isNew?: boolean }} Moment
 */

const STREAK_WORTH_TELLING = 3;

/**
 * @param {Table} table
 * @param {View} view
 * @param {Player[]} players
 * @returns {Ending}
 */
export function endingOf(table, view, players) {
  const here = seatsHere(table);
  const champions = championsOf(table, players);
  const heroes = champions.length ? champions : view.winners;
  const people = heroes.filter((seat) => !players[seat].bot && !view.stood_in.includes(seat));

  /** @param {number[]} seats */
  const names = (seats) => namesOf(seats.map((seat) => players[seat]));

  if (!people.length && here.length && !here.some((seat) => view.winners.includes(seat))) {
    const heading = here.length > 2 ? "Good game, everyone!" : `Good game, ${names(here)}!`;
    const detail = `${names(heroes)} won ${champions.length ? "the series" : "this time"}.`;
    return { kind: "consoled", heroes: here, heading, detail };
  }

  // A television, where nobody sits, cheers any person.
  const isCheered = people.some((seat) => here.includes(seat) || !here.length);
  if (!champions.length) {
    return { kind: isCheered ? "won" : "told", heroes, heading: victory(view, players) };
  }

  return {
    kind: isCheered ? "champion" : "told",
    heroes,
    heading: `${names(heroes)} ${heroes.length > 1 ? "are the champions" : "is the champion"}!`,
    detail: `First to ${counted(table.setup.first_to ?? 0, "win")}.`,
  };
}

/**
 * @param {Table} table
 * @param {Player[]} players
 */
export function championsOf({ setup: { first_to } }, players) {
  return players.flatMap((player, seat) => (first_to && player.wins >= first_to ? [seat] : []));
}

/**
 * Something true and good about anyone's game. It has no times, which a little one cannot read.
 * @param {number} seat
 * @param {Score[]} scores
 * @returns {Moment}
 */
export function bestMoment(seat, scores) {
  const { snaps, false_snaps, streak, best_ms, held } = scores[seat];
  const isQuickest = scores.every((other) => (other.best_ms ?? Infinity) >= (best_ms ?? Infinity));

  /** @type {[boolean, string, string][]} */
  const moments = [
    [snaps > 0 && isQuickest, "⚡", "The quickest snap"],
    [streak >= STREAK_WORTH_TELLING, "🔥", `${streak} snaps in a row`],
    [snaps > 0, "👏", `Won ${counted(snaps, "snap")}`],
    [best_ms !== null, "👀", "Spotted a match"],
    [Math.max(...held) > held[0], "🃏", `Held ${Math.max(...held)} cards`],
    [false_snaps === 0, "🎯", "No false snaps"],
  ];

  const [, icon, words] = moments.find(([isTrue]) => isTrue) ?? [true, "💪", "Had a good go"];
  return { seat, icon, words };
}

/**
 * @param {Feats} feats
 * @returns {Moment[]}
 */
export function momentsOf({ seat, bestMs, streak, beaten }) {
  const rungs = catalogue.ladder.filter((rung) => beaten.includes(rung.bot));

  return [
    bestMs && { icon: "⚡", words: `Your best time yet: ${seconds(bestMs)}` },
    streak && { icon: "🔥", words: `Your best streak yet: ${streak} in a row` },
    rungs[0] && { icon: rungs[0].picture, words: `You beat ${namesOf(rungs)}!` },
  ].flatMap((moment) => (moment ? [{ ...moment, seat, isNew: true }] : []));
}

/**
 * The character that Play again brings, if it is another. A series keeps its players, and so does
 * a table whose host has changed them since the game.
 * @param {Table} table
 * @param {Player[]} players Those who played.
 * @param {Score[]} scores
 * @param {Feats[]} feats
 */
export function challenger(table, players, scores, feats) {
  const { setup } = table;
  const isMidSeries = setup.first_to && !championsOf(table, players).length;
  if (!isOwner(table) || isMidSeries || feats.length !== 1 || staying(setup).length !== 2) return;

  const { seat } = feats[0];
  const rung = catalogue.ladder.find(({ bot }) => bot === scores[seat].next_bot);
  const last = rung && players[1 - seat];
  const isStillSeated = staying(setup).some(({ id, bot }) => id === last?.id && bot === last.bot);

  return last && isStillSeated && rung.bot !== last.bot ? { rung, last } : undefined;
}
