/** Fits the seats and the middle into the room there is, with cards as large as can be. */

/** Sizes in card widths. The stylesheet draws a seat and a pile to these measures. */
const SEAT = { width: 1.85, height: 1.98 };
const PILE = { width: 1.14, height: 1.56 };
const WIDEST_CARD_PX = 230;

/** Where there is one pile for all, it is the thing to watch, and the seats make way for it. */
const SHARED_SCALE = 2;

/**
 * Seats lie in two bands with the middle between, across the table or down it.
 * @param {{ width: number, height: number }} room
 * @param {{ seats: number, shared: boolean, pools: number }} table
 */
export function layOut(room, { seats, shared, pools }) {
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

  // Two players face each other along the screen, as their buttons do.
  const inRows = seats === 2 ? innerHeight > innerWidth : rows.card >= columns.card;
  return inRows ? rows : columns;
}
