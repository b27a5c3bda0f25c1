import assert from "node:assert/strict";
import { type Backend, chooseBackend } from "../../web/net/backend.ts";
import {
  type Map as Atlas,
  type Outing,
  type Player,
  type Score,
  VIEW_DEFAULTS,
  type View,
} from "../../web/net/types.ts";
import { marksOn } from "../../web/screens/results/chart.tsx";
import {
  bestMoment,
  challenger,
  endingAlone,
  endingOf,
  momentsOf,
  onwards,
  starsEarned,
} from "../../web/screens/results/ending.ts";
import { toPractise } from "../../web/screens/results/practice.tsx";
import type { Table } from "../../web/state/table.ts";

const PLOD = { bot: 7, animal: "tortoise", picture: "🐢" };
const DABBLE = { bot: 8, animal: "duck", picture: "🦆" };
const catalogue = { ladder: [PLOD, DABBLE], usual_names: { tortoise: "Plod" } };
await chooseBackend({ catalogue: () => Promise.resolve(catalogue) } as unknown as Backend);

const ann = { id: 1, name: "Ann", device: "ann", bot: 0 } as Player;
const bob = { id: 2, name: "Bob", device: "bob", bot: 0 } as Player;
const plod = { id: 3, name: "Plod", device: "", bot: 7 } as Player;
const plain = (words: string) => words.replace(/[\u2068\u2069]/g, "");

/** Ann hosts it. */
function tableOf(device: string, players: Player[], standing?: object) {
  const rights = { hosts: device === "ann", owns: device === "ann" };
  const setup = { players, dealt: players.length };
  return { device, setup, standing: { rights, champions: [], ...standing } } as unknown as Table;
}

function told(device: string, players: Player[], view: Partial<View>, champions: number[] = []) {
  const last = { ...VIEW_DEFAULTS, ...view } as View;
  const ending = endingOf(tableOf(device, players, { champions }), last, players);
  return [ending.kind, plain(ending.heading)];
}

Deno.test("a person is cheered at their own device and on a television, and a bot nowhere", () => {
  const players = [ann, bob, plod];
  const at = (winners: number[]) =>
    ["ann", "bob", "tv"].map((device) => told(device, players, { winners }));

  assert.deepEqual(at([0]), [
    ["won", "Ann wins!"],
    ["told", "Ann wins!"],
    ["won", "Ann wins!"],
  ]);
  assert.deepEqual(at([2]), [
    ["consoled", "Good game, Ann!"],
    ["consoled", "Good game, Bob!"],
    ["told", "Plod wins!"],
  ]);
  assert.deepEqual(at([0, 2])[0], ["won", "Ann and Plod share the win!"]);
});

Deno.test("a stand-in's win is not cheered, though the person has their seat back", () => {
  assert.equal(told("ann", [ann, bob], { winners: [0], stood_in: [0] })[0], "told");
});

Deno.test("a series ends with its champion", () => {
  const after = (winners: number[], champion: Player) =>
    told("ann", [ann, plod], { winners }, [champion.id]);

  assert.deepEqual(after([0], ann), ["champion", "Ann is the champion!"]);
  assert.equal(after([1], plod)[0], "consoled");
  assert.equal(after([0, 1], plod)[0], "told");
});

Deno.test("every game has a best moment, and it is true", () => {
  const rival = { best_ms: 500 };
  const nothing = { snaps: 0, known: 0, false_snaps: 2, streak: 0, best_ms: null, held: [26, 0] };

  for (const [score, words] of [
    [{ snaps: 1, best_ms: 400 }, "The quickest snap"],
    [{ snaps: 5, best_ms: 600, streak: 3 }, "3 snaps in a row"],
    [{ snaps: 1, best_ms: 600, streak: 1 }, "Won 1 snap"],
    [{ best_ms: 900, known: 4 }, "Spotted 4 matches"],
    [{ held: [26, 28, 0] }, "Held 28 cards"],
    [{ false_snaps: 0 }, "No false snaps"],
    [{}, "Had a good go"],
  ] as const) {
    assert.equal(bestMoment(0, [{ ...nothing, ...score }, rival] as Score[]).words, words);
  }
});

Deno.test("each feat gets a moment", () => {
  const moments = momentsOf({ seat: 0, best_ms: 612, streak: 4, beaten: [7] });

  assert.deepEqual(
    moments.map(({ words }) => plain(words)),
    ["Your best time yet: 0.61 s", "Your best streak yet: 4 in a row", "You beat Plod!"],
  );
  assert.deepEqual(momentsOf({ seat: 0, beaten: [] }), []);
});

Deno.test("Play again brings the next character only where nobody has chosen otherwise", () => {
  const next = (score: object, follows_ladder = true) => {
    const table = tableOf("ann", [ann, plod], { follows_ladder, advice: { opponent: plod.id } });
    return challenger(table, [{ person: "ann", next_bot: 8, ...score }, {}] as Score[])?.rung;
  };

  assert.equal(next({}), DABBLE);
  assert.equal(next({}, false), undefined);
  for (const score of [{ next_bot: 7 }, { next_bot: null }, { person: "" }]) {
    assert.equal(next(score), undefined, JSON.stringify(score));
  }
});

Deno.test("people's mistakes are practised, each once, and a guest sees only their own", () => {
  const players = [ann, bob, plod];
  const scores = ["6S 9H", "9C 6D", "2C 3C"].map((pair, seat) => ({
    missed: [[["KH", "KS"]], [], [["4H", "4S"]]][seat],
    mistaken: [pair.split(" ")],
  }));
  const at = (device: string) => toPractise(tableOf(device, players), scores as Score[]);

  assert.deepEqual([at("ann").mistaken.length, [...at("ann").ranks].sort()], [1, ["6", "9", "K"]]);
  assert.deepEqual([at("bob").missed, at("bob").mistaken], [[], [["9C", "6D"]]]);
  assert.deepEqual(at("tv").mistaken, []);
});

Deno.test("nobody loses alone", () => {
  const after = (kind: string, score: object, best?: number) => {
    const ending = endingAlone({ kind } as Outing, { matches: 7, ...score } as Score, best);
    return [ending.kind, ending.heading, ending.detail].filter(Boolean).join(" ");
  };

  assert.equal(after("take_time", { known: 6 }), "won You found 6 of 7!");
  assert.equal(after("take_time", { known: 0 }), "won Well played!");
  assert.equal(after("beat_clock", { snaps: 9 }, 9), "won 9 snaps!");
  assert.equal(after("beat_clock", { snaps: 8 }, 9), "won 8 snaps! Your best with this deck is 9.");
});

Deno.test("each star is shown under what it was for", () => {
  const lit = (count: number, false_snaps: number) =>
    starsEarned({ stars: { 7: count }, false_snaps } as unknown as Score, 7)
      .map(({ isEarned }) => Number(isEarned))
      .join("");

  assert.deepEqual(
    [lit(0, 0), lit(1, 1), lit(2, 0), lit(2, 1), lit(3, 0)],
    ["000", "100", "110", "101", "111"],
  );
});

Deno.test("a win leads on, a loss stays, and the last stop leads to the party", () => {
  const after = (onMap: number[], bot: number, earned?: number) => {
    const places = onMap.map((stars, bot) => ({ stars, outing: { bot } }));
    const map = { places, next_bot: onMap.includes(0) ? onMap.indexOf(0) : null } as Atlas;
    const stars = earned === undefined ? {} : { [bot]: earned };
    const next = onwards(map, bot, { stars } as Score);
    return next === "party" ? next : next.outing.bot;
  };

  assert.equal(after([1, 2, 0], 0, 1), 2);
  assert.equal(after([1, 2, 0], 0, 0), 0);
  assert.equal(after([1, 2, 3], 0, 1), 1);
  assert.equal(after([1, 2, 3], 2, 3), "party");
  // A practice earns nothing, and changes nothing.
  assert.deepEqual([after([1, 0, 0], 0), after([1, 0, 0], 1)], [1, 1]);
});

Deno.test("no animal hides another on the chart", () => {
  const line = [0, 10, 30].map((x) => ({ x, y: 0 }));

  assert.deepEqual(marksOn([line, line]), [line[2], line[1]]);
});
