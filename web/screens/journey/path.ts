/** Where things lie on the map. It is a grid of stretches, and the path snakes through them. */

/** In stretches, from the top left. `heading` is 1 where the path goes right, and -1 where left. */
export interface Spot {
  x: number;
  y: number;
  heading: number;
}

export const STOPS_IN_STRETCH = 2;

/** How far along its stretch each stop is, and how far down. */
const STOPS = [
  [0.27, 0.38],
  [0.73, 0.62],
];
const BEND = 0.28;

/** Its top left corner. */
export function stretchAt(index: number, columns: number): Spot {
  const [y, along] = [Math.floor(index / columns), index % columns];
  return y % 2 ? { x: columns - 1 - along, y, heading: -1 } : { x: along, y, heading: 1 };
}

/** Each stop, and then the goal, which has a stretch to itself. */
export function spotsFor(stops: number, columns: number): Spot[] {
  return Array.from({ length: stops + 1 }, (_, stop) => {
    const { x, y, heading } = stretchAt(Math.floor(stop / STOPS_IN_STRETCH), columns);
    const [along, down] = stop < stops ? STOPS[stop % STOPS_IN_STRETCH] : [0.5, 0.5];
    return { x: x + (heading > 0 ? along : 1 - along), y: y + down, heading };
  });
}

/** As SVG's `d`. */
export function pathThrough([first, ...rest]: Spot[]) {
  const curves = rest.map((to, index) => {
    const from = rest[index - 1] ?? first;
    const [out, into] = [from.x + BEND * from.heading, to.x - BEND * to.heading];
    return `C${out} ${from.y} ${into} ${to.y} ${to.x} ${to.y}`;
  });
  return `M${first.x} ${first.y}${curves.join("")}`;
}
