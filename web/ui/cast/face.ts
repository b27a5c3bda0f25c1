/** Eyes, brows and mouths, which show any creature's mood. */

import { INK, type Shape } from "../art.tsx";
import type { Look } from "./parts.ts";
import { line, lines, PINK, patches, spot, spots, WHITE } from "./pens.tsx";

export type Mood = "waiting" | "concentrating" | "cheering" | "wincing" | "dozy";

const THROAT = "#7a1f45";
const GRIN = "M-10 0Q0 3 10 0C10 16-10 16-10 0Z";
const TONGUE: Shape = ["M-5.5 9.5Q0 4 5.5 9.5Q0 14-5.5 9.5", PINK];

const MOUTHS: Record<Mood, Shape[]> = {
  waiting: [line(INK, 2.2, "M-9 0Q0 8 9 0")],
  concentrating: [["M1 3C1 11 10 10 8 1", "#ff7a9c", INK, 1.3], line(INK, 2.2, "M-7 2Q1 4 9 1")],
  cheering: [[GRIN, THROAT, INK, 1.6], TONGUE],
  wincing: [["M-7 2Q0 0 7 2C12 3 11 10 6 9Q0 7-6 9C-11 10-12 3-7 2M-3 2v6M3 2v6", WHITE, INK, 1.6]],
  dozy: [spot(THROAT, 0, 5, 3.4, 4)],
};

const TEETH: Record<string, Shape> = {
  buck: ["M-4 3.4V9Q0 10.4 4 9V3.4Q0 4.4-4 3.4M0 4v5.5", WHITE, INK, 1.3],
  fangs: ["M-7.6 1.6Q-7 9-3.4 3.6ZM7.6 1.6Q7 9 3.4 3.6Z", WHITE, INK, 1],
};

/** What floats beside the head. */
export const SIGNS: Partial<Record<Mood, Shape[]>> = {
  wincing: [["M-38-22C-50-6-41-3-38-3S-27-6-38-22Z", "#8fdcff", INK, 1.8]],
  dozy: [INK, WHITE].map((pen, top) =>
    line(pen, top ? 2.6 : 6, "M-47-44h11l-11 12h11M-48-23h6l-6 7h6"),
  ),
};

/** About (0, 0). */
export function mouth({ beak, manner, teeth }: Look, mood: Mood): Shape[] {
  const open = mood === "cheering" || (mood === "waiting" && manner === "eager");
  if (beak) return open ? [[GRIN, THROAT, beak, 3.4], TONGUE] : [spot(beak, 0, 2, 10, 6)];
  if (teeth && mood === "waiting") return [TEETH[teeth], ...MOUTHS.waiting];

  return MOUTHS[open ? "cheering" : mood];
}

export function eyes(look: Look, mood: Mood): Shape[] {
  const [x, y, radius] = look.eye;
  const size = Math.min(radius + 1, 8);
  const [inner, outer] = [x - size, x + size];
  const brow = y - radius * 1.15 - 2.6;
  const stroke = (half: string) => [lines(look.lashes ?? INK, 2.8, half)];

  switch (mood) {
    case "cheering":
      return stroke(`M${inner} ${y + 2}Q${x} ${y - size * 1.5} ${outer} ${y + 2}`);
    case "wincing":
      return stroke(`M${outer - 1} ${y - 5}L${inner + 1} ${y + 1}L${outer - 1} ${y + 5}`);
    case "dozy":
      return stroke(`M${inner} ${y}Q${x} ${y + size} ${outer} ${y}`);
    case "concentrating":
      if (look.manner === "keen") return [...open(look, 1), ...lids(look, 0.3, 0.9)];
      return [
        ...open(look, radius / 5),
        lines(
          look.lashes ?? INK,
          2.2,
          `M${inner + 2} ${brow}Q${x} ${brow} ${outer - 2} ${brow - 2.6}`,
        ),
      ];
    default:
      if (look.manner === "keen") return [...open(look, 0), ...lids(look, 0.45, 1)];
      if (look.manner === "sleepy") return [...open(look, 1), ...lids(look, 0.25, 0.05)];
      return open(look, 0);
  }
}

/** It paints out the open eyes, and draws them shut. */
export function blink(look: Look, mood: Mood) {
  const skin = look.eye[3];
  const open = eyes(look, mood).map(([path, fill, , width = 0]): Shape => {
    return [path, fill === "none" ? fill : skin, skin, width + 1];
  });

  return [...open, ...eyes(look, "dozy")];
}

function open({ eye: [x, y, radius], iris }: Look, down: number): Shape[] {
  const ball = iris ? radius * 0.76 : radius;
  const [across, at] = iris ? [x - radius / 10, y + down] : [x, y];
  const glints = [across, -across].flatMap((middle) => [
    spot(WHITE, middle - ball * 0.3, at - ball * 0.35 + down / 2, ball * 0.36),
    spot(WHITE, middle + ball * 0.36, at + ball * 0.45, ball * 0.16),
  ]);
  if (!iris) return [spots(INK, x, y, radius * 0.92, radius * 1.15), ...glints];

  return [
    [spots(WHITE, x, y, radius, radius * 1.08)[0], WHITE, INK, 1.2],
    spots(iris, across, at, ball, ball * 1.1),
    spots(INK, across, at, ball * 0.68, ball * 0.8),
    ...glints,
  ];
}

/** Their edge is so many radii above the eye's middle, by the nose and by the ear. */
function lids({ eye: [x, y, radius, skin], lashes = INK }: Look, byNose: number, byEar: number) {
  const [inner, outer, top] = [x - radius - 0.6, x + radius + 0.6, y - radius * 1.45];
  const edge = `M${inner} ${y - radius * byNose}Q${x} ${y - radius * 0.8} ${outer} ${y - radius * byEar}`;

  return [
    patches(skin, `${edge}C${outer} ${top} ${inner} ${top} ${inner} ${y - radius * byNose}`),
    lines(lashes, 2.4, edge),
  ];
}
