/** A chart of the cards that each player held, through a game. */

import { svg } from "../ui/dom.js";
import { labelOf, pictureOf } from "../ui/players.js";

/** @import { Player, Score } from "../client/types.js" */

const PLOT = { left: 24, width: 330, height: 150 };
const MARK_WIDTH = 20;

/**
 * @param {Player[]} players
 * @param {Score[]} scores
 */
export function chart(players, scores) {
  const most = Math.max(...scores.flatMap((score) => score.held));
  const pack = scores.reduce((cards, score) => cards + score.held[0], 0);
  const top = most > pack / 2 ? pack : pack / 2;

  /** @param {number} cards */
  const y = (cards) => PLOT.height * (1 - cards / top);

  const grid = [0, top / 2, top].flatMap((cards) => [
    svg("path.grid", { d: `M${PLOT.left} ${y(cards)}h${PLOT.width}` }),
    svg("text.axis", { x: PLOT.left - 6, y: y(cards) + 4 }, cards),
  ]);

  /** @type {{ x: number, y: number }[]} */
  const marks = [];

  const lines = scores.map(({ held }, seat) => {
    const { animal } = players[seat];
    const points = held.map((cards, step) => ({
      x: PLOT.left + (PLOT.width * step) / (held.length - 1 || 1),
      y: y(cards),
    }));

    // Each animal marks its line at the highest free spot, so no line is known by colour alone.
    const highest = [...points].sort((one, other) => one.y - other.y || other.x - one.x);
    const mark = highest.find((point) => isClearOf(marks, point)) ?? highest[0];
    marks.push(mark);

    return svg(
      "g",
      { "data-animal": animal },
      svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
      svg("text.emoji", { x: mark.x, y: mark.y + 5 }, pictureOf(animal)),
    );
  });

  const peaks = scores.map(({ held }, seat) => `${labelOf(players[seat])} ${Math.max(...held)}`);
  const label = `Cards held through the game. At most: ${peaks.join(", ")}.`;

  return svg(
    "svg.chart",
    { viewBox: "0 -16 370 178", role: "img", "aria-label": label },
    grid,
    lines,
  );
}

/**
 * @param {{ x: number, y: number }[]} marks
 * @param {{ x: number, y: number }} point
 */
function isClearOf(marks, point) {
  return marks.every(({ x, y }) => Math.hypot(x - point.x, y - point.y) >= MARK_WIDTH);
}
