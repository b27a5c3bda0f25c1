/** The game's name, in the same pen as the cards' ranks. */

import { drawn } from "./art.js";
import { face } from "./cards.js";
import { h, svg } from "./dom.js";

const NAME =
  "M58 22C48 6 16 10 17 30 18 50 58 42 58 64 58 86 22 86 13 70" +
  "M82 80V40M82 58C86 34 116 34 116 56V80" +
  "M176 60A19 20 0 1 0 176 60.1M177 40V80" +
  "M202 40V102M203 60A19 20 0 1 1 203 60.1" +
  "M271 14 267 54M265 79v.1";

export function logo() {
  const pen = drawn([
    [NAME, "none", "#22264b", 34],
    [NAME, "none", "#cf1b32", 27],
    [NAME, "none", "#ffd23f", 16],
  ]);
  pen[0].setAttribute("transform", "translate(1 4)");

  return h(
    "header.logo",
    {},
    h(".pair", { "aria-hidden": true }, face("KH"), face("KS")),
    h(
      "h1",
      {},
      svg("svg.wordmark", { viewBox: "-6 -4 298 130", role: "img", "aria-label": "Snap!" }, pen),
    ),
  );
}
