/** Where everything lies on the board: face-up cards together, and their players in all the rest. */

import type { Sides } from "../buttons/sides.ts";

export interface Size {
  width: number;
  height: number;
}

/** Its place is that of its middle, in pixels from the board's middle. */
export interface Box extends Size {
  x: number;
  y: number;
}

/** A player's animal, name and heaps of cards, with their sizes. */
export interface Plate extends Box {
  /** A tall plate has its heaps under the animal, and a flat one has them on either side. */
  form: "tall" | "flat";
  figure: number;
  heap: number;
  line: number;
}

export interface SeatBoxes {
  plate: Plate;
  /** Under the face-up pile. */
  mat?: Box;
}

export interface Layout {
  /** A face-up card's width. */
  card: number;
  seats: SeatBoxes[];
  middle: Box;
  /** Kept for pools from the start, so that nothing moves when one is made. */
  pond: Box;
}

export interface Company {
  /** The ways in which the table may be seated. */
  seatings: Sides[];
  /** The seats of the people at this device, whose animals are on their buttons too. */
  here: number[];
  /** How many cards of one pile for all lie side by side, or 0. */
  sharedCards: number;
}

/** In card widths. */
export const CARD_HEIGHT = 1.4;
const MARGIN = 0.045;
const POOL = 0.3;
const LARGEST_FIGURE = 1.2;
/** Two cards abreast each lie this much nearer to their own player. */
const STAGGER = 0.08;

/** In pixels. */
const LEAST_PLATE = 58;
const LEAST_LINE = 26;
const LEAST_POOL = 36;
const SMALLEST_CARD = 16;

/** The share of the depth that people here get, when they face others. */
const OWN_SHARE = 0.45;
/** A longer row is hard to take in at a glance, unless from across a room. */
const LONGEST_ROW = 4;
/** Two players sit side by side only if facing each other would cost a lot. */
const BESIDE_WORTH = 0.7;

/** Cards and the cast want the same room, so every size of card is tried in every seating. */
export function layOut(room: Size, company: Company): Layout | undefined {
  let best: { layout?: Layout; worth: number } = { worth: 0 };

  for (const sides of company.seatings) {
    for (let card = room.height / CARD_HEIGHT; card > SMALLEST_CARD; card *= 0.985) {
      for (const isPondBeside of mayPondLieBeside(sides, company) ? [false, true] : [false]) {
        const layout = place(room, sides, company, Math.floor(card), isPondBeside);
        const worth = layout ? worthOf(layout, sides, company) : 0;
        if (worth > best.worth) best = { layout, worth };
      }
    }
  }

  return best.layout;
}

/** Beside rows, or beside columns of cards so long that they need all the height. */
function mayPondLieBeside({ top, left }: Sides, { sharedCards }: Company) {
  return left.length ? left.length > 2 && !sharedCards : top.length > 1;
}

/** The width of each pool's card, where this many share the pond. */
export function poolWidth({ width, height }: Size, pools: number) {
  const widths = Array.from({ length: pools }, (_, fewer) => {
    const [across, down] = [pools - fewer, Math.ceil(pools / (pools - fewer))];
    return Math.min(width / (across * 1.1 + 0.2), height / down / (CARD_HEIGHT + 0.2));
  });

  return Math.max(0, ...widths);
}

/** The styles that put an element in its box. */
export function inBox({ x, y, width, height }: Box) {
  return { "--x": `${x}px`, "--y": `${y}px`, "--w": `${width}px`, "--h": `${height}px` };
}

export function around(boxes: Box[]): Box {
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

/** The cards count for most. One opponent counts for nearly as much, and a crowd for less. */
function worthOf({ card, seats }: Layout, { top, bottom }: Sides, { here, sharedCards }: Company) {
  const plates = seats.map(({ plate }) => plate);
  const others = plates.filter((_, seat) => !here.includes(seat));
  const figure = Math.min(...(others.length ? others : plates).map((plate) => plate.figure));
  const weight = others.length === 1 || (others.length && sharedCards) ? 0.65 : 0.38;

  const narrowest = Math.min(...plates.flatMap(({ width, height }) => [width, height]));
  const roominess = Math.min(1, narrowest / LEAST_PLATE) ** 3;

  const row = here.length && !sharedCards ? Math.max(top.length, bottom.length) : 0;
  const nearness = Math.min(1, Math.sqrt(LONGEST_ROW / row));
  const isSideBySide = here.length > 0 && seats.length === 2 && top.length === 2;

  return card * figure ** weight * roominess * nearness * (isSideBySide ? BESIDE_WORTH : 1);
}

/** None, if cards of this size leave too little room. */
function place(room: Size, sides: Sides, company: Company, card: number, isPondBeside: boolean) {
  const { top, bottom, left, right } = sides;
  const { here, sharedCards } = company;
  const gap = Math.max(3, card * MARGIN);
  const mat = { width: card + 2 * gap, height: card * CARD_HEIGHT + 2 * gap };
  const step = { x: mat.width + gap, y: mat.height + gap };

  const inRow = Math.max(top.length, bottom.length);
  const inColumn = Math.max(left.length, right.length);
  const rows = Math.sign(top.length) + Math.sign(bottom.length);
  const isAbreast = !sharedCards && !inColumn && rows === 2 && inRow === 1 && isNarrow(room);
  const isCross = !sharedCards && rows === 2 && inRow === 1 && inColumn === 1;

  // The block of face-up cards.
  let [across, down] = [inRow + 2 * Math.sign(inColumn), Math.max(rows, inColumn)];
  if (sharedCards) [across, down] = [sharedCards, 1];
  if (isAbreast) [across, down] = [2, 1 + (2 * STAGGER * card) / step.y];
  const block = { x: 0, y: 0, width: across * step.x - gap, height: down * step.y - gap };

  // Alone there are no pools. A cross, or two cards abreast, leaves a corner for them.
  const hasPond = Object.values(sides).flat().length > 1 && !isCross && !isAbreast;
  const pool = hasPond ? Math.max(LEAST_POOL, card * POOL) : 0;
  const strip = isPondBeside ? 0 : pool * (CARD_HEIGHT + 0.2);
  const width = room.width - (isPondBeside ? 2 * pool * 1.3 : 0);
  const spare = { x: (width - block.width) / 2, y: room.height - strip - block.height };
  if (spare.x < 0 || spare.y < 0) return;

  const shareOf = (row: number[]) =>
    Math.sign(row.length) * (row.every((seat) => here.includes(seat)) ? OWN_SHARE : 1);
  const inRowWidth = (row: number[]) =>
    (sharedCards || isAbreast || inRow === 1) && !inColumn
      ? width / row.length
      : sharedCards
        ? block.width / row.length
        : step.x;
  const depthOf = (row: number[]) => {
    if (isCross || !row.length) return 0;
    const depth = (spare.y * shareOf(row)) / (shareOf(top) + shareOf(bottom));
    const fair = Math.min(
      Math.max(depth, LEAST_PLATE),
      Math.max(spare.y / rows, spare.y - LEAST_PLATE * (rows - 1)),
    );
    return Math.min(
      fair,
      usedBy(plateIn({ ...block, width: inRowWidth(row) - gap, height: fair }, card)),
    );
  };

  // The pond lies at the far side of the table, unless everyone sits there.
  const [above, below] = [depthOf(top), depthOf(bottom)];
  const pondSign = top.length && !bottom.length ? 1 : -1;
  const unused = spare.y - above - below;
  block.y = (above - below - pondSign * Math.max(0, strip - (inRow ? 0 : unused))) / 2;

  const seats: SeatBoxes[] = [];
  const seat = (at: number, plate: Box, x: number, y: number) => {
    seats[at] = { plate: plateIn(plate, card), mat: sharedCards ? undefined : { ...mat, x, y } };
  };

  for (const [row, sign, height] of [
    [top, -1, above],
    [bottom, 1, below],
  ] as const) {
    for (const [at, each] of row.entries()) {
      const along = at - (row.length - 1) / 2;
      const y = block.y + (sign * (block.height + height)) / 2;
      const plate = { x: along * inRowWidth(row), y, width: inRowWidth(row) - gap, height };
      const matX = isAbreast ? (sign * step.x) / 2 : along * step.x;
      const matY = block.y + (sign * (block.height - mat.height)) / 2;
      seat(each, isCross ? cornerOf(room, mat, gap, sign, sign) : plate, matX, matY);
    }
  }

  const aside = inColumn ? Math.min(spare.x, card * 2 + gap) : 0;

  for (const [column, sign] of [
    [left, -1],
    [right, 1],
  ] as const) {
    const isFree = (sharedCards || inColumn === 1) && !inRow;
    const shared = isFree ? room.height - 2 * Math.abs(block.y) : block.height;
    const height = isFree || sharedCards ? shared / column.length : step.y;
    const width = aside - gap;

    for (const [at, each] of column.entries()) {
      const y = block.y + (at - (column.length - 1) / 2) * height;
      const x = sign * ((block.width + width) / 2 + gap);
      seat(each, { x, y, width, height: height - gap }, (sign * (block.width - mat.width)) / 2, y);
    }
  }

  const pondY = block.y + pondSign * ((block.height + strip) / 2 + (pondSign > 0 ? below : above));
  let pond = { x: 0, y: pondY, width: inRow && !inColumn ? width : block.width, height: strip };
  if (isPondBeside)
    pond = { ...block, x: (block.width + pool * 1.3) / 2 + aside, width: pool * 1.3 };
  if (isCross) pond = cornerOf(room, mat, gap, 1, -1);
  if (isAbreast) {
    const near = seats[bottom[0]];
    pond = { x: -width / 4, y: near.plate.y, width: width / 2, height: below };
    near.plate = plateIn({ ...pond, x: width / 4 }, card);
  }

  const fits = seats.every(({ plate }) => plate.figure > 0);
  return fits ? { card, seats, middle: block, pond } : undefined;
}

function isNarrow({ width, height }: Size) {
  return width < height * 1.1;
}

/** Of the room that four cards in a cross leave. */
function cornerOf(room: Size, mat: Size, gap: number, across: number, down: number): Box {
  const width = Math.min((room.width - mat.width) / 2 - gap, mat.width * 2);
  const height = (room.height - mat.height) / 2 - gap;
  const [x, y] = [(mat.width + width) / 2 + gap, (mat.height + height) / 2 + gap];
  return { x: across * x, y: down * y, width, height };
}

/** In whichever form shows its animal larger. */
function plateIn(box: Box, card: number): Plate {
  const line = Math.max(LEAST_LINE, Math.min(box.width * 0.18, box.height * 0.17, card * 0.17));
  const [width, height] = [box.width, box.height - line];
  const largest = card * LARGEST_FIGURE;

  const tall = Math.min(width, height * 0.68, largest);
  const flat = Math.min(width * 0.6, height, largest);

  return tall > flat
    ? {
        ...box,
        line,
        form: "tall",
        figure: tall,
        heap: Math.min(width * 0.4, (height - tall) / 1.6, card * 0.4),
      }
    : {
        ...box,
        line,
        form: "flat",
        figure: flat,
        heap: Math.min(width * 0.19, box.height * 0.56, card * 0.4),
      };
}

function usedBy({ form, figure, heap, line }: Plate) {
  return Math.max(LEAST_PLATE, figure + line + (form === "tall" ? heap * 1.6 : 0));
}
