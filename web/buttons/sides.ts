/** Who sits on which side of the screen: people by their own buttons, and the rest between. */

import type { Display } from "../ui/display.ts";

export type Side = "bottom" | "left" | "top" | "right";
/** Seats, from left to right or from top to bottom. */
export type Sides = Record<Side, number[]>;

export const MOST_AT_EDGES = 4;

const NOBODY: Sides = { bottom: [], left: [], top: [], right: [] };

/** Whether the people in the seats `here` sit around the screen, with buttons that face them. */
export function sitAround(here: number[], { touch }: Display) {
  return touch && here.length > 1;
}

/** Whether someone sits opposite, and would see the cards upside down. */
export function isTwoWay(here: number[], screen: Display) {
  return sitAround(here, screen) && edgesFor(here, screen).top.length > 0;
}

/** The edge at which each person has their buttons. */
export function edgesFor(here: number[], screen: Display): Sides {
  const { upright, small } = screen;
  const near = here.slice(0, Math.floor(here.length / 2));
  const far = here.slice(near.length);

  // On a phone held sideways, height is too dear: the buttons go under the right thumb.
  if (here.length < 2) return { ...NOBODY, [small && !upright ? "right" : "bottom"]: here };

  if (!sitAround(here, screen)) {
    const fitsOneRow = upright ? here.length <= 2 : small || here.length <= MOST_AT_EDGES;
    return fitsOneRow ? { ...NOBODY, bottom: here } : { ...NOBODY, bottom: near, top: turned(far) };
  }

  if (here.length === 2 || here.length > MOST_AT_EDGES || small) {
    return upright
      ? { ...NOBODY, bottom: turned(near), top: far }
      : { ...NOBODY, left: turned(near), right: far };
  }

  return { bottom: [here[0]], left: [here[1]], top: here.slice(2, -1), right: here.slice(-1) };
}

/** Every way to seat the table that keeps each person's cards by their buttons. */
export function seatings(count: number, here: number[], screen: Display): Sides[] {
  const ring = Array.from({ length: count }, (_, place) => (place + (here[0] ?? 0)) % count);
  if (count === 1)
    return [
      { ...NOBODY, bottom: ring },
      { ...NOBODY, right: ring },
    ];
  if (here.length < 2) return aroundOne(ring);

  const edges = edgesFor(here, screen);
  const others = ring.filter((seat) => !here.includes(seat));

  const [near, far]: Side[] = edges.bottom.length ? ["bottom", "top"] : ["left", "right"];
  const sides = { ...edges };

  for (const seat of others) {
    const side = sides[near].length < sides[far].length ? near : far;
    const isFirst = sides[side].length % 2 === 0 && edges[side].length > 0;
    sides[side] = isFirst ? [seat, ...sides[side]] : [...sides[side], seat];
  }

  return [sides, ...withNamesMoved(sides)];
}

/** Play passes to the left, from one seat that is at the front. */
function aroundOne(ring: number[]): Sides[] {
  const half = Math.floor(ring.length / 2);

  // `place` is where the first seat is to come.
  const from = (place: number) =>
    ring.map((_, at) => ring[(at + ring.length - place) % ring.length]);
  const rows = from(Math.floor((half - 1) / 2));
  const columns = from(half - 1);
  const facing = { ...NOBODY, bottom: turned(rows.slice(0, half)), top: rows.slice(half) };

  return [
    facing,
    ...withNamesMoved(facing),
    { ...NOBODY, right: columns.slice(0, half), left: turned(columns.slice(half)) },
    { ...NOBODY, top: from(ring.length - 1) },
  ];
}

/** Two cards, or four in a square, can stay where they are and have their names on the other axis. */
function withNamesMoved({ bottom, left, top, right }: Sides): Sides[] {
  const shape = [top, bottom, left, right].map((side) => side.length).join("");

  if (shape === "0011") return [{ ...NOBODY, top: [left[0], right[0]] }];
  if (shape === "0200") return [{ ...NOBODY, left: [bottom[0]], right: [bottom[1]] }];
  if (shape === "2200")
    return [{ ...NOBODY, left: [top[0], bottom[0]], right: [top[1], bottom[1]] }];
  if (shape === "0022")
    return [{ ...NOBODY, top: [left[0], right[0]], bottom: [left[1], right[1]] }];
  return [];
}

function turned(seats: number[]) {
  return [...seats].reverse();
}
