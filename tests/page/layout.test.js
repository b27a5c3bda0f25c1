import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut, sidesFor } from "../../src/playsnap/web/play/layout.js";

const PHONE = { touch: true, upright: true, small: true, width: 360, height: 440 };
const SIDEWAYS = { touch: true, upright: false, small: true, width: 600, height: 340 };
const TABLET = { touch: true, upright: false, small: false, width: 780, height: 560 };
const DESKTOP = { touch: false, upright: false, small: false, width: 1800, height: 800 };

function sizes(screen, table) {
  return layOut(screen, { people: 1, shared: false, pools: 0, ...table }, screen);
}

function* everyTable() {
  for (const screen of [PHONE, SIDEWAYS, TABLET, DESKTOP]) {
    for (let seats = 2; seats <= 8; seats++) {
      for (const shared of [false, true]) {
        for (const people of [0, 1, seats]) yield [screen, { seats, shared, people }];
      }
    }
  }
}

test("one person, or several at a keyboard, sit in a row", () => {
  assert.deepEqual(sidesFor(1, TABLET), ["row"]);
  assert.deepEqual(sidesFor(3, DESKTOP), ["row", "row", "row"]);
});

test("two people face each other from the ends of a touch screen", () => {
  assert.deepEqual(sidesFor(2, PHONE), ["bottom", "top"]);
  assert.deepEqual(sidesFor(2, TABLET), ["left", "right"]);
});

test("up to four have an edge each at a tablet, but share the ends of a phone", () => {
  assert.deepEqual(sidesFor(3, TABLET), ["bottom", "left", "right"]);
  assert.deepEqual(sidesFor(4, TABLET), ["bottom", "left", "top", "right"]);
  assert.deepEqual(sidesFor(5, TABLET), ["left", "left", "right", "right", "right"]);
  assert.deepEqual(sidesFor(3, PHONE), ["bottom", "top", "top"]);
});

test("the bands of seats lie by their own people's buttons", () => {
  assert.equal(sizes(PHONE, { seats: 2 }).rows, true);
  assert.equal(sizes(TABLET, { seats: 2 }).rows, false);
  assert.equal(sizes(TABLET, { seats: 8, people: 8 }).rows, false);
  assert.equal(sizes(TABLET, { seats: 8, people: 1 }).rows, true);
});

test("the seats and the middle fit the room, with any number of pools", () => {
  for (const [screen, table] of everyTable()) {
    for (const pools of [0, 3, 13]) {
      const { rows, card, pool, shared } = sizes(screen, { ...table, pools });
      const { width, height } = screen;

      // A card is 1.4 times as high as it is wide, and a seat holds two side by side, overlapping.
      const band = Math.ceil(table.seats / 2) * card * (rows ? 1.85 : 1.4);
      const middle = (pools * pool + (table.shared ? shared : 0)) * (rows ? 1 : 1.4);
      const across = rows ? (2 * card + shared) * 1.4 : 2 * card * 1.85 + shared;
      const where = JSON.stringify([screen, table, pools]);

      assert.ok(pool > 0 && pool <= card, where);
      assert.ok(Math.max(band, middle) <= (rows ? width : height) + 0.001, where);
      assert.ok(across <= (rows ? height : width), where);
    }
  }
});

test("no seat moves or shrinks as pools appear", () => {
  for (const [screen, table] of everyTable()) {
    const [empty, full] = [0, 13].map((pools) => sizes(screen, { ...table, pools }));

    assert.deepEqual([full.rows, full.card], [empty.rows, empty.card]);
  }
});

test("one pile for all is twice the size of a seat's cards", () => {
  const { card, shared } = sizes(TABLET, { seats: 4, shared: true });

  assert.equal(shared, 2 * card);
});

test("cards stop growing on a television", () => {
  assert.equal(sizes({ ...DESKTOP, width: 3800, height: 2000 }, { seats: 2 }).card, 230);
});
