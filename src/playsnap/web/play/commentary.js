/** What is happening, in a few words: for the caption, for screen readers and for the ear. */

import { prefs } from "../client/prefs.js";
import { dealtIn, seatsHere } from "../client/table.js";
import { counted, nameOf, namesOf, seconds, titled } from "../ui/players.js";

/** @import { Aim, Table } from "../client/table.js" */
/** @import { Fault, Miss, Player, Setup, View } from "../client/types.js" */

export const PAUSES = {
  host: "The game is paused.",
  away: "The game paused while everyone was away.",
  idle: "The game paused because nobody was playing.",
  disk: "The game paused because it could not be saved. Try again in a moment.",
};

const COUNTS = {
  host: "The game was ended early",
  time: "Time ran out",
  stall: "Nobody won a snap for ages",
  no_match: "No more matches could come",
  too_long: "The game went on too long",
};

/**
 * A free false snap is told with the next card. If that is a match, it would only mislead.
 * @param {View} view
 * @returns {View}
 */
export function worthTelling(view) {
  if (!view.verdict || !view.matches.length) return view;

  const faults = view.verdict.faults.filter((fault) => fault.cost !== "nothing");
  return { ...view, verdict: { ...view.verdict, faults } };
}

/**
 * @param {View} view
 * @param {View | undefined} before
 * @param {Table} table
 */
export function newsOf(view, before, table) {
  if (view.paused) return PAUSES[view.paused];

  const players = whoPlayed(view, table.setup);
  return [...happenings(view, table), ...changes(view, before ?? view, players)].join(" ");
}

/**
 * The news, or whose turn it is. A game that is about to start may be waiting for this player.
 * @param {string} news
 * @param {View} view
 * @param {Table} table
 */
export function captionOf(news, view, table) {
  const isStarting = !view.paused && ["deal", "resume"].includes(view.event);

  if (isStarting && isYourFlip(view, table)) return `${news} ${whoseTurn(view, table)}`;
  return news || whoseTurn(view, table);
}

/**
 * @param {View} view
 * @param {Table} table
 */
export function whoseTurn(view, table) {
  const here = seatsHere(table);

  if (here.length && here.every((seat) => view.out.includes(seat))) {
    return table.setup.rules.mercy
      ? "You’re out. Win a Snap Pool to come back!"
      : "You’re out until the next deal. Who will win?";
  }

  if (view.turn === null) return "Everyone flips together.";
  if (isYourFlip(view, table)) return "Your turn. Flip!";

  return `${nameOf(table.setup.players[view.turn])}’s turn`;
}

/**
 * @param {View} view
 * @param {Table} table
 */
export function isYourFlip(view, table) {
  return !view.roll && !prefs.oneSwitch && seatsHere(table).join() === String(view.turn);
}

/**
 * @param {View} view
 * @param {Table} table
 */
function* happenings(view, table) {
  const { players, dealer } = table.setup;

  if (view.why === "time") yield "Time’s up!";
  if (view.event === "deal") yield `${nameOf(players[dealer ?? 0])} deals.`;
  if (view.event === "resume") yield "Ready?";
  if (view.event === "shuffle") yield "No snap for ages. Shuffle!";

  for (const { seats, cards, match } of view.verdict?.snaps ?? []) {
    const names = namesOf(seats.map((seat) => players[seat]));

    yield seats.length > 1
      ? `${names} tie! The cards go to the Snap Pool.`
      : `${names} wins ${counted(cards, "card")}${match.pool ? " with the pool" : ""}!`;
  }

  for (const fault of view.verdict?.faults ?? []) yield penalty(fault, players);

  if (view.turned.length === 1) yield `${nameOf(players[view.turned[0]])} turns the pile over.`;
  if (view.turned.length > 1) yield "The piles turn over.";
}

/**
 * @param {View} view
 * @param {View} before
 * @param {Player[]} players
 */
function* changes(view, before, players) {
  for (const [seat, player] of players.entries()) {
    const [wasOut, isOut] = [before.out.includes(seat), view.out.includes(seat)];

    const leavesBench = before.bench[seat] && !view.bench[seat] && !view.winners.length;

    if (isOut && !wasOut) yield `${nameOf(player)} has no cards left.`;
    if (wasOut && !isOut) yield `${nameOf(player)} is back in!`;
    if (leavesBench && !isOut) yield `${nameOf(player)} can snap again.`;
  }

  if (view.winners.length) yield victory(view, players);
}

/**
 * @param {View} view
 * @param {Player[]} players
 */
export function victory({ winners }, players) {
  const names = namesOf(winners.map((seat) => players[seat]));
  return winners.length > 1 ? `${names} share the win!` : `${names} wins!`;
}

/**
 * The players. Once the game is over, a seat that changes hands does not change who finished it.
 * @param {View} view
 * @param {Setup} setup
 */
export function whoPlayed({ winners, stood_in }, setup) {
  return dealtIn(setup).map((player, seat) =>
    winners.length ? { ...player, stood_in: stood_in.includes(seat) } : player,
  );
}

/**
 * Empty, unless the game ended with a count.
 * @param {View} view
 */
export function counting(view) {
  if (!view.why) return "";

  const middle = view.shared || view.pools.length ? " Cards in the middle count for nobody." : "";

  return `${COUNTS[view.why]}, and most cards wins.${middle}`;
}

/**
 * @param {Fault} fault
 * @param {Player[]} players
 */
function penalty({ seat, cost, cards = 0, to = [], from_bench }, players) {
  const name = nameOf(players[seat]);
  const payee = to.length === 1 ? nameOf(players[to[0]]) : "the others";
  if (from_bench) return `${name} called from the bench, so the wait starts again.`;

  return {
    pool: `False snap! ${name}’s pile goes to the Snap Pool.`,
    pay: `False snap! ${name} pays ${payee} ${counted(cards, "card")}.`,
    bench: `False snap! ${name} sits on the bench.`,
    nothing: `Not that time, ${name}.`,
  }[cost];
}

/**
 * What matters most about a seat just now, in a word or two.
 * @param {number} seat
 * @param {View} view
 * @param {Setup} setup
 */
export function noteOn(seat, view, { players, rules, present }) {
  const { bot, stood_in, device, handicap_ms } = players[seat];
  const held = view.stocks[seat] + (view.face_up[seat]?.[1] ?? 0);
  const mood = view.moods[seat];

  if (view.out.includes(seat)) return rules.mercy ? "Out, until a pool" : "Out";
  if (view.bench[seat]) return `🪑 Bench ${view.bench[seat]}`;
  if (stood_in) return "Bot";
  if (!bot && !present.includes(device)) return "📴 Away";
  if (rules.time_limit_s) return counted(held, "card");
  if (mood) return { dozy: "Dozy…", keen: "Keen!" }[mood];
  return handicap_ms && !isForLittleOne({ rules }) ? `⏳ +${seconds(handicap_ms)}` : "";
}

/**
 * A little one's table is told no times.
 * @param {Pick<Setup, "rules">} setup
 */
export function isForLittleOne({ rules }) {
  return rules.piles === "shared" && rules.false_snap === "none" && !rules.bench_flips;
}

/** @param {Fault} fault */
export function faultWords({ cost, from_bench }) {
  if (from_bench) return "🪑 On the bench!";
  return cost === "nothing" ? "🤫 Not yet!" : "🙈 Oops!";
}

/**
 * @param {Aim} aim
 * @param {Player[]} players
 */
export function callWords({ say, slap, animal }, players) {
  if (animal !== undefined) return `${titled(players[animal].animal)}!`;
  if (slap) return "Slap!";
  return say === "pool" ? "Snap Pool!" : "Snap!";
}

/** @param {Miss} miss */
export function missed({ why }) {
  return { too_soon: "Too soon!", too_slow: "Too slow!", noise: "Shh…" }[why];
}
