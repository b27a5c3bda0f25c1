/** A QR code, drawn from its rows of squares. */

import { svg } from "./dom.js";

/** The blank squares around a QR code, without which it does not scan. */
const MARGIN = 4;

/** @param {string[]} rows */
export function qrCode(rows) {
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y + 0.5}h${run.length}`),
  );

  return svg(
    "svg.qr",
    {
      viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`,
      role: "img",
      "aria-label": "A QR code of the link",
    },
    svg("path", { d: runs.join("") }),
  );
}
