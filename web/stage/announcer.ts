/** The game for the ear: its sounds, spoken cards, and what a screen reader says. */

import type { Player, View } from "../net/types.ts";
import { notify } from "../state/notice.ts";
import { settings } from "../state/store.ts";
import { speaksCards, type Table } from "../state/table.ts";
import { cardWords } from "../ui/faces.tsx";
import { nameOf } from "../ui/players.tsx";
import { play } from "../ui/sound.ts";
import { hasVoice, noVoice, speak } from "../ui/speech.ts";
import { seconds, t } from "../words/words.ts";
import { isYourFlip, tellsTimes, whoseTurn } from "./commentary.ts";
import type { Moment } from "./moments.ts";

let hasExplainedSilence = false;

/** Sounds a new showing, and gives back the phrases that a screen reader should say of it. */
export function announce(view: View, news: string, table: Table, moment?: Moment) {
  const { players, rules } = table.setup;
  const { spoken } = settings.value;
  const saysCards = speaksCards();

  const sound = moment?.kind ?? soundOf(view, players);
  if (sound) play(sound);

  const tops = view.flipped.map(
    (seat) => (view.shared ?? view.face_up[seat] ?? view.last_cards)[0],
  );
  const cards = saysCards ? tops.filter(Boolean).map((top) => cardWords(top, table.setup)) : [];
  const owner = spoken && rules.piles === "own" && cards.length === 1 && players[view.flipped[0]];

  const times = (tellsTimes(table) && view.verdict?.right) || [];

  const told = [
    owner && `${nameOf(owner)}.`,
    news,
    moment?.words,
    ...times.map(({ seat, ms }) =>
      t("{name}, {time}.", { name: nameOf(players[seat]), time: seconds(ms) }),
    ),
    spoken && isYourFlip(view, table) && whoseTurn(view, table),
  ];

  const phrases = [
    ...(spoken ? cards : []).map(({ words, language }) => ({ words: `${words},`, language })),
    { words: told.filter(Boolean).join(" "), language: "" },
  ].filter(({ words }) => words);

  const unspoken = cards.find(({ language }) => !hasVoice(language));
  if (spoken && unspoken && !hasExplainedSilence) {
    hasExplainedSilence = true;
    notify(noVoice(unspoken.language));
  }

  // A little one hears only the pictures' names.
  if (!spoken && cards.length) speak(...cards);

  const isSpoken = spoken && phrases.length > 0 && speak(...phrases);
  return news || !isSpoken ? phrases : [];
}

function soundOf({ verdict, event }: View, players: Player[]) {
  const { snaps = [], faults = [] } = verdict ?? {};
  const winners = snaps.flatMap(({ seats }) => (seats.length === 1 ? seats : []));

  // A bot's snap lands, but gets no tune.
  if (winners.length) return winners.some((seat) => !players[seat].bot) ? "snap" : "taken";
  if (snaps.length) return "tie";
  if (faults.length) return "oops";
  if (event === "flip") return "flip";
  if (event === "deal" || event === "shuffle") return "deal";
}
