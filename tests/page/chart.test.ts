import assert from "node:assert/strict";
import type { Player, Score } from "../../web/net/types.ts";
import { Chart } from "../../web/screens/results/chart.tsx";

function linesOf(...held: number[][]) {
  const players = held.map((_, id) => ({ id, name: "Fox", animal: "fox" }) as Player);
  const chart = Chart({ players, scores: held.map((held) => ({ held }) as Score) });
  return JSON.stringify(chart).match(/(?<="points":")[^"]+/g);
}

Deno.test("a lively game is drawn, though nobody starts with a card or wins one", () => {
  assert.deepEqual(linesOf([0, 4], [0, 2]), ["24,150 354,0", "24,150 354,75"]);
  assert.deepEqual(linesOf([0, 0]), ["24,150 354,150"]);
});
