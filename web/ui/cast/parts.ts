/** What a creature is made of, and the parts that several share. A head fits in 100 by 100. */

import { INK, type Shape } from "../art.tsx";
import { BLUSH, line, lines, patches, spot, spots } from "./pens.tsx";

export type Limb =
  "paw" | "claws" | "hand" | "trotter" | "wing" | "flipper" | "tentacle" | "mitten";

export interface Look {
  coat: string;
  belly: string;
  head: Shape[];
  /** A nose or a beak, which lies over the mouth. */
  nose?: Shape[];
  /** The right eye, and the colour round it, which is also its lid's. */
  eye: [x: number, y: number, radius: number, skin: string];
  /** Without this, an eye is a bead of ink. */
  iris?: string;
  /** For shut eyes and brows, where ink would not show. */
  lashes?: string;
  manner?: "sleepy" | "keen" | "eager";
  /** How far the face is from the middle, to leave room for a shell. */
  aside?: number;
  /** How far down the mouth is, and its scale. */
  mouth: [y: number, size: number];
  teeth?: "buck" | "fangs";
  /** The colour of a bird's lower beak. */
  beak?: string;
  limb: [kind: Limb, arm: string, end: string, markings?: string];
  /** A tail or a shell, and what is on the chest. Only a whole creature shows them. */
  behind?: Shape[];
  chest?: Shape[];
  /** What a head alone has behind it, where the face is not enough to know it by. */
  clue?: Shape[];
}

export function round(colour: string) {
  return patches(colour, "M0 -27C24 -27 39 -12 39 10C39 30 21 39 0 39");
}

export function tufted(colour: string) {
  return patches(colour, "M0 -25C21 -25 33 -16 37 2L46 13L39 16L42 23C30 34 15 39 0 39");
}

export function egg(colour: string) {
  return patches(colour, "M0 -36C25 -36 38 -14 38 9C38 30 21 40 0 40");
}

export function roundEars(colour: string, inside: string, x: number, y: number, radius: number) {
  return [spots(colour, x, y, radius), spots(inside, x, y, radius * 0.58)];
}

export function pointedEars(colour: string, inside: string) {
  return [
    patches(colour, "M7 -23Q19 -42 35 -46Q43 -26 35 -3"),
    patches(inside, "M17 -22Q23 -33 32 -37Q35 -26 32 -13"),
  ];
}

export function upperBeak(colour: string, half: string) {
  return [lines("#c9660f", 3.4, half), patches(colour, half)];
}

export function cheeks(x = 26, y = 16) {
  return spots(BLUSH, x, y, 6, 4.4);
}

/** With the line that leads down to the mouth. */
export function snout(y: number, size = 5, colour = INK): Shape[] {
  return [
    line(INK, 2, `M0 ${y}v7`),
    patches(colour, `M0 ${y - 3}C${size * 1.7} ${y - 3} ${size} ${y + 2} 0 ${y + 3.5}`),
    spot("#fff9", -size / 3, y - 1.4, size / 3, 0.8),
  ];
}
