import assert from "node:assert/strict";
import { edgesFor, isTwoWay, seatings } from "../../web/buttons/sides.ts";
import { type Box, layOut, poolWidth } from "../../web/stage/layout.ts";

// Each with about the room that is left for the board.
const PHONE = { touch: true, upright: true, small: true, still: false, width: 347, height: 410 };
const SMALLEST = { ...PHONE, width: 307, height: 320 };
const SIDEWAYS = {
  touch: true,
  upright: false,
  small: true,
  still: false,
  width: 640,
  height: 330,
};
const TABLET = { touch: true, upright: false, small: false, still: false, width: 765, height: 455 };
const DESKTOP = {
  touch: false,
  upright: false,
  small: false,
  still: false,
  width: 1900,
  height: 800,
};

const range = (count: number) => [...Array(count).keys()];

function laidOut(screen: typeof PHONE, count: number, here: number[], sharedCards: number) {
  const layout = layOut(screen, { seatings: seatings(count, here, screen), here, sharedCards });
  assert.ok(layout, JSON.stringify({ screen, count, here, sharedCards }));
  return layout;
}

function* everyTable() {
  for (const screen of [SMALLEST, PHONE, SIDEWAYS, TABLET, DESKTOP]) {
    for (let count = 2; count <= 8; count++) {
      for (const here of [[], [count - 1], ...range(count - 1).map((more) => range(more + 2))]) {
        for (const shared of [0, 1, 2]) {
          const layout = laidOut(screen, count, here, shared);
          const where = JSON.stringify({ screen, count, here, shared });
          yield { screen, count, here, shared, layout, where };
        }
      }
    }
  }
}

/** How far apart two boxes are, which is less than nothing if they overlap. */
function apart(one: Box, other: Box) {
  return Math.max(
    Math.abs(one.x - other.x) - (one.width + other.width) / 2,
    Math.abs(one.y - other.y) - (one.height + other.height) / 2,
  );
}

const TABLES = [...everyTable()];

Deno.test("everything has a place of its own, within the room", () => {
  for (const { screen, count, shared, layout, where } of TABLES) {
    const seats = layout.seats.flatMap(({ plate, mat }) => (mat ? [plate, mat] : [plate]));
    const boxes = [...seats, layout.pond, ...(shared ? [layout.middle] : [])];

    assert.equal(seats.length, shared ? count : 2 * count, where);

    for (const [place, box] of boxes.entries()) {
      assert.ok(2 * Math.abs(box.x) + box.width <= screen.width + 0.01, where);
      assert.ok(2 * Math.abs(box.y) + box.height <= screen.height + 0.01, where);
      for (const other of boxes.slice(place + 1)) assert.ok(apart(box, other) > -0.01, where);
    }
  }
});

Deno.test("a bot sits large across the middle of a tall phone", () => {
  for (let height = 400; height <= 700; height += 10) {
    const screen = { ...PHONE, width: 377, height };
    const { seats } = laidOut(screen, 2, [0], 0);

    const [own, other] = seats.map(({ mat }) => mat as Box);

    assert.ok(Math.abs(own.x + other.x) < 1, `${height}`);
    assert.ok(own.y > other.y && seats[1].plate.figure >= 80, `${height}`);
  }
});

Deno.test("no face-up card is more than 0.6 of its width from the next", () => {
  for (const { layout, where } of TABLES.filter(({ shared }) => !shared)) {
    const { card, seats } = layout;
    const cards = seats.map(({ mat }) => ({ ...(mat as Box), width: card, height: card * 1.4 }));

    for (const one of cards) {
      const gaps = cards.filter((other) => other !== one).map((other) => apart(one, other));
      assert.ok(Math.min(...gaps) <= 0.6 * card, `${card} ${where}`);
    }
  }
});

Deno.test("people's cards lie towards their own buttons, and in their order", () => {
  for (const { screen, here, layout, where } of TABLES.filter(({ here }) => here.length > 1)) {
    const placeOf = (seat: number) => layout.seats[seat].mat ?? layout.seats[seat].plate;

    for (const [side, seats] of Object.entries(edgesFor(here, screen))) {
      const [out, along] = ["left", "right"].includes(side)
        ? (["x", "y"] as const)
        : (["y", "x"] as const);
      const sign = ["left", "top"].includes(side) ? -1 : 1;
      const furthest = Math.max(...here.map((seat) => sign * placeOf(seat)[out]));
      const order = [...seats].sort((one, other) => placeOf(one)[along] - placeOf(other)[along]);

      assert.deepEqual(order, seats, where);
      for (const seat of seats) assert.ok(sign * placeOf(seat)[out] > furthest - 1, where);
    }
  }
});

Deno.test("up to four have an edge each at a tablet, but share the ends of a phone", () => {
  const sides = (people: number, screen: typeof PHONE) =>
    Object.values(edgesFor(range(people), screen));

  assert.deepEqual(sides(2, PHONE), [[0], [], [1], []]);
  assert.deepEqual(sides(2, TABLET), [[], [0], [], [1]]);
  assert.deepEqual(sides(4, TABLET), [[0], [1], [2], [3]]);
  assert.deepEqual(sides(3, PHONE), [[0], [], [1, 2], []]);
  assert.deepEqual(sides(3, DESKTOP), [[0, 1, 2], [], [], []]);
});

Deno.test("faces are printed both ways only for someone who sits opposite", () => {
  const twoWay = (people: number, screen: typeof PHONE) => isTwoWay(range(people), screen);

  assert.deepEqual([twoWay(2, PHONE), twoWay(4, TABLET)], [true, true]);
  assert.deepEqual(
    [twoWay(1, PHONE), twoWay(2, TABLET), twoWay(8, DESKTOP)],
    [false, false, false],
  );
});

Deno.test("any number of pools fit the pond", () => {
  for (const { layout, where } of TABLES) {
    for (const pools of [1, 3, 13]) {
      const { width, height } = layout.pond;
      const card = poolWidth(layout.pond, pools);

      assert.ok(Math.floor(width / card) * Math.floor(height / card / 1.4) >= pools, where);
    }
  }
});
