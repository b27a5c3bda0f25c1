/** What scenes are furnished with. Each stands on (0, 0), in hundredths of the shorter side. */

import { CREAM, GOLD, INK, type Shape, star } from "../art.tsx";
import { line, lines, PINK, ruff, spot, spots, WHITE } from "../cast/pens.tsx";

export const [LEAF, DARK_LEAF, LIME, WOOD, RED] = [
  "#2f9150",
  "#1f7247",
  "#8fd460",
  "#8a5636",
  "#ee4b4f",
];

/** A mark, drawn with relative commands, again and again across the widest screen. */
export function row(y: number, step: number, mark: string, shift = 0) {
  return Array.from(
    { length: 400 / step },
    (_, at) => `M${at * step - 200 + shift} ${y}${mark}`,
  ).join("");
}

/** Staggered rows, from below the horizon to the foot of the tallest screen. */
export function field(across: number, down: number, mark: string) {
  return Array.from({ length: 220 / down }, (_, at) => {
    return row(36 + at * down, across, mark, ((at % 2) * across) / 2);
  }).join("");
}

/** Everything below an edge, which repeats a relative path that is `step` wide. */
export function land(colour: string, y: number, step: number, edge: string): Shape {
  return [`M-400 ${y}${edge.repeat(Math.ceil(800 / step))}V999H-400`, colour];
}

export const CLOUD: Shape[] = [
  ["M-8 0a3 3 0 0 1 0-6 5 5 0 0 1 9.5-2 4 4 0 0 1 6 2.5A2.8 2.8 0 0 1 8 0", WHITE],
];

export const SUN: Shape[] = [
  spot("#fff4", 0, 0, 12),
  [star(0, 0, 8.5, 6.4, 12), "#ffb01f", "#ffb01f", 1],
  spot("#ffdd3c", 0, 0, 5.6),
  line("#a8561f", 0.6, "M-2-1v.6M2-1v.6M-2 1.6q2 2 4 0"),
];

export const MOON: Shape[] = [
  spot("#fff1", 0, 0, 13),
  spot("#fff2", 0, 0, 9.5),
  spot("#fff0b0", 0, 0, 6.5),
  line("#b8923f", 0.6, "M-3.6-1q1 1.4 2.2 0M1.4-1q1 1.4 2.2 0M-1.4 2q1.4 1.4 2.8 0"),
];

export function bush(colour: string): Shape[] {
  return [
    ruff(colour, 0, 14, 10, 9, true),
    line("#fff3", 0.7, "M-6-5q1.5-2 3 0M2-7q1.5-2 3 0M3-2q1.5-2 3 0"),
  ];
}

export function tree(crown: string, fruit: string): Shape[] {
  return [
    ["M-3 0q2-4 1.5-14h3Q1-4 3 0", WOOD],
    ruff(crown, -19, 14, 10, 9, true),
    line(fruit, 2.4, "M-6-20h.01M0-25h.01M6-21h.01M2-15h.01M-4-14h.01"),
  ];
}

export function pine(colour: string, tip = colour): Shape[] {
  return [
    line(WOOD, 2, "M0-1v-4"),
    ["M0-24 5-16H3l5 6H5l5 6h-20l5-6h-3l5-6h-2Z", colour, colour, 1],
    ["M0-24 4-17.5 1.5-18.5 0-17-1.5-18.5-4-17.5Z", tip, tip, 1.1],
  ];
}

export function flower(petals: string, heart = GOLD): Shape[] {
  return [
    line(LIME, 0.8, "M0 0q1-5 0-11"),
    ["M.4-3Q1-8 5-7 5-3 .4-3M.4-1Q-1-6-4.5-5-4-1 .4-1", LIME],
    ruff(petals, -12, 6.4, 1.4, 6, true),
    spot(heart, 0, -12, 1.7),
  ];
}

export function fern(colour: string): Shape[] {
  return [
    ["M0 0Q-13-3-14-13-5-12-1-3-10-12-6-21 1-15 0-4 1-17 9-19 10-9 2-2 7-10 15-9 11-1 0 0", colour],
  ];
}

export function leaf(colour: string): Shape[] {
  return [["M-3 2Q-3-3 3-3 3 2-3 2", colour], line("#0003", 0.4, "M-4 3 1-1.4")];
}

export function butterfly(wings: string): Shape[] {
  return [
    spots(wings, 2, -1.4, 2, 2.2),
    spots(wings, 1.5, 1.6, 1.5),
    spots(WHITE, 2.2, -1.6, 0.8),
    lines(INK, 0.5, "M0 2.4L0 -2L1 -4.4"),
  ];
}

export const LADYBIRD: Shape[] = [
  spot(INK, 0, -2.6, 1.6),
  spot(RED, 0, 0, 2.8),
  lines(INK, 0.3, "M0 2.7L0 -3L1.4 -5"),
  lines(INK, 1, "M1.4 -0.8L1.4 -0.7M1.2 1.2L1.2 1.3"),
];

export const TOADSTOOL: Shape[] = [
  ["M-2.4 0-1.5-6h3L2.4 0Q0 1-2.4 0", CREAM],
  ["M-6-5.5C-6-14 6-14 6-5.5Q0-4-6-5.5", RED],
  line(WHITE, 1.7, "M-3-7.5h.01M.3-10h.01M3-7.2h.01"),
];

export const LILY_PAD: Shape[] = [
  spot("#0002", 0, 1, 8.4, 5.4),
  ["M0 0 7.5-2A8 5 0 1 0 8 1Z", "#6cc85a"],
  line("#4aa84f", 0.5, "M0 0-5-2M0 0-4 3M0 0 2 3.6M0 0V-3.6"),
];

export const LILY: Shape[] = [
  ...LILY_PAD,
  ["M0 1Q-6 1-6-4-4-4-3-3-4-6-3-7-1-6 0-8 1-6 3-7 4-6 3-3 4-4 6-4 6 1 0 1", PINK],
  ["M0 1Q-4-2 0-6 4-2 0 1", "#ffe0ec"],
];

export const REEDS: Shape[] = [
  ["M-3 0Q-4-12-10-19-2-14-1 0M1 0Q3-15 10-21 5-11 4 0", LEAF],
  line(LIME, 0.7, "M-1 0-3-27M2 0 4-22"),
  line(WOOD, 2.4, "M-2.4-19-2.8-24M3.3-14 3.7-19"),
];

export const FISH: Shape[] = [
  ["M-5 0Q0-5 4-.6L7-3V3L4 .6Q0 5-5 0", "#ff9f43"],
  line(CREAM, 0.8, "M0-2q1 2 0 4"),
  spot(INK, -2.6, -0.4, 0.5),
];

export const ROCK: Shape[] = [
  ["M-9 0-6-7 1-10 7-6 9 0Z", "#55679c", "#55679c", 1.5],
  ["M-6-7 1-10 7-6 3-5 0-6.5-3-5Z", WHITE, WHITE, 1.6],
];

export function peak(colour: string): Shape[] {
  return [
    ["M-26 0 0-24 26 0", colour],
    ["M0-24 8-16.6 4-17.5 1-14-3-17-9-15.7", WHITE],
    ["M0-24 26 0H7L2-9l2-5", "#22264b22"],
  ];
}

export const BALLOON: Shape[] = [
  ["M-1.5 0C-12-14 12-14 1.5 0", RED],
  ["M-.6 0C-4.4-14 4.4-14 .6 0", GOLD],
  ["M-1.4 0-1 2h2l.4-2", "none", WOOD, 0.3],
  line(WOOD, 1.6, "M-.5 2.6h1"),
];

export const FLAG: Shape[] = [line(WOOD, 1, "M0 0v-20"), ["M.5-20q5 0 10 3.5Q5-13 .5-13", RED]];

export function house(walls: string, roof: string): Shape[] {
  return [
    ["M-6 0v-12H6V0", walls],
    ["M-7.5-12 0-18l3 2.4V-18h2v4l2.5 2Z", roof],
    ["M-4-10h2.6v3H-4M1.4-10H4v3H1.4M1.4-5H4v3H1.4", "#ffd95a"],
  ];
}

export const CHIMNEY: Shape[] = [
  ["M-5-16v-6h4v6M1-16v-8h4v8", "#f09a55"],
  ["M-7 0v-15H7V0", "#b8506a"],
  line("#8f3a5c", 0.5, "M-7-10H7M-7-6H7M-7-2H7M0-14v4M-3.5-10v4M3.5-10v4M0-6v4"),
  line("#d9707f", 3, "M-7.5-15h15"),
];

export const SKYLIGHT: Shape[] = [
  ["M-5 0v-7a5 5 0 0 1 10 0v7ZM0 0v-12M-5-6H5", "#ffd95a", "#35357f", 1.2],
];
