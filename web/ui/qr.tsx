/** A QR code, drawn from its rows of squares. */

import { t } from "../words/words.ts";
import "./qr.css";

/** The blank squares around a QR code, without which it does not scan. */
const MARGIN = 4;

export function QrCode({ rows }: { rows: string[] }) {
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y + 0.5}h${run.length}`),
  );

  return (
    <svg
      class="qr"
      viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
      role="img"
      aria-label={t("A QR code of the link")}
    >
      <path d={runs.join("")} />
    </svg>
  );
}
