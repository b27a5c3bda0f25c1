import assert from "node:assert/strict";
import { test } from "node:test";
import {
  bestMoment,
  challenger,
  endingOf,
  momentsOf,
} from "../../src/playsnap/web/results/ending.js";
import { toPractise } from "../../src/playsnap/web/results/practice.js";
import { useFakeBackend, viewOf } from "./fakes.js";

const PLOD = { bot: 7, name: "Plod", picture: "🐢" };
const DABBLE = { bot: 8, name: "Dabble", picture: "🦆" };
await useFakeBackend({ ladder: [PLOD, DABBLE] });

const ann = { id: 1, name: "Ann", device: "ann", bot: 0, wins: 0 };
const bob = { id: 2, name: "Bob", device: "bob", bot: 0, wins: 0 };
const plod = { id: 3, name: "Plod", device: "", bot: 7, wins: 0 };
const plain = (words) => words?.replace(/[\u2068\u2069]/g, "");

function tableOf(device, players, setup) {
  return { device, setup: { players, dealt: players.length, host: "ann", ...setup } };
}

function told(device, players, view, setup) {
  const ending = endingOf(tableOf(device, players, setup), viewOf(view), players);
  return [ending.kind, plain(ending.heading)];
}

test("a person is cheered at their own device and on a television, and a bot nowhere", () => {
  const players = [ann, bob, plod];
  const at = (winners) => ["ann", "bob", "tv"].map((device) => told(device, players, { winners }));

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

test("a stand-in's win is not cheered, though the person has their seat back", () => {
  assert.equal(told("ann", [ann, bob], { winners: [0], stood_in: [0] })[0], "told");
});

test("a series ends with a champion, and not before", () => {
  const after = (players, winners) => told("ann", players, { winners }, { first_to: 3 });

  assert.deepEqual(after([{ ...ann, wins: 2 }, plod], [0]), ["won", "Ann wins!"]);
  assert.deepEqual(after([{ ...ann, wins: 3 }, plod], [0]), ["champion", "Ann is the champion!"]);
  assert.equal(after([ann, { ...plod, wins: 3 }], [1])[0], "consoled");
  assert.equal(after([ann, { ...plod, wins: 3 }], [0, 1])[0], "told");
});

test("every game has a best moment, and it is true", () => {
  const rival = { best_ms: 500 };
  const nothing = { snaps: 0, false_snaps: 2, streak: 0, best_ms: null, held: [26, 0] };

  for (const [score, words] of [
    [{ snaps: 1, best_ms: 400 }, "The quickest snap"],
    [{ snaps: 5, best_ms: 600, streak: 3 }, "3 snaps in a row"],
    [{ snaps: 1, best_ms: 600, streak: 1 }, "Won 1 snap"],
    [{ best_ms: 900 }, "Spotted a match"],
    [{ held: [26, 28, 0] }, "Held 28 cards"],
    [{ false_snaps: 0 }, "No false snaps"],
    [{}, "Had a good go"],
  ]) {
    assert.equal(bestMoment(0, [{ ...nothing, ...score }, rival]).words, words);
  }
});

test("each feat gets a moment", () => {
  const moments = momentsOf({ seat: 0, bestMs: 612, streak: 4, beaten: [7] });

  assert.deepEqual(
    moments.map(({ words }) => plain(words)),
    ["Your best time yet: 0.61 s", "Your best streak yet: 4 in a row", "You beat Plod!"],
  );
  assert.deepEqual(momentsOf({ seat: 0, beaten: [] }), []);
});

test("Play again brings the next character only where nobody has chosen otherwise", () => {
  const next = ({ played = [ann, plod], now = played, bot = 8, feats = [{ seat: 0 }], setup }) =>
    challenger(tableOf("ann", now, setup), played, [{ next_bot: bot }, {}], feats)?.rung;

  assert.equal(next({}), DABBLE);
  assert.equal(next({ played: [{ ...ann, wins: 3 }, plod], setup: { first_to: 3 } }), DABBLE);

  for (const otherwise of [
    { bot: 7 },
    { bot: null },
    { feats: [] },
    { setup: { first_to: 3 } },
    { setup: { host: "bob" } },
    { now: [ann, { ...plod, bot: 2 }] },
    { now: [ann, plod, bob] },
  ]) {
    assert.equal(next(otherwise), undefined, JSON.stringify(otherwise));
  }
});

test("people's mistakes are practised, each once, and a guest sees only their own", () => {
  const players = [ann, bob, plod];
  const scores = ["6S 9H", "9C 6D", "2C 3C"].map((pair) => ({
    uncalled: [["KH", "KS"]],
    mistaken: [pair.split(" ")],
  }));
  const at = (device) => toPractise(tableOf(device, players), players, scores);

  assert.deepEqual([at("ann").mistaken.length, [...at("ann").ranks].sort()], [1, ["6", "9", "K"]]);
  assert.deepEqual(at("bob").mistaken, [["9C", "6D"]]);
  assert.deepEqual(at("tv").mistaken, []);
});
