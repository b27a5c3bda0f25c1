import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useFakeBackend, useFakeStorage, viewOf } from "./fakes.js";

const KEY = "snap-progress";
const SAMPLE = readFileSync(new URL("../samples/progress-1.json", import.meta.url), "utf8");
const ZOE = { name: "Zoë", animal: "fox", device: "here", bot: 0, handicap_ms: 0 };

await useFakeBackend({ first_opponent: 7, ladder: [7, 8, 9, 10].map((bot) => ({ bot })) });

let tabs = 0;
const openTab = () => import(`../../src/playsnap/web/client/progress.js?${tabs++}`);

/** Zoë beats the bot, unless something is changed. */
function game({ player, bot, setup, view, score } = {}) {
  const players = [
    { ...ZOE, ...player },
    { name: "Bot", bot: 8, handicap_ms: 0, ...bot },
  ];
  const scores = [
    { snaps: 9, best_ms: 612, held: [26, 52], streak: 4, next_bot: 9, ...score },
    { snaps: 2, best_ms: 700, held: [26, 0], streak: 1, next_bot: null },
  ];
  const table = { code: "042917", device: "here", setup: { players, dealt: 2, ...setup } };

  return [table, viewOf({ showing: 88, winners: [0], ...view }), scores];
}

test("a game is remembered, and picks the next opponent", async () => {
  useFakeStorage();
  const { noteGame, nextOpponent, bestTime } = await openTab();
  assert.deepEqual([nextOpponent(ZOE), bestTime(ZOE)], [7, null]);

  assert.deepEqual(noteGame(...game()), [{ seat: 0, beaten: [8] }]);

  assert.deepEqual([nextOpponent({ name: "ZOË" }), bestTime(ZOE)], [9, 612]);
  assert.equal(nextOpponent({ name: "Dad" }), 7);
});

test("only what is better than before is a feat, and nothing is lost to a worse game", async () => {
  useFakeStorage({ [KEY]: SAMPLE });
  const { noteGame, everyone } = await openTab();
  const worse = { best_ms: null, streak: 1, next_bot: null };

  assert.deepEqual(noteGame(...game({ view: { showing: 1 }, score: worse })), [
    { seat: 0, beaten: [] },
  ]);
  assert.deepEqual(everyone(), JSON.parse(SAMPLE).people);

  const better = game({ view: { showing: 2 }, score: { best_ms: 500, streak: 5 } });
  assert.deepEqual(noteGame(...better), [{ seat: 0, bestMs: 500, streak: 5, beaten: [] }]);
});

test("the first stored form opens whole, and is written as it was", async () => {
  const items = useFakeStorage({ [KEY]: SAMPLE });
  const { noteGame } = await openTab();
  const sample = JSON.parse(SAMPLE);

  assert.deepEqual(noteGame(...game()), sample.games[0].feats);

  noteGame(...game({ view: { showing: 99 } }));
  const stored = JSON.parse(items[KEY]);
  assert.deepEqual({ ...stored, games: stored.games.slice(1) }, sample);
});

test("two tabs add to each other, and a game counts once", async () => {
  useFakeStorage();
  const [one, other] = [await openTab(), await openTab()];

  one.noteGame(...game());
  other.noteGame(...game({ bot: { bot: 9 }, view: { showing: 150 }, score: { next_bot: 10 } }));

  assert.deepEqual(one.noteGame(...game()), [{ seat: 0, beaten: [8] }]);
  assert.deepEqual([one.nextOpponent(ZOE), one.everyone()[0].beaten], [10, [8, 9]]);
});

for (const [why, changes] of Object.entries({
  "ended at once": { view: { why: "host" }, score: { snaps: 1 } },
  "with a handicap": { bot: { handicap_ms: 500 } },
  "evened up": { setup: { even_up: true } },
  "finished by a stand-in": { view: { stood_in: [0] } },
  "only watched": { player: { device: "there" } },
})) {
  test(`a game ${why} never counts`, async () => {
    useFakeStorage();
    const { noteGame, everyone } = await openTab();

    noteGame(...game(changes));
    noteGame(...game()); // the table is changed afterwards, and the page reloaded

    assert.deepEqual(everyone(), []);
  });
}

for (const [why, changes] of Object.entries({
  "a loss": { view: { winners: [1] } },
  "a shared win": { view: { winners: [0, 1] } },
  "stopping while ahead": { view: { why: "host" } },
  "a character that only stood in": { bot: { stood_in: true } },
  "a bot that is not on the ladder": { bot: { bot: 2 } },
})) {
  test(`${why} keeps the time, and nobody is beaten`, async () => {
    useFakeStorage();
    const { noteGame, everyone } = await openTab();

    noteGame(...game(changes));

    assert.deepEqual([everyone()[0].bestMs, everyone()[0].beaten], [612, []]);
  });
}

test("what is forgotten leaves no name, and a reload does not bring it back", async () => {
  const items = useFakeStorage({ [KEY]: SAMPLE });
  const { noteGame, forget, everyone } = await openTab();

  forget(ZOE);
  assert.deepEqual(noteGame(...game()), []);
  assert.deepEqual(everyone(), JSON.parse(SAMPLE).people.slice(1));

  forget();
  assert.doesNotMatch(items[KEY], /Zoë|Dad/);
});

test("with storage blocked, it lasts as long as the page", async () => {
  const refuse = () => {
    throw new Error("blocked");
  };
  globalThis.localStorage = { getItem: refuse, setItem: refuse };
  const { noteGame, nextOpponent } = await openTab();

  noteGame(...game());

  assert.equal(nextOpponent(ZOE), 9);
});

test("damage is passed over, and a later release's form is left as it is", async () => {
  const later = '{"version":2,"people":{}}';

  for (const text of ["{", "null", '{"people":[null,{"name":3}],"games":[7]}', later]) {
    const items = useFakeStorage({ [KEY]: text });
    const { noteGame, everyone } = await openTab();

    noteGame(...game());

    assert.equal(everyone().length, 1);
    assert.equal(items[KEY] === text, text === later);
  }
});
