/** The pictures of a finished game: who won, and everyone's heap of cards. */

import { back } from "../ui/cards.js";
import { emoji, h } from "../ui/dom.js";
import { avatar, counted, labelOf } from "../ui/players.js";

/** @import { Player, View } from "../client/types.js" */
/** @import { Ending, Moment } from "./ending.js" */

const CONFETTI = 48;
const FANNED = 9;
const HEADGEAR = { champion: "🏆", won: "👑", told: "👑", consoled: "" };

/**
 * @param {Ending} ending
 * @param {Player[]} players
 * @param {string} [how] The game ended, if by a count.
 */
export function podium({ kind, heroes, heading, detail }, players, how) {
  const fan = Array.from({ length: kind === "consoled" ? 0 : FANNED }, (_, place) =>
    h("i", { "--turn": place - (FANNED - 1) / 2 }, back()),
  );

  return h(
    `header.winners.${kind}`,
    {},
    h(
      ".stage",
      { "aria-hidden": true, "data-animal": players[heroes[0]].animal, "--heroes": heroes.length },
      fan,
      h(".heroes", {}, ...heroes.map((seat) => avatar(players[seat]))),
      HEADGEAR[kind] && emoji(HEADGEAR[kind]),
    ),
    h("h1", { "data-long": heading.length > 26 }, heading),
    detail && h("p", {}, detail),
    how && kind !== "champion" && h("p", {}, how),
  );
}

/**
 * @param {Moment} moment
 * @param {Player} [whose] Where it could be several people's.
 */
export function banner({ icon, words, isNew }, whose) {
  return h(
    "p.moment",
    { "data-new": isNew },
    emoji(icon),
    h("span", {}, whose && h("bdi", {}, whose.name), whose && ": ", words),
  );
}

/**
 * Each player's cards, spread out so that the longest heap is plainly the winner's.
 * @param {View} view
 * @param {Player[]} players
 * @param {number} firstTo
 * @param {Moment[]} moments
 */
export function heaps(view, players, firstTo, moments) {
  const held = view.stocks.map((stock, seat) => stock + (view.face_up[seat]?.[1] ?? 0));
  const places = [...held.keys()].sort((one, other) => held[other] - held[one]);
  const isSeries = firstTo > 0 || players.reduce((games, { wins }) => games + wins, 0) > 1;

  const rows = places.map((seat) => {
    const player = players[seat];
    const moment = moments.find((each) => each.seat === seat);
    const cards = Array.from({ length: held[seat] }, () => h("i"));

    const name = h(
      ".name",
      {},
      h("bdi", {}, labelOf(player)),
      isSeries && stars(player.wins, firstTo),
    );
    const heap = h(
      ".heap",
      {},
      cards.length > 0 && h(".spread", { "--most": Math.max(...held) }, cards),
      moment && h("span.hint", {}, emoji(moment.icon), ` ${moment.words}`),
    );

    return h(
      "li",
      { "data-animal": player.animal },
      h(".portrait", {}, avatar(player), view.winners.includes(seat) && emoji("👑")),
      h("div", {}, name, heap),
      h("b.held", {}, held[seat], h("span.unseen", {}, held[seat] === 1 ? " card" : " cards")),
    );
  });

  return h("ol.heaps", { "data-crowded": rows.length > 4 }, rows);
}

export function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, piece) =>
    h("i", { "--across": piece / CONFETTI, "--luck": Math.random() }),
  );

  return h(".confetti", {}, pieces);
}

/**
 * @param {number} wins
 * @param {number} firstTo
 */
function stars(wins, firstTo) {
  const label = counted(wins, "win") + (firstTo ? ` of ${firstTo}` : "");
  const drawn = Array.from({ length: firstTo }, (_, win) =>
    h("span.emoji", { "data-to-win": win >= wins }, "⭐"),
  );

  return h(
    "span.stars",
    { role: "img", "aria-label": label },
    firstTo ? drawn : wins > 0 && [emoji("⭐"), wins],
  );
}
