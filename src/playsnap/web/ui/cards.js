/** Playing cards, and the back that every deck has. */

import { BACK, COURTS, drawn, EXCLAMATION } from "./art.js";
import { svg } from "./dom.js";

/** Each rank's name, and its pen stroke in a 60 x 70 box. */
const RANKS = {
  A: ["ace", "M7 70 30 0 53 70M15 49H45"],
  2: ["two", "M9 17C11-6 52-6 51 20 50 38 22 48 9 70H53"],
  3: ["three", "M10 10C20-7 50-2 49 17 48 28 38 33 27 33 62 33 57 71 29 70Q14 70 8 59"],
  4: ["four", "M42 70V0L5 50H56"],
  5: ["five", "M48 0H15L11 32C28 20 53 27 52 48 51 74 18 76 8 59"],
  6: ["six", "M38 0 13 33M29 26A18 18 0 1 0 29.1 26M9 80H49"],
  7: ["seven", "M8 0H52L23 70"],
  8: ["eight", "M30 0A16 15.5 0 1 0 30.1 0M30 31A21 19.5 0 1 0 30.1 31"],
  9: ["nine", "M22 62 47 29M31 0A18 18 0 1 0 31.1 0M11 80H51"],
  T: ["ten", "M-9 11 3 0V70M46 0C19 0 19 70 46 70S73 0 46 0"],
  J: ["jack", "M22 0H46V48C46 76 12 76 9 54"],
  Q: ["queen", "M30 0C-5 0-5 64 30 64S65 0 30 0M33 46 54 68"],
  K: ["king", "M10 0V70M50 0 11 41M25 28 53 70"],
};

/** Each suit's name and outline. They differ in shape, so they are told apart in greyscale. */
const SUITS = {
  H: ["hearts", "M0 12C-20-2-10-18 0-7 10-18 20-2 0 12"],
  D: ["diamonds", "M0-13 10 0 0 13-10 0"],
  S: ["spades", "M0-13C20 1 10 12 2 6L5 13H-5L-2 6C-10 12-20 1 0-13"],
  C: ["clubs", "M-4-2A6 6 0 1 1 4-2 6 6 0 1 1 2 6L5 13H-5L-2 6A6 6 0 1 1-4-2"],
};

/** @param {string} card A card, or just its rank. */
export function rankName(card) {
  return rankOf(card)[0];
}

/** @param {string} card Such as "8H". */
export function face(card) {
  const [name, stroke] = rankOf(card);
  const [suit, outline] = SUITS[/** @type {keyof typeof SUITS} */ (card[1])];
  const court = COURTS[card[0]];
  const corners = court
    ? ["translate(14 16) scale(.75)", "translate(86 16) scale(.75)"]
    : ["translate(18 18)", "translate(85 124) rotate(180) scale(.85)"];

  return svg(
    `svg.card.${suit}`,
    { viewBox: "0 0 100 140", role: "img", "aria-label": `${name} of ${suit}`, "data-card": card },
    court && drawn(court),
    svg("path.rank", { d: stroke, transform: `translate(23.6 ${court ? 68 : 39}) scale(.88)` }),
    svg("path", { d: outline, transform: corners[0] }),
    svg("path", { d: outline, transform: corners[1] }),
  );
}

/** @param {{ plain?: boolean }} [options] A plain back leaves its star empty, for a number. */
export function back({ plain = false } = {}) {
  const shapes = plain ? BACK : [...BACK, ...EXCLAMATION];
  return svg("svg.card.back", { viewBox: "0 0 100 140", "aria-hidden": true }, drawn(shapes));
}

/** @param {string} card */
function rankOf(card) {
  return RANKS[/** @type {keyof typeof RANKS} */ (card[0])];
}
