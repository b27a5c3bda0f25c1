/** What is happening, in a few words: for the caption, for screen readers and for the ear. */

import type { Aim } from "../buttons/stopwatch.ts";
import type { Fault, Miss, Player, Setup, Snap, View } from "../net/types.ts";
import { dealtIn, isAway, isRunning, seatsHere } from "../state/seats.ts";
import { settings } from "../state/store.ts";
import type { Table } from "../state/table.ts";
import { display } from "../ui/display.ts";
import { nameOf, namesOf, usualName } from "../ui/players.tsx";
import { seconds, t, tn } from "../words/words.ts";
import type { Remark } from "./fitted.tsx";

/** A free false snap is told with the next card. If that is a match, it would only mislead. */
export function worthTelling(view: View): View {
  if (!view.verdict || !view.matches.length) return view;

  const faults = view.verdict.faults.filter((fault) => fault.cost !== "nothing");
  return { ...view, verdict: { ...view.verdict, faults } };
}

export function newsOf(view: View, before: View | undefined, { setup }: Table) {
  if (view.paused) return whyPaused(view);

  const players = whoPlayed(view, setup);
  return [...happenings(view, setup), ...changes(view, before ?? view, players)].join(" ");
}

export function whyPaused({ paused = "host", interrupted }: View) {
  if (interrupted) return t("Snap was interrupted. Your game is safe, and paused.");

  return {
    host: t("The game is paused."),
    away: t("The game paused while everyone was away."),
    idle: t("The game paused because nobody was playing."),
    disk: t("The game paused because it could not be saved. Try again in a moment."),
  }[paused];
}

/** The news, or whose turn it is. A game that is about to start may be waiting for this player. */
export function captionOf(news: string, view: View, table: Table) {
  const isStarting = !view.paused && ["deal", "resume"].includes(view.event);
  const tellsTurn = !news || (isStarting && isYourFlip(view, table));

  return [news, tellsTurn && whoseTurn(view, table), howToFlip(view, table)]
    .filter(Boolean)
    .join(" ");
}

export function whoseTurn(view: View, table: Table) {
  const here = seatsHere(table);

  if (here.length && here.every((seat) => view.out.includes(seat))) {
    return table.setup.rules.mercy
      ? t("You’re out. Win a Snap Pool to come back!")
      : t("You’re out until the next deal. Who will win?");
  }

  if (view.turn === null) return t("Everyone flips together.");
  if (table.setup.dealt === 1) return t("Are they the same?");
  if (isYourFlip(view, table)) return t("Your turn. Flip!");

  return t("{name}’s turn.", { name: nameOf(table.setup.players[view.turn]) });
}

/** The seat at this device whose flip the table is waiting for, if any. */
export function flipperHere(view: View, table: Table) {
  const isDue = isRunning(view) && !view.roll && !settings.value.oneSwitch;
  return seatsHere(table).find((seat) => isDue && seat === view.turn);
}

export function isYourFlip(view: View, table: Table) {
  return flipperHere(view, table) !== undefined && seatsHere(table).length === 1;
}

/** Only where several people share this device. */
function howToFlip(view: View, table: Table) {
  if (flipperHere(view, table) === undefined || isYourFlip(view, table) || view.verdict) return;
  return display.value.touch ? t("Tap your cards to flip.") : t("Enter flips.");
}

function* happenings(view: View, { players, dealer }: Setup) {
  if (view.why === "time") yield t("Time’s up!");
  if (view.why === "through") yield t("That’s all the cards!");
  if (view.event === "deal") yield t("{name} deals.", { name: nameOf(players[dealer ?? 0]) });
  if (view.event === "resume") yield t("Ready?");
  if (view.event === "shuffle") yield t("No snap for ages. Shuffle!");

  for (const snap of view.verdict?.snaps ?? []) yield winning(snap, players);
  for (const fault of view.verdict?.faults ?? []) yield penalty(fault, players);

  const turners = view.turned.map((seat) => players[seat]);
  if (turners.length === 1) yield t("{name} turns the pile over.", { name: namesOf(turners) });
  if (turners.length > 1) yield t("The piles turn over.");
}

function* changes(view: View, before: View, players: Player[]) {
  for (const [seat, player] of players.entries()) {
    const name = nameOf(player);
    const [wasOut, isOut] = [before.out.includes(seat), view.out.includes(seat)];
    const leavesBench = before.bench[seat] && !view.bench[seat] && !view.winners.length;

    if (isOut && !wasOut) yield t("{name} has no cards left.", { name });
    if (wasOut && !isOut) yield t("{name} is back in!", { name });
    if (leavesBench && !isOut) yield t("{name} can snap again.", { name });
  }

  if (view.winners.length && players.length > 1) yield victory(view, players);
}

export function victory({ winners }: View, players: Player[]) {
  const names = namesOf(winners.map((seat) => players[seat]));
  return winners.length > 1
    ? t("{names} share the win!", { names })
    : t("{name} wins!", { name: names });
}

/** The players. Once the game is over, a seat that changes hands does not change who finished it. */
export function whoPlayed({ winners, stood_in }: View, setup: Setup) {
  return dealtIn(setup).map((player, seat) =>
    winners.length ? { ...player, stood_in: stood_in.includes(seat) } : player,
  );
}

function winning({ seats, cards, match }: Snap, players: Player[]) {
  const name = namesOf(seats.map((seat) => players[seat]));

  if (seats.length > 1) return t("{names} tie! The cards go to the Snap Pool.", { names: name });
  if (!match.pool)
    return tn("{name} wins {count} card!", "{name} wins {count} cards!", cards, { name });
  return tn(
    "{name} wins {count} card with the pool!",
    "{name} wins {count} cards with the pool!",
    cards,
    { name },
  );
}

function penalty({ seat, cost, cards = 0, to = [], from_bench }: Fault, players: Player[]) {
  const name = nameOf(players[seat]);

  if (from_bench) return t("{name} called from the bench, so the wait starts again.", { name });
  if (cost === "pool") return t("False snap! {name}’s pile goes to the Snap Pool.", { name });
  if (cost === "bench") return t("False snap! {name} sits on the bench.", { name });
  if (cost === "nothing") return t("Not that time, {name}.", { name });

  return to.length === 1
    ? tn(
        "False snap! {name} pays {payee} {count} card.",
        "False snap! {name} pays {payee} {count} cards.",
        cards,
        { name, payee: nameOf(players[to[0]]) },
      )
    : tn(
        "False snap! {name} pays the others {count} card.",
        "False snap! {name} pays the others {count} cards.",
        cards,
        { name },
      );
}

/** What matters most about a seat just now, in a word or two. */
export function noteOn(seat: number, view: View, table: Table): Remark | undefined {
  const { players, rules } = table.setup;
  const { stood_in, handicap_ms } = players[seat];
  const held = view.stocks[seat] + (view.face_up[seat]?.[1] ?? 0);
  const [mood, flips] = [view.moods[seat], view.bench[seat]];

  if (view.out.includes(seat)) return { words: rules.mercy ? t("Out, until a pool") : t("Out") };
  if (flips) return { icon: "🪑", words: t("Bench {flips}", { flips }) };
  if (stood_in) return { words: t("Bot") };
  if (isAway(table.setup, players[seat])) return { icon: "📴", words: t("Away") };
  if (rules.time_limit_s && !rules.lively)
    return { words: tn("{count} card", "{count} cards", held) };
  if (mood) return { words: mood === "dozy" ? t("Dozy…") : t("Keen!") };
  if (handicap_ms && tellsTimes(table)) return { icon: "⏳", words: `+${seconds(handicap_ms)}` };
}

export function tellsTimes({ standing }: Table) {
  return standing.kind !== "little_one" && standing.kind !== "take_time";
}

/** The pair that someone who takes their time has let go by, or has taken for a match. */
export function slipOf({ verdict }: View, before: View | undefined, { standing }: Table) {
  if (standing.kind !== "take_time" || !before?.beneath || !before.shared) return;

  const hasSlipped = before.matches.length ? !verdict?.snaps.length : verdict?.faults.length;
  if (hasSlipped) return [before.beneath, before.shared[0]];
}

export function faultWords({ cost, from_bench }: Fault): Remark {
  if (from_bench) return { icon: "🪑", words: t("On the bench!") };
  return cost === "nothing"
    ? { icon: "🤫", words: t("Not yet!") }
    : { icon: "🙈", words: t("Oops!") };
}

export function callWords({ say, slap, animal }: Aim, players: Player[]) {
  if (animal !== undefined) return t("{animal}!", { animal: usualName(players[animal].animal) });
  if (slap) return t("Slap!");
  return say === "pool" ? t("Snap Pool!") : t("Snap!");
}

export function missed({ why }: Miss) {
  return { too_soon: t("Too soon!"), too_slow: t("Too slow!"), noise: t("Shh…") }[why];
}
