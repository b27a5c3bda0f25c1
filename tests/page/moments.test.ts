import assert from "node:assert/strict";
import type { Player, View } from "../../web/net/types.ts";
import { momentOf } from "../../web/stage/moments.ts";

const PLAYERS = [{ bot: 0 }, { bot: 0 }, { bot: 7 }] as Player[];

/** What is said of a race, which is its calls, each a seat and a time. */
function said(calls: number[][], streak = 0, bests: number[] = []) {
  const right = calls.map(([seat, ms]) => ({ seat, ms }));
  const seats = right.filter(({ ms }) => ms === right[0].ms).map(({ seat }) => seat);
  const view = { verdict: { snaps: [{ seats }], right }, streak } as View;

  return momentOf(view, PLAYERS, bests)?.words ?? "";
}

Deno.test("a person's streak is cheered from the third snap, and a bot's never", () => {
  assert.deepEqual(
    [2, 3, 4].map((streak) => said([[0, 700]], streak)),
    ["", "3 in a row!", "4 in a row!"],
  );
  assert.equal(said([[2, 700]], 3), "");
});

Deno.test("a close race is a photo finish, but a tie or a clear win is not", () => {
  const against = (ms: number) =>
    said([
      [0, 500],
      [2, ms],
    ]);

  assert.deepEqual([540, 500, 700].map(against), ["Photo finish, by 0.04 s!", "", ""]);
});

Deno.test("a personal best must beat an earlier game's, and then itself", () => {
  const races = [[[0, 590]], [[1, 300]], [[0, 595]], [[0, 580]]];
  const bests = [600, 0];

  assert.deepEqual(
    races.map((race) => said(race, 0, bests)),
    ["Fastest ever!", "", "", "Fastest ever!"],
  );
});
