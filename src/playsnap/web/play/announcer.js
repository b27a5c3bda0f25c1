/** The game for the ear: its sounds, spoken cards, and what a screen reader says. */

import { prefs } from "../client/prefs.js";
import { notify } from "../ui/dialog.js";
import { byId, fill, h } from "../ui/dom.js";
import { cardWords } from "../ui/faces.js";
import { nameOf, seconds } from "../ui/players.js";
import { isYourFlip, whoseTurn } from "./commentary.js";
import { play } from "./sound.js";
import { hasVoice, noVoice, speak } from "./speech.js";

/** @import { Table } from "../client/table.js" */
/** @import { View } from "../client/types.js" */
/** @import { Moment } from "./moments.js" */

let hasExplainedSilence = false;

/**
 * Sounds a new showing, and tells those who cannot see it.
 * @param {View} view
 * @param {string} news
 * @param {Table} table
 * @param {Moment} [moment]
 */
export function announce(view, news, table, moment) {
  const { players, rules } = table.setup;

  const sound = moment?.kind ?? soundOf(view, table);
  if (sound) play(sound);

  const tops = view.flipped.map(
    (seat) => (view.shared ?? view.face_up[seat] ?? view.last_cards)[0],
  );
  const cards = prefs.spoken ? tops.filter(Boolean).map((top) => cardWords(top, table.setup)) : [];
  const owner = rules.piles === "own" && cards.length === 1 && players[view.flipped[0]];

  const told = [
    owner && `${nameOf(owner)}.`,
    news,
    moment?.words,
    ...(view.verdict?.right ?? []).map(
      ({ seat, ms }) => `${nameOf(players[seat])}, ${seconds(ms)}.`,
    ),
    prefs.spoken && isYourFlip(view, table) && whoseTurn(view, table),
  ];

  const phrases = [
    ...cards.map(({ words, language }) => ({ words: `${words},`, language })),
    { words: told.filter(Boolean).join(" "), language: "" },
  ].filter(({ words }) => words);
  if (!phrases.length) return;

  const isSpoken = prefs.spoken && speak(...phrases);
  if (news || !isSpoken) {
    const parts = phrases.map(({ words, language }) =>
      h("span", { lang: language || false }, `${words} `),
    );
    fill(byId("announcer"), parts);
  }

  const unspoken = cards.find(({ language }) => !hasVoice(language));
  if (unspoken && !hasExplainedSilence) {
    hasExplainedSilence = true;
    notify(noVoice(unspoken.language));
  }
}

/**
 * @param {View} view
 * @param {Table} table
 */
function soundOf({ verdict, event }, { setup }) {
  const { snaps = [], faults = [] } = verdict ?? {};
  const winners = snaps.flatMap(({ seats }) => (seats.length === 1 ? seats : []));

  // A bot's snap lands, but gets no tune.
  if (winners.length) return winners.some((seat) => !setup.players[seat].bot) ? "snap" : "taken";
  if (snaps.length) return "tie";
  if (faults.length) return "oops";
  if (event === "flip") return "flip";
  if (event === "deal" || event === "shuffle") return "deal";
}
