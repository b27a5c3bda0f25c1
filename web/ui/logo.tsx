/** The game's name, in the same pen as the cards' ranks. */

import { t } from "../words/words.ts";
import { Drawing, INK } from "./art.tsx";
import { PlayingCard } from "./cards.tsx";
import "./logo.css";

const NAME =
  "M58 22C48 6 16 10 17 30 18 50 58 42 58 64 58 86 22 86 13 70" +
  "M82 80V40M82 58C86 34 116 34 116 56V80" +
  "M176 60A19 20 0 1 0 176 60.1M177 40V80" +
  "M202 40V102M203 60A19 20 0 1 1 203 60.1" +
  "M271 14 267 54M265 79v.1";

export function Logo() {
  return (
    <header class="logo">
      <div class="pair" aria-hidden>
        <PlayingCard card="KH" />
        <PlayingCard card="KS" />
      </div>
      <h1>
        <svg class="wordmark" viewBox="-6 -4 298 130" role="img" aria-label={t("Snap!")}>
          <g transform="translate(1 4)">
            <Drawing of={[[NAME, "none", INK, 34]]} />
          </g>
          <Drawing
            of={[
              [NAME, "none", "#cf1b32", 27],
              [NAME, "none", "#ffd23f", 16],
            ]}
          />
        </svg>
      </h1>
    </header>
  );
}
