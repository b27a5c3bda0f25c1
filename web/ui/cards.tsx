/** Playing cards, and the back that every deck has. */

import { t } from "../words/words.ts";
import { BACK, COURTS, Drawing, EXCLAMATION } from "./art.tsx";
import "./cards.css";

/** Each rank's name, and its pen stroke in a 60 x 70 box. */
const RANKS: Record<string, [() => string, string]> = {
  A: [() => t("ace"), "M7 70 30 0 53 70M15 49H45"],
  2: [() => t("two"), "M9 17C11-6 52-6 51 20 50 38 22 48 9 70H53"],
  3: [() => t("three"), "M10 10C20-7 50-2 49 17 48 28 38 33 27 33 62 33 57 71 29 70Q14 70 8 59"],
  4: [() => t("four"), "M42 70V0L5 50H56"],
  5: [() => t("five"), "M48 0H15L11 32C28 20 53 27 52 48 51 74 18 76 8 59"],
  6: [() => t("six"), "M38 0 13 33M29 26A18 18 0 1 0 29.1 26M9 80H49"],
  7: [() => t("seven"), "M8 0H52L23 70"],
  8: [() => t("eight"), "M30 0A16 15.5 0 1 0 30.1 0M30 31A21 19.5 0 1 0 30.1 31"],
  9: [() => t("nine"), "M22 62 47 29M31 0A18 18 0 1 0 31.1 0M11 80H51"],
  T: [() => t("ten"), "M-9 11 3 0V70M46 0C19 0 19 70 46 70S73 0 46 0"],
  J: [() => t("jack"), "M22 0H46V48C46 76 12 76 9 54"],
  Q: [() => t("queen"), "M30 0C-5 0-5 64 30 64S65 0 30 0M33 46 54 68"],
  K: [() => t("king"), "M10 0V70M50 0 11 41M25 28 53 70"],
};

/** Each suit's name and outline. They differ in shape, so they are told apart in greyscale. */
const SUITS: Record<string, [(rank: string) => string, string]> = {
  H: [(rank) => t("{rank} of hearts", { rank }), "M0 12C-20-2-10-18 0-7 10-18 20-2 0 12"],
  D: [(rank) => t("{rank} of diamonds", { rank }), "M0-13 10 0 0 13-10 0"],
  S: [
    (rank) => t("{rank} of spades", { rank }),
    "M0-13C20 1 10 12 2 6L5 13H-5L-2 6C-10 12-20 1 0-13",
  ],
  C: [
    (rank) => t("{rank} of clubs", { rank }),
    "M-4-2A6 6 0 1 1 4-2 6 6 0 1 1 2 6L5 13H-5L-2 6A6 6 0 1 1-4-2",
  ],
};

/** Of a card, or of just its rank. */
export function rankName([rank]: string) {
  return RANKS[rank][0]();
}

/** Such as "8H". In a deck that only pictures it, the game knows it `as` another. */
export function PlayingCard({ card, as = card }: { card: string; as?: string }) {
  const [rank, suit] = card;
  const [inSuit, outline] = SUITS[suit];
  const court = COURTS[rank];
  const corners = court
    ? ["translate(14 16) scale(.75)", "translate(86 16) scale(.75)"]
    : ["translate(18 18)", "translate(85 124) rotate(180) scale(.85)"];

  return (
    <svg
      class={`card ${suit}`}
      viewBox="0 0 100 140"
      role="img"
      aria-label={inSuit(rankName(rank))}
      data-card={as}
    >
      {court && <Drawing of={court} />}
      <path
        class="rank"
        d={RANKS[rank][1]}
        transform={`translate(23.6 ${court ? 68 : 39}) scale(.88)`}
      />
      <path d={outline} transform={corners[0]} />
      <path d={outline} transform={corners[1]} />
    </svg>
  );
}

/** A plain back leaves its star empty, for a number. */
export function Back({ plain }: { plain?: boolean }) {
  return (
    <svg class="card back" viewBox="0 0 100 140" aria-hidden="true">
      <Drawing of={plain ? BACK : [...BACK, ...EXCLAMATION]} />
    </svg>
  );
}
