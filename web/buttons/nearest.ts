/** Which things on a screen lie in a direction from another. */

export type Way = "up" | "down" | "left" | "right";
export type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** Straying to the side counts for this many times as much as going ahead. */
const ASIDE = 2;

/** The lower the nearer, or Infinity if `to` does not lie that way. */
export function distance(from: Box, to: Box, way: Way) {
  const [here, there] = [facing(from, way), facing(to, way)];
  const ahead = Math.max(0, there.near - here.far);
  const aside = Math.max(0, there.start - here.end, here.start - there.end);

  const isBeyond = there.near > (here.near + here.far) / 2 && there.far > here.far;
  const isInAnotherRow = (way === "left" || way === "right") && aside > ahead;
  if (!isBeyond || isInAnotherRow) return Infinity;

  // Of several that are straight ahead, the one most in line wins.
  return ahead + ASIDE * aside + Math.abs(there.start - here.start) / 100;
}

function facing({ left, right, top, bottom }: Box, way: Way) {
  return {
    up: { near: -bottom, far: -top, start: left, end: right },
    down: { near: top, far: bottom, start: left, end: right },
    left: { near: -right, far: -left, start: top, end: bottom },
    right: { near: left, far: right, start: top, end: bottom },
  }[way];
}
