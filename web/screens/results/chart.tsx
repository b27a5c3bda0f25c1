/** A chart of the cards that each player held, through a game. */

import type { Player, Score } from "../../net/types.ts";
import { Portrait } from "../../ui/cast/creature.tsx";
import { nameOf } from "../../ui/players.tsx";
import { t, tn } from "../../words/words.ts";

type Point = { x: number; y: number };

const PLOT = { left: 24, width: 330, height: 150 };
const MARK_WIDTH = 20;

export function Chart({ players, scores }: { players: Player[]; scores: Score[] }) {
  const peaks = scores.map(({ held }) => Math.max(...held));
  const top = 2 * Math.ceil(Math.max(1, ...peaks) / 2); // even, so that its half is whole
  const y = (cards: number) => PLOT.height * (1 - cards / top);

  const lines = scores.map(({ held }) =>
    held.map((cards, step) => ({
      x: PLOT.left + (PLOT.width * step) / (held.length - 1 || 1),
      y: y(cards),
    })),
  );

  const told = peaks.map((peak, seat) =>
    tn("{name} held at most {count} card.", "{name} held at most {count} cards.", peak, {
      name: nameOf(players[seat]),
    }),
  );
  const label = [t("Cards held through the game."), ...told].join(" ");

  return (
    <svg class="chart" viewBox="0 -16 370 178" role="img" aria-label={label}>
      {[0, top / 2, top].map((cards) => (
        <g key={cards}>
          <path class="grid" d={`M${PLOT.left} ${y(cards)}h${PLOT.width}`} />
          <text class="axis" x={PLOT.left - 6} y={y(cards) + 4}>
            {cards}
          </text>
        </g>
      ))}
      {marksOn(lines).map((mark, seat) => (
        <g key={players[seat].id} data-animal={players[seat].animal}>
          <polyline points={lines[seat].map(({ x, y }) => `${x},${y}`).join(" ")} />
          <g transform={`translate(${mark.x} ${mark.y}) scale(${MARK_WIDTH / 100})`}>
            <Portrait animal={players[seat].animal} />
          </g>
        </g>
      ))}
    </svg>
  );
}

/** Each animal marks its line at the highest free spot, so no line is known by colour alone. */
export function marksOn(lines: Point[][]) {
  const marks: Point[] = [];
  const isFree = (point: Point) =>
    marks.every(({ x, y }) => Math.hypot(x - point.x, y - point.y) >= MARK_WIDTH);

  for (const points of lines) {
    const highest = [...points].sort((one, other) => one.y - other.y || other.x - one.x);
    marks.push(highest.find(isFree) ?? highest[0]);
  }
  return marks;
}
