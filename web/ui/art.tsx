/** Our own drawings, for a card of 100 by 140. Each shape is a path, its fill, and any pen. */

export type Shape = [path: string, fill: string, pen?: string, width?: number];

export const [INK, GOLD, CREAM, SUIT] = ["#22264b", "#ffc821", "#fff6e0", "currentColor"];

const EYES: Shape = ["M42 39v1.5M58 39v1.5", "none", INK, 4];
const MUZZLE: Shape = ["M48 45h4l-2 2v2m-5 0q2.5 3 5 0 2.5 3 5 0", "none", INK, 1.6];

/** A frog for a jack, a cat for a queen and a lion for a king. */
export const COURTS: Record<string, Shape[]> = {
  J: [
    ["M39 30Q38 17 30 19q8-10 17 2l3-13 3 13q9-12 17-2-8-2-9 11Z", SUIT],
    [`${disc(31, 21, 2.8)}${disc(50, 8, 2.8)}${disc(69, 21, 2.8)}`, GOLD],
    [`M50 29c29 0 29 28 0 28s-29-28 0-28${disc(38, 33, 7.5)}${disc(62, 33, 7.5)}`, "#6cc04a"],
    [`${disc(38, 33, 4.8)}${disc(62, 33, 4.8)}`, "white"],
    ["M39 33v.5M61 33v.5", "none", INK, 4.5],
    ["M39 45q11 10 22 0", "none", INK, 2],
  ],
  Q: [
    ["M30 42 32 20l12 8h12l12-8 2 22c0 20-40 20-40 0", "#b9b4d8", "#b9b4d8", 2],
    ["M34 31l.5-7 6 4ZM66 31l-.5-7-6 4Z", "#ffb1d2"],
    [`${disc(37, 46, 3)}${disc(63, 46, 3)}`, "#ffb1d2"],
    ["M43 28 40 15l6 5 4-10 4 10 6-5-3 13Z", GOLD, GOLD, 2],
    [disc(50, 23, 2.4), SUIT],
    ["M40 38l-2-1.5M60 38l2-1.5M33 46l-8-1M33 49l-7 3M67 46l8-1M67 49l7 3", "none", INK, 1.2],
    EYES,
    MUZZLE,
  ],
  K: [
    [star(50, 40, 21, 17, 12), "#d9772b", "#d9772b", 3],
    [disc(50, 41, 14.5), "#ffd98a"],
    [disc(50, 48, 6.5), CREAM],
    ["M38 27 35 11l8 6 7-10 7 10 8-6-3 16Z", GOLD, GOLD, 2],
    [`${disc(42, 22, 1.8)}${disc(50, 21, 2.4)}${disc(58, 22, 1.8)}`, SUIT],
    EYES,
    MUZZLE,
  ],
};

export const BACK: Shape[] = [
  ["M12 6h76a6 6 0 0 1 6 6v116a6 6 0 0 1-6 6H12a6 6 0 0 1-6-6V12a6 6 0 0 1 6-6", "#2b3a8f"],
  [
    "M50 70 42 12h16L42 128h16ZL12 12v26L88 102v26ZL88 12v26L12 102v26ZL12 62v16L88 62v16Z",
    "#4557bd",
  ],
  ["M12 12h76v116H12Z", "none", "#9fb0ff", 1.5],
  [[32, 68].flatMap((x) => [24, 116].map((y) => star(x, y, 5.5, 2, 4))).join(""), "white"],
  [star(50, 70, 33, 25, 12), "var(--tint)", "white", 2.5],
];

export const EXCLAMATION: Shape[] = [["M52 55l-2 17M48.5 85v.1", "none", INK, 9]];

export function Drawing({ of }: { of: Shape[] }) {
  return of.map(([d, fill, stroke, width]) => (
    <path d={d} fill={fill} stroke={stroke} stroke-width={width} />
  ));
}

function disc(x: number, y: number, radius: number) {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 1-.01 0Z`;
}

export function star(x: number, y: number, outer: number, inner: number, points: number) {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [radius, angle] = [corner % 2 ? inner : outer, (corner * Math.PI) / points];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)].map((it) => it.toFixed(1));
  });

  return `M${corners.join(" ")}Z`;
}
