/** Who sits where, and how large the cards can be in the room there is. */

/** @import { ScreenKind } from "../ui/screen.js" */

/** Sizes in card widths. The stylesheet draws a seat and a pile to these measures. */
const SEAT = { width: 1.85, height: 1.98 };
const PILE = { width: 1.14, height: 1.56 };
const WIDEST_CARD_PX = 230;

/** Where there is one pile for all, it is the thing to watch, and the seats make way for it. */
const SHARED_SCALE = 2;

export const MOST_AT_EDGES = 4;

/**
 * The edge at which each person sits, clockwise. A "row" faces one way, as at a keyboard.
 * @param {number} people
 * @param {ScreenKind} screen
 * @returns {string[]}
 */
export function sidesFor(people, { touch, upright, small }) {
  if (people < 2 || !touch) return Array(people).fill("row");

  const [near, far] = upright ? ["bottom", "top"] : ["left", "right"];

  if (people === 2 || people > MOST_AT_EDGES || small) {
    return Array.from({ length: people }, (_, place) => (place < nearOf(people) ? near : far));
  }

  return people === 3 ? ["bottom", "left", "right"] : ["bottom", "left", "top", "right"];
}

/**
 * How many sit on the near side. Of three, the first faces the other two.
 * @param {number} seats
 */
export function nearOf(seats) {
  return Math.floor(seats / 2);
}

/**
 * Seats lie in two bands with the middle between, across the table or down it.
 * @param {{ width: number, height: number }} room
 * @param {{ seats: number, people: number, shared: boolean, pools: number }} table
 * @param {ScreenKind} screen
 */
export function layOut(room, { seats, people, shared, pools }, screen) {
  const scale = shared ? SHARED_SCALE : 1;
  const perBand = Math.ceil(seats / 2);

  /**
   * @param {"width" | "height"} along The way that the bands run.
   * @param {"width" | "height"} across
   */
  const fit = (along, across) => {
    // The middle has room for three pools from the start, so that no seat ever moves.
    const middle = shared ? SHARED_SCALE + 0.9 : 2.2;
    const card = Math.min(
      room[along] / (perBand * SEAT[along]),
      room[along] / (middle * PILE[along]),
      room[across] / (2 * SEAT[across] + scale * PILE[across]),
      WIDEST_CARD_PX,
    );

    const free = room[along] / PILE[along] - (shared ? SHARED_SCALE * card : 0);
    const pool = Math.min(card, free / Math.max(pools, 1));
    return { rows: along === "width", card, pool, shared: card * scale };
  };

  const [rows, columns] = [fit("width", "height"), fit("height", "width")];

  if (seats === 2) return screen.upright ? rows : columns;

  // Where everyone sits around this screen, each seat lies by its own buttons.
  const sides = new Set(people === seats && screen.touch ? sidesFor(people, screen) : []);
  if (sides.size === 2 || sides.size === 3) return sides.has("bottom") ? rows : columns;

  return rows.card >= columns.card ? rows : columns;
}
