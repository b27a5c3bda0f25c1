/** Where everything lies on the board: face-up cards together and as large as fits, the rest outside. */

import type { Side, Sides } from "../buttons/sides.ts";

export interface Size {
  width: number;
  height: number;
}

/** Its place is that of its middle, in pixels from the board's middle. */
export interface Box extends Size {
  x: number;
  y: number;
}

export interface SeatBoxes {
  /** The animal, the name and the stock. */
  plate: Box;
  /** Under the face-up pile. */
  mat?: Box;
  /** The side of the cards on which the plate lies. */
  side: Side;
}

export interface Layout {
  /** A face-up card's width. */
  card: number;
  seats: SeatBoxes[];
  middle: Box;
  /** Kept for pools from the start, so that nothing moves when one is made. */
  pond: Box;
}

/** In card widths. */
const CARD_HEIGHT = 1.4;
const MARGIN = 0.05;
const PLATE = { beside: 0.66, under: 0.6, flat: 0.38 };
const POOL = 0.52;

/** In pixels. A plate must hold a name, and a wide one holds it beside the animal. */
const LEAST_PLATE = 84;
const FLAT_PLATE = 230;
const LEAST_POOL = 44;
const POND_LABEL = 18;
const SMALLEST_CARD = 16;

/** A longer row is hard to take in at a glance, so it wins only with much larger cards. */
const LONGEST_ROW = 3;
/** A pond above the seats may push them off the middle. */
const POND_ABOVE_WORTH = 0.92;
/** With every name on one side, the table looks off centre until there is a pool. */
const LOPSIDED_WORTH = 0.85;

/**
 * `seatings` are the ways in which the table may be seated. `sharedCards` is how many cards of one
 * pile for all lie side by side, or 0.
 */
export function layOut(room: Size, seatings: Sides[], sharedCards: number): Layout {
  const options = seatings.flatMap((sides) => {
    const rowWorth = sides.top.length ? 1 : Math.min(1, LONGEST_ROW / sides.bottom.length);
    const isLopsided = sides.left.length > 0 && !sides.right.length;
    const sidesWorth = isLopsided ? LOPSIDED_WORTH : rowWorth;

    return [true, false].map((isPondBeside) => {
      const layout = largest(room, (card) => place(room, sides, sharedCards, card, isPondBeside));
      return { layout, worth: layout.card * sidesWorth * (isPondBeside ? 1 : POND_ABOVE_WORTH) };
    });
  });

  return options.reduce((best, option) => (option.worth > best.worth ? option : best)).layout;
}

/** The width of each pool's card, where this many share the pond. */
export function poolWidth({ width, height }: Size, pools: number) {
  const widths = Array.from({ length: pools }, (_, fewer) => {
    const [across, down] = [pools - fewer, Math.ceil(pools / (pools - fewer))];
    return Math.min(width / across / 1.2, (height - POND_LABEL) / down / (CARD_HEIGHT + 0.2));
  });

  return Math.max(0, ...widths);
}

/** The styles that put an element in its box. */
export function inBox({ x, y, width, height }: Box) {
  return { "--x": `${x}px`, "--y": `${y}px`, "--w": `${width}px`, "--h": `${height}px` };
}

function largest(room: Size, layoutWith: (card: number) => Layout) {
  for (let card = room.height / CARD_HEIGHT; ; card *= 0.985) {
    const layout = layoutWith(Math.floor(card));
    const seats = layout.seats.flatMap(({ plate, mat = plate }) => [plate, mat]);
    const taken = around([...seats, layout.middle]);
    const all = around([taken, layout.pond]);

    const fits = 2 * Math.abs(all.x) + all.width <= room.width && all.height <= room.height;
    if (!fits && card > SMALLEST_CARD) continue;

    // The seats are in the middle, unless the pond needs them to move down.
    const down = Math.max(-taken.y, all.height / 2 - all.y - room.height / 2);
    for (const box of new Set([...seats, layout.middle, layout.pond])) box.y += down;
    return layout;
  }
}

function place(
  room: Size,
  sides: Sides,
  sharedCards: number,
  card: number,
  isPondBeside: boolean,
): Layout {
  const { top, bottom, left, right } = sides;
  const gap = Math.max(4, card * MARGIN);
  const least = Math.min(LEAST_PLATE, Math.min(room.width, room.height) / 4 - gap);

  const inRow = Math.max(top.length, bottom.length);
  const inColumn = Math.max(left.length, right.length);
  const mat = {
    width: Math.max(card + 2 * gap, inRow ? least : 0),
    height: Math.max(card * CARD_HEIGHT + 2 * gap, inColumn ? least : 0),
  };

  // With one pile for all, the plates have no cards to line up with, and share out the room.
  const step = { x: mat.width + gap, y: mat.height + gap };
  if (sharedCards) {
    step.x = Math.min(step.x, room.width / inRow);
    step.y = Math.min(step.y, room.height / inColumn);
  }

  const rows = Math.sign(top.length) + Math.sign(bottom.length);
  const middle = sharedCards
    ? { x: 0, y: 0, width: sharedCards * (card + gap) + 3 * gap, height: mat.height + 2 * gap }
    : { x: 0, y: 0, width: inRow * step.x - gap, height: rows * step.y - gap };

  const isFlat = step.x >= FLAT_PLATE;
  const under = Math.max(least, card * (isFlat ? PLATE.flat : PLATE.under));
  const beside = Math.max(least, card * PLATE.beside);
  const hasCorners = !sharedCards && inRow === 1 && rows === 2 && inColumn === 1;

  const seats: SeatBoxes[] = [];

  for (const [side, sign] of [
    ["top", -1],
    ["bottom", 1],
  ] as const) {
    for (const [at, seat] of sides[side].entries()) {
      const x = (at - (sides[side].length - 1) / 2) * step.x;
      const y = (sign * (middle.height + under)) / 2;

      seats[seat] = { side, plate: { x, y, width: step.x - gap, height: under } };
      if (!sharedCards)
        seats[seat].mat = { ...mat, x, y: (sign * (middle.height - mat.height)) / 2 };
    }
  }

  for (const [side, sign] of [
    ["left", -1],
    ["right", 1],
  ] as const) {
    const isLoneColumn = !inRow && !right.length;
    const matX = isLoneColumn ? 0 : middle.width / 2 + gap + mat.width / 2;
    const x = sign * (beside / 2 + (sharedCards ? middle.width / 2 : matX + mat.width / 2));

    for (const [at, seat] of sides[side].entries()) {
      const y = (at - (sides[side].length - 1) / 2) * step.y;

      seats[seat] = { side, plate: { x, y, width: beside, height: step.y - gap } };
      if (!sharedCards) seats[seat].mat = { ...mat, x: sign * matX, y };
    }
  }

  // Four cards in a cross leave corners, which hold two of the plates and the pond.
  if (hasCorners) {
    const [width, height] = [step.x + beside, step.y / 2 - gap];
    const [x, y] = [(mat.width + width) / 2, (middle.height - height) / 2];

    Object.assign(seats[top[0]], { side: "left", plate: { x: -x, y: -y, width, height } });
    Object.assign(seats[bottom[0]], { side: "right", plate: { x, y, width, height } });
    return { card, seats, middle, pond: { x: x + gap / 2, y: -y, width: width - gap, height } };
  }

  const taken = around([middle, ...seats.flatMap(({ plate, mat = plate }) => [plate, mat])]);
  return { card, seats, middle, pond: pondBy(taken, card, gap, isPondBeside) };
}

function pondBy(seats: Box, card: number, gap: number, isBeside: boolean): Box {
  const pool = Math.max(LEAST_POOL, Math.min(card * POOL, LEAST_POOL + (card * POOL) / 2));
  const [width, height] = [pool * 1.2, pool * (CARD_HEIGHT + 0.2) + POND_LABEL];

  return isBeside
    ? { ...seats, width, x: seats.x + (seats.width + width) / 2 + gap }
    : { ...seats, height, y: seats.y - (seats.height + height) / 2 - gap };
}

function around(boxes: Box[]): Box {
  const left = Math.min(...boxes.map(({ x, width }) => x - width / 2));
  const right = Math.max(...boxes.map(({ x, width }) => x + width / 2));
  const top = Math.min(...boxes.map(({ y, height }) => y - height / 2));
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height / 2));

  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}
