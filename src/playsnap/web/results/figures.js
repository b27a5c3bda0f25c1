/** How everyone did, for those who ask: the figures, the chart and the record. */

import { backend } from "../client/backend.js";
import { button } from "../ui/controls.js";
import { complain, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { avatar, labelOf, seconds } from "../ui/players.js";
import { chart } from "./chart.js";

/** @import { Player, Score } from "../client/types.js" */

const COLUMNS = ["Snaps", "In a row", "False snaps", "Best time", "Typical time"];

/**
 * @param {string} code
 * @param {Player[]} players
 * @param {() => Score[]} scores They can change while it is open.
 */
export function openFigures(code, players, scores) {
  const isHandicapped = players.some((player) => player.handicap_ms);
  const save = () => download(code).catch(complain);

  const draw = () => [
    scoreboard(players, scores()),
    isHandicapped && h("p.hint", {}, "These times are without handicaps."),
    h("h3", {}, "Cards held"),
    chart(players, scores()),
    button("record", "Download the record", save, { look: "quiet" }),
  ];

  return openDialog("How everyone did", draw);
}

/**
 * A name has a row to itself, so that a phone has room for the longest.
 * @param {Player[]} players
 * @param {Score[]} scores
 */
function scoreboard(players, scores) {
  const cards = scores.map(({ held }) => held.at(-1) ?? 0);
  const places = [...scores.keys()].sort((one, other) => cards[other] - cards[one]);

  const groups = places.map((seat) => {
    const { snaps, streak, false_snaps, best_ms, typical_ms } = scores[seat];
    const times = [best_ms, typical_ms].map((ms) => (ms === null ? "–" : seconds(ms)));
    const who = h(".who", {}, avatar(players[seat]), h("bdi", {}, labelOf(players[seat])));

    return h(
      "tbody",
      {},
      h("tr", {}, h("th", { scope: "rowgroup", colspan: COLUMNS.length }, who)),
      h("tr", {}, ...[snaps, streak, false_snaps, ...times].map((cell) => h("td", {}, cell))),
    );
  });

  const headings = COLUMNS.map((name) => h("th", { scope: "col" }, name));
  return h("table.figures", {}, h("thead", {}, h("tr", {}, headings)), groups);
}

/** @param {string} code */
async function download(code) {
  const record = await backend.record(code);
  const download = `snap-${new Date().toISOString().slice(0, 10)}.json`;

  h("a", { href: URL.createObjectURL(record), download }).click();
}
