/** The game for the ear: its sounds, spoken cards, and what a screen reader says. */

import { prefs } from "../client/prefs.js";
import { rankName } from "../ui/cards.js";
import { notify } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { nameOf, seconds } from "../ui/players.js";
import { isYourFlip, whoseTurn } from "./commentary.js";
import { play } from "./sound.js";
import { hasVoice, NO_VOICE, speak } from "./speech.js";

/** @import { Table } from "../client/table.js" */
/** @import { View } from "../client/types.js" */

let hasExplainedSilence = false;

/**
 * Sounds a new showing, and tells those who cannot see it.
 * @param {View} view
 * @param {string} news
 * @param {Table} table
 */
export function announce(view, news, table) {
  const { players, rules } = table.setup;
  const { snaps = [], right = [], faults = [] } = view.verdict ?? {};

  if (snaps.length) play(snaps.some((snap) => snap.seats.length === 1) ? "snap" : "tie");
  else if (faults.length) play("oops");
  else if (view.event === "flip") play("flip");
  else if (view.event === "deal" || view.event === "shuffle") play("deal");

  // A flip that ends the game leaves no card showing.
  const cards = view.flipped
    .map((seat) => view.shared ?? view.face_up[seat])
    .flatMap((top) => (top ? [rankName(top[0])] : []));
  const owner = rules.piles === "own" && view.flipped.length === 1 && players[view.flipped[0]];
  const times = right.map(({ seat, ms }) => `${nameOf(players[seat])}, ${seconds(ms)}.`);

  const told = [
    prefs.spoken && cards.length && `${cards.join(", ")}${owner ? `, ${nameOf(owner)}` : ""}.`,
    news,
    ...times,
    prefs.spoken && isYourFlip(view, table) && whoseTurn(view, table),
  ];

  const said = told.filter(Boolean).join(" ");
  const isSpoken = said && prefs.spoken && speak(said);
  if (said && (news || !isSpoken)) byId("announcer").replaceChildren(said);

  if (prefs.spoken && cards.length && !hasVoice() && !hasExplainedSilence) {
    hasExplainedSilence = true;
    notify(NO_VOICE);
  }
}
