/** The pairs that went uncalled or were taken for a match, and a game with those. */

import { isHost, seatsHere } from "../client/table.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { cardFace } from "../ui/faces.js";

/** @import { Table } from "../client/table.js" */
/** @import { Player, Score } from "../client/types.js" */

/**
 * A guest sees their own mistakes, and the host every person's. A bot's teach nobody.
 * @param {Table} table
 * @param {Player[]} players
 * @param {Score[]} scores
 */
export function toPractise(table, players, scores) {
  const isShown = (/** @type {number} */ seat) =>
    isHost(table) ? !players[seat].bot : seatsHere(table).includes(seat);

  const pairs = scores.flatMap((score, seat) => (isShown(seat) ? score.mistaken : []));
  const ranksOf = (/** @type {string[]} */ cards) => [...new Set(cards.map(([rank]) => rank))];

  const mistaken = [...new Map(pairs.map((pair) => [ranksOf(pair).sort().join(), pair])).values()];
  const uncalled = scores[0]?.uncalled ?? [];

  return { uncalled, mistaken, ranks: ranksOf([...uncalled, ...mistaken].flat()).join("") };
}

/**
 * @param {Table} table
 * @param {Player[]} players
 * @param {Score[]} scores
 */
export function practice(table, players, scores) {
  const { uncalled, mistaken, ranks } = toPractise(table, players, scores);
  if (!ranks) return false;

  /**
   * @param {string} title
   * @param {string[][]} pairs
   * @param {boolean} isMatch
   */
  const lesson = (title, pairs, isMatch) => {
    const sign = { role: "img", "aria-label": isMatch ? "matches" : "does not match" };
    const items = pairs.map(([one, other]) =>
      h(
        "li",
        {},
        cardFace(one, table.setup),
        h("b", sign, isMatch ? "=" : "≠"),
        cardFace(other, table.setup),
      ),
    );

    return (
      items.length > 0 &&
      h(".lesson", { "data-match": isMatch }, h("h2", {}, title), h("ul", {}, items))
    );
  };

  const deal = () => table.send({ type: "host", do: "deal", practise: ranks });

  return h(
    ".panel.practice",
    { "data-faces": Boolean(table.setup.deck) },
    lesson("These slipped by", uncalled, true),
    lesson("These don’t match", mistaken, false),
    isHost(table) && button("practise", "Play with these", deal, { icon: "🔁" }),
  );
}
