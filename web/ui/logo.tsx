/** The game's name, in English in the same pen as the cards' ranks. */

import { t } from "../words/words.ts";
import { Drawing, INK } from "./art.tsx";
import { PlayingCard } from "./cards.tsx";
import { widthOf } from "./faces.tsx";
import "./logo.css";

const NAME =
  "M58 22C48 6 16 10 17 30 18 50 58 42 58 64 58 86 22 86 13 70" +
  "M82 80V40M82 58C86 34 116 34 116 56V80" +
  "M176 60A19 20 0 1 0 176 60.1M177 40V80" +
  "M202 40V102M203 60A19 20 0 1 1 203 60.1" +
  "M271 14 267 54M265 79v.1";

const [PEN, WIDTH, LARGEST] = [16, 300, 104];

export function Logo() {
  return (
    <header class="logo">
      <div class="pair" aria-hidden>
        <PlayingCard card="KH" />
        <PlayingCard card="KS" />
      </div>
      <h1>
        <Wordmark words={t("Snap")} />
      </h1>
    </header>
  );
}

function Wordmark({ words }: { words: string }) {
  const isDrawn = words === "Snap";
  const size = isDrawn ? 0 : Math.min(LARGEST, WIDTH / widthOf(words));

  const stroke = (colour: string, width: number) =>
    isDrawn ? (
      <Drawing of={[[NAME, "none", colour, width]]} />
    ) : (
      <text
        x={143}
        y={58 + size * 0.3}
        font-size={size}
        fill={colour}
        stroke={colour}
        stroke-width={((width - PEN) * size) / LARGEST}
      >
        {words}
      </text>
    );

  return (
    <svg
      class="wordmark"
      viewBox="-6 -4 298 130"
      role="img"
      aria-label={isDrawn ? t("Snap!") : words}
    >
      <g transform="translate(1 4)">{stroke(INK, 34)}</g>
      {stroke("#cf1b32", 27)}
      {stroke("#ffd23f", PEN)}
    </svg>
  );
}
