/** What a finished game means for the people at this device, in words. */

import { catalogue } from "../../net/backend.ts";
import type { Map as Atlas, Feats, Outing, Place, Player, Score, View } from "../../net/types.ts";
import { victory } from "../../stage/commentary.ts";
import { seatsHere } from "../../state/seats.ts";
import type { Table } from "../../state/table.ts";
import { namesOf, usualName } from "../../ui/players.tsx";
import { list, seconds, t, tn } from "../../words/words.ts";

export interface Ending {
  /** Only the first two are celebrated. */
  kind: "champion" | "won" | "told" | "consoled";
  /** The seats to show large. */
  heroes: number[];
  heading: string;
  detail?: string;
}

export interface Moment {
  seat: number;
  icon: string;
  words: string;
  isNew?: boolean;
}

const STREAK_WORTH_TELLING = 3;
const MOST_BANNERS = 3; // any more would push Play again off a phone

export function endingOf(table: Table, view: View, players: Player[]): Ending {
  const here = seatsHere(table);
  const champions = [...players.keys()].filter((seat) =>
    table.standing.champions.includes(players[seat].id),
  );
  const heroes = champions.length ? champions : view.winners;
  const people = heroes.filter((seat) => !players[seat].bot && !view.stood_in.includes(seat));

  const namesAt = (seats: number[]) => namesOf(seats.map((seat) => players[seat]));
  const names = namesAt(heroes);

  if (!people.length && here.length && !here.some((seat) => view.winners.includes(seat))) {
    const heading =
      here.length > 2
        ? t("Good game, everyone!")
        : t("Good game, {names}!", { names: namesAt(here) });
    const detail = champions.length
      ? tn("{names} won the series.", "{names} won the series.", heroes.length, { names })
      : tn("{names} won this time.", "{names} won this time.", heroes.length, { names });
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
    heading: tn("{names} is the champion!", "{names} are the champions!", heroes.length, { names }),
    detail: tn("First to {count} win.", "First to {count} wins.", table.setup.first_to ?? 0),
  };
}

/** Nobody loses alone. The figures are not known until the scores have come. */
export function endingAlone({ kind }: Outing, score?: Score, best?: number): Ending {
  const cheered = { kind: "won" as const, heroes: [0] };
  if (!score) return { ...cheered, heading: t("Well played!") };

  const { snaps, matches } = score;
  const found = Math.min(score.known, matches);

  if (kind === "beat_clock") {
    const heading = snaps ? tn("{count} snap!", "{count} snaps!", snaps) : t("Well played!");
    const detail = best && best > snaps ? t("Your best with this deck is {best}.", { best }) : "";
    return { ...cheered, heading, detail };
  }

  const heading = found
    ? t("You found {found} of {matches}!", { found, matches })
    : t("Well played!");
  return { ...cheered, heading };
}

/** Python counts the stars. Here each is matched with what it was for. */
export function starsEarned({ stars, false_snaps }: Score, bot: number) {
  const hasWon = stars[bot] > 0;
  const isClean = hasWon && !false_snaps;

  return [
    { icon: "👑", words: t("Win"), isEarned: hasWon },
    { icon: "🎯", words: t("Win, with no false snap"), isEarned: isClean },
    { icon: "🔥", words: t("Win, with 3 in a row"), isEarned: stars[bot] > 1 + Number(isClean) },
  ];
}

/** After a game at this stop. Once all are passed, the last one leads to the party. */
export function onwards(
  { places, next_bot }: Atlas,
  bot: number,
  { stars }: Score,
): Place | "party" {
  const stop = places.findIndex(({ outing }) => outing.bot === bot);
  if (stars[bot] === 0 || !places[stop].stars) return places[stop];

  return places.find(({ outing }) => outing.bot === next_bot) ?? places[stop + 1] ?? "party";
}

/** Empty, unless the game ended with a count. */
export function counting({ why, shared, pools }: View) {
  if (!why) return "";

  const reason = {
    through: t("The pack ran out, and most cards wins."),
    host: t("The game was ended early, and most cards wins."),
    time: t("Time ran out, and most cards wins."),
    stall: t("Nobody won a snap for ages, and most cards wins."),
    no_match: t("No more matches could come, and most cards wins."),
    too_long: t("The game went on too long, and most cards wins."),
  }[why];
  return shared || pools.length
    ? `${reason} ${t("Cards in the middle count for nobody.")}`
    : reason;
}

/** Feats are shown large, as is a lone loser's best moment, unless a prize needs the room. */
export function momentsAt(table: Table, view: View, scores: Score[], feats: Feats[]) {
  const here = seatsHere(table);
  const firsts = feats.flatMap(momentsOf);
  const hasPlayed = scores.some(({ snaps }) => snaps > 0);

  const best = [...scores.keys()]
    .filter((seat) => hasPlayed && !table.setup.players[seat].bot && !view.winners.includes(seat))
    .filter((seat) => firsts.every((moment) => moment.seat !== seat))
    .map((seat) => bestMoment(seat, scores));
  const own = best.filter(({ seat }) => here.length === 1 && here[0] === seat);
  const hasPrize = scores.some(({ stars }) => Object.values(stars).some(Boolean));
  const banners = [...firsts, ...own].slice(0, hasPrize ? 0 : MOST_BANNERS);

  return { banners, others: [...firsts, ...best].filter((moment) => !banners.includes(moment)) };
}

/** Something true and good about anyone's game. It has no times, which a little one cannot read. */
export function bestMoment(seat: number, scores: Score[]): Moment {
  const { snaps, known, false_snaps, streak, best_ms, held } = scores[seat];
  const isQuickest = scores.every((other) => (other.best_ms ?? Infinity) >= (best_ms ?? Infinity));
  const [most, isLong] = [Math.max(...held), streak >= STREAK_WORTH_TELLING];

  const moments: [boolean, string, string][] = [
    [snaps > 0 && isQuickest, "⚡", t("The quickest snap")],
    [isLong, "🔥", tn("{count} snap in a row", "{count} snaps in a row", streak)],
    [known > snaps, "👀", tn("Spotted {count} match", "Spotted {count} matches", known)],
    [snaps > 0, "👏", tn("Won {count} snap", "Won {count} snaps", snaps)],
    [most > held[0], "🃏", tn("Held {count} card", "Held {count} cards", most)],
    [false_snaps === 0, "🎯", t("No false snaps")],
  ];

  const [, icon, words] = moments.find(([isTrue]) => isTrue) ?? [true, "💪", t("Had a good go")];
  return { seat, icon, words };
}

export function momentsOf({ seat, best_ms, streak, beaten, clock }: Feats): Moment[] {
  const rungs = catalogue.ladder.filter((rung) => beaten.includes(rung.bot));
  const names = list(rungs.map((rung) => usualName(rung.animal)));

  return [
    clock && { icon: "⏱️", words: t("A new best with this deck!") },
    best_ms && { icon: "⚡", words: t("Your best time yet: {time}", { time: seconds(best_ms) }) },
    streak && { icon: "🔥", words: t("Your best streak yet: {streak} in a row", { streak }) },
    rungs[0] && { icon: rungs[0].picture, words: t("You beat {names}!", { names }) },
  ].flatMap((moment) => (moment ? [{ ...moment, seat, isNew: true }] : []));
}

/** The character that Play again brings, if it is another, and the one whose seat it takes. */
export function challenger(table: Table, scores: Score[]) {
  const { follows_ladder, rights, advice } = table.standing;
  const score = scores[seatsHere(table)[0]];
  const rung = catalogue.ladder.find(({ bot }) => score?.person && bot === score.next_bot);
  const last = table.setup.players.find(({ id }) => id === advice.opponent);

  if (follows_ladder && rights.owns && rung && last && rung.bot !== last.bot) return { rung, last };
}
