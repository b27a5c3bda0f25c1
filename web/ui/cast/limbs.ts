/** Paws, wings and the like, from above. The palm is at (0, 0), and the arm runs down from it. */

import { CREAM, type Shape } from "../art.tsx";
import type { Limb, Look } from "./parts.ts";
import { line, lines, patch, patches, spot, spots, WHITE } from "./pens.tsx";

const CREASE = "#22264b77";

const ENDS: Record<Limb, (end: string, arm: string) => Shape[]> = {
  paw: (end) => [
    spot(end, 0, 3, 29, 26),
    spots(end, 10, -19, 11, 14),
    spots(end, 25, -6, 10, 13),
    lines(CREASE, 2.6, "M0 -26L0 -13M20 -17L16 -6"),
  ],
  claws: (end) => [
    patches(CREAM, "M0 -36Q6 -35 5 -16L0 -16M11 -16Q14 -32 20 -31Q25 -28 21 -10"),
    spot(end, 0, 2, 27, 25),
    lines(CREASE, 2.6, "M8 -20L7 -10"),
  ],
  hand: (end) => [
    line(end, 13, "M-11-4-19-29M0-4V-35M11-4 19-28M-12 10-33-1"),
    spot(end, 0, 4, 22),
    lines(CREASE, 2.2, "M7 -16L6 -10"),
  ],
  trotter: (end, arm) => [
    patches(end, "M0 -4L6 -27Q8 -32 14 -31L22 -29Q28 -27 29 -4"),
    patches(arm, "M0 -6Q18 -10 30 -7Q31 16 18 40L0 40"),
    spot("#b9805f", 8, 14, 7, 5),
    spot("#b9805f", -4, 22, 3),
  ],
  mitten: (end) => [
    line(end, 17, "M-10 10-29-4"),
    patch(end, "M-20 26C-34-46 38-46 21 26"),
    line(CREAM, 3, "M-11-4l6-6 6 6 6-6 6 6"),
    line(CREAM, 13, "M-18 28H18"),
  ],
  wing: (end, arm) => [
    patches(end, "M0 -46Q10 -38 9 -24Q15 -38 24 -39Q29 -26 22 -12Q30 -22 38 -20Q38 4 18 34L0 34"),
    lines(CREASE, 2, "M9 -24L6 -6M22 -12L16 0"),
    patches(arm, "M0 -4Q7 -4 8 4Q18 -3 19 11Q27 8 26 18L18 40L0 40"),
  ],
  flipper: (end) => [
    patch(end, "M-18 50C-44 10-26-34 34-40C44-38 26-20 27 2Q28 26 18 50"),
    patch(WHITE, "M-18 20C-26-6-8-30 24-35C0-24-14-8-18 20"),
  ],
  tentacle: (end, arm) => [
    patch(
      arm,
      "M-18 40C-26 10 -34 -38 4 -40C36 -40 40 -6 20 -4C10 -4 8 -13 14 -16C16 -24 0 -24 2 -8Q6 10 18 30L18 40",
    ),
    ...[
      [-5, 26, 6],
      [-11, 8, 5.5],
      [-14, -10, 5],
      [-7, -26, 4.4],
      [8, -31, 3.6],
      [21, -25, 3],
    ].map(([x, y, size]) => spot(end, x, y, size)),
  ],
};

export function limb({ limb: [kind, arm, end, markings] }: Look, length: number): Shape[] {
  const bands = Array.from({ length: Math.floor(length / 26) - 1 }, (_, band) => 44 + 26 * band);
  const stripes = bands.map((y) => `M17 ${y - 4}L4 ${y}L17 ${y + 4}`).join("");
  const suckers = bands.map((y) => spot(end, 0, y + 2, 6.5)[0]).join("");

  return [
    line(arm, 36, `M0 24V${length}`),
    ...(markings ? [patches(markings, stripes)] : []),
    ...ENDS[kind](end, arm),
    ...(kind === "tentacle" ? [patch(end, suckers)] : []),
  ];
}
