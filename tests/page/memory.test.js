import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  forgetTable,
  rememberChoices,
  rememberGame,
} from "../../src/playsnap/web/client/memory.js";
import { prefs, remember } from "../../src/playsnap/web/client/prefs.js";
import { littleOnesPlan } from "../../src/playsnap/web/setup/little-one.js";
import { playerOf, useFakeBackend, useFakeStorage } from "./fakes.js";

const [FOX, PANDA] = [playerOf(1, "Fox", "ann"), playerOf(2, "Panda", "", { bot: 2 })];
const CHOICES = { rules: { call: "shout" }, pace_ms: 1200, even_up: false, first_dealer: 0 };
const PLAN = {
  ...CHOICES,
  players: [
    { ...FOX, id: 7, device: "" },
    { ...PANDA, id: 9 },
  ],
};
const SETUP = { ...CHOICES, players: [FOX, PANDA], dealt: 2, host: "ann", owner: "ann" };

useFakeStorage();
await useFakeBackend({ most_players: 8, first_plan: PLAN, little_ones_plan: PLAN });
beforeEach(() => remember({ plan: PLAN, littleTable: "", unfinished: [] }));

function change(after, { before = {}, device = "ann" } = {}) {
  const setup = { ...SETUP, ...before, ...after };
  rememberChoices({ ...SETUP, ...before }, { code: "1", device, setup });
  return prefs.plan;
}

function names({ players }) {
  return players.map(({ name }) => name);
}

test("the rules, the pace and the dealer chosen at one's own table are kept", () => {
  const plan = change({ rules: { call: "slap" }, pace_ms: 800, first_dealer: 1 });
  assert.deepEqual([plan.rules, plan.pace_ms, plan.first_dealer], [{ call: "slap" }, 800, 7]);
});

test("a guest's, a stand-in's and an old table's choices are not", () => {
  assert.deepEqual(change({ pace_ms: 800 }, { device: "bob" }), PLAN);
  assert.deepEqual(change({ pace_ms: 800 }, { before: { host: "bob" } }), PLAN);
  assert.deepEqual(change({}, { before: { pace_ms: 800 } }), PLAN);
});

test("a chosen handicap is kept, but not what Even it up added, a win or a stand-in", () => {
  const fox = (fields) => ({ players: [{ ...FOX, ...fields }, PANDA] });

  assert.deepEqual(change(fox({ handicap_ms: 90, evened_ms: 90, wins: 1 })), PLAN);
  assert.deepEqual(change(fox({ bot: 2, stood_in: true })), PLAN);
  assert.equal(change(fox({ handicap_ms: 590, evened_ms: 90 })).players[0].handicap_ms, 500);
});

test("people and bots added, renamed and removed here are kept, and guests are not", () => {
  const [frog, guest] = [playerOf(3, "Frog", "ann"), playerOf(4, "Owl", "bob")];
  const players = [{ ...FOX, name: "Ada" }, PANDA, frog, guest];
  assert.deepEqual(names(change({ players })), ["Ada", "Panda", "Frog"]);

  const fewer = players.filter((player) => player !== PANDA);
  assert.deepEqual(names(change({ players: fewer }, { before: { players } })), ["Ada", "Frog"]);
});

test("a table made for friends leaves Play with two players, of different animals", () => {
  const before = { players: [FOX] };

  assert.deepEqual(change({ players: [] }, { before }), PLAN);
  const plan = change({ players: [playerOf(1, "Panda", "ann")] }, { before });
  assert.deepEqual(
    plan.players.map(({ animal, name, bot }) => [animal, name, bot]),
    [
      ["panda", "Panda", 0],
      ["fox", "Fox", 2],
    ],
  );
});

test("what is changed for a little one is kept for them alone", () => {
  remember({ littleTable: "1" });

  assert.deepEqual(change({ pace_ms: 5000 }), PLAN);
  assert.equal(littleOnesPlan().pace_ms, 5000);
});

test("a game can be gone back to until it ends, or its table is gone", () => {
  const note = (code, isUnderWay, device = "ann") =>
    rememberGame({ code, device, setup: SETUP }, isUnderWay);
  const codes = () => prefs.unfinished.map(({ code }) => code);

  for (const code of ["1", "2", "2", "3"]) note(code, true);
  note("4", true, "television");
  assert.deepEqual(codes(), ["3", "2", "1"]);

  note("2", false);
  forgetTable("3");
  assert.deepEqual(codes(), ["1"]);
});
