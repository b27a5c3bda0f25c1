/**
 * What the cast is drawn with. The nose is at x = 0, so one half is drawn and the other follows.
 * A path that is mirrored has only absolute commands that take points: M, L, Q and C.
 */

import { Drawing, INK, type Shape } from "../art.tsx";

export const [WHITE, PINK, BLUSH, SHADE] = ["#fff", "#ff9dbb", "#ff94adcc", "#22264b22"];

/** A fill. Its own pen rounds its corners and hides the seam between two halves. */
export function patch(colour: string, path: string): Shape {
  return [path, colour, colour, 1];
}

export function patches(colour: string, half: string) {
  return patch(colour, half + mirrored(half));
}

export function line(colour: string, width: number, path: string): Shape {
  return [path, "none", colour, width];
}

export function lines(colour: string, width: number, half: string) {
  return line(colour, width, half + mirrored(half));
}

export function spot(colour: string, x: number, y: number, wide: number, tall = wide): Shape {
  return [`M${x} ${y - tall}a${wide} ${tall} 0 1 1-.01 0Z`, colour];
}

export function spots(colour: string, x: number, y: number, wide: number, tall = wide): Shape {
  return [[x, -x].map((at) => spot(colour, at, y, wide, tall)[0]).join(""), colour];
}

/** A ring of points, or with `bulge` a ring of curls, about (0, y). */
export function ruff(
  colour: string,
  y: number,
  outer: number,
  inner: number,
  points: number,
  bulge = false,
) {
  const at = (step: number, radius: number) => {
    const angle = (step * Math.PI) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  };
  const tips = Array.from({ length: points }, (_, tip) => {
    return `${bulge ? "Q" : "L"}${at(2 * tip, outer)} ${at(2 * tip + 1, inner)}`;
  });

  return patch(colour, `M${at(-1, inner)}${tips.join("")}`);
}

/** A drawing with ink round its silhouette, so that it stands out on any colour. */
export function Inked({ of, rim = 4 }: { of: Shape[]; rim?: number }) {
  const fills = of.filter(([, fill]) => fill !== "none").map(([path]) => path);
  const limbs = of.flatMap(([path, , , width = 0]) =>
    width > 4 ? [line(INK, width + rim, path)] : [],
  );

  return <Drawing of={[line(INK, rim + 0.5, fills.join("")), ...limbs, ...of]} />;
}

function mirrored(path: string) {
  return path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`);
}
