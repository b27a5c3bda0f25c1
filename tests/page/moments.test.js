import assert from "node:assert/strict";
import { test } from "node:test";
import { Moments } from "../../src/playsnap/web/play/moments.js";

const PLAYERS = [{ bot: 0 }, { bot: 0 }, { bot: 7 }];

/** What is said of each race in turn. A race is its calls, as a seat and a time. */
function said(races, bests = []) {
  const moments = new Moments(bests);

  return races.map((calls) => {
    const right = calls.map(([seat, ms]) => ({ seat, ms }));
    const seats = right.filter(({ ms }) => ms === right[0].ms).map(({ seat }) => seat);
    return moments.after({ snaps: [{ seats }], right, faults: [] }, PLAYERS)?.words ?? "";
  });
}

const wins = (...seats) => seats.map((seat) => [[seat, 700]]);

test("a streak is cheered from the third snap, until someone else wins one", () => {
  assert.deepEqual(said(wins(0, 0, 0, 0, 1, 0)), ["", "", "3 in a row!", "4 in a row!", "", ""]);
});

test("a bot's streak is not", () => {
  assert.deepEqual(said(wins(2, 2, 2)), ["", "", ""]);
});

test("a close race is a photo finish, but a tie or a clear win is not", () => {
  const against = (ms) => [
    [0, 500],
    [2, ms],
  ];

  assert.deepEqual(said([540, 500, 700].map(against)), ["Photo finish, by 0.04 s!", "", ""]);
});

test("a personal best must beat an earlier game's, and then itself", () => {
  const races = [[[0, 590]], [[1, 300]], [[0, 595]], [[0, 580]]];

  assert.deepEqual(said(races, [600, null]), ["Fastest ever!", "", "", "Fastest ever!"]);
});
