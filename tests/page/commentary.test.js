import assert from "node:assert/strict";
import { test } from "node:test";
import {
  callWords,
  captionOf,
  counting,
  newsOf,
  whoseTurn,
  worthTelling,
} from "../../src/playsnap/web/play/commentary.js";
import { viewOf } from "./fakes.js";

const PLAYERS = [
  { name: "Fox", animal: "fox", device: "here", bot: 0 },
  { name: "Panda", animal: "panda", device: "there", bot: 0 },
  { name: "Frog", animal: "frog", device: "", bot: 2 },
];

function tableOf(rules = {}, device = "here") {
  return { device, setup: { players: PLAYERS, dealt: 3, dealer: 2, rules } };
}

function plain(words) {
  return words.replace(/[\u2068\u2069]/g, "");
}

function verdict(fields) {
  return { event: "race", verdict: { snaps: [], right: [], faults: [], ...fields } };
}

const snap = (seats, match = {}) => verdict({ snaps: [{ seats, cards: 4, match }] });
const fault = (fields) => verdict({ faults: [{ seat: 0, ...fields }] });

const NEWS = [
  [{ event: "deal" }, "Frog deals."],
  [{ paused: "idle", event: "deal" }, "The game paused because nobody was playing."],
  [snap([1]), "Panda wins 4 cards!"],
  [snap([1], { pool: true }), "Panda wins 4 cards with the pool!"],
  [snap([0, 1, 2]), "Fox, Panda and Frog tie! The cards go to the Snap Pool."],
  [fault({ cost: "pool" }), "False snap! Fox’s pile goes to the Snap Pool."],
  [fault({ cost: "pay", cards: 1, to: [2] }), "False snap! Fox pays Frog 1 card."],
  [fault({ cost: "pay", cards: 2, to: [1, 2] }), "False snap! Fox pays the others 2 cards."],
  [fault({ cost: "nothing" }), "Not that time, Fox."],
  [
    fault({ cost: "bench", from_bench: true }),
    "Fox called from the bench, so the wait starts again.",
  ],
  [{ event: "shuffle" }, "No snap for ages. Shuffle!"],
  [{ turned: [1] }, "Panda turns the pile over."],
  [{ turned: [0, 1] }, "The piles turn over."],
  [{ event: "count", winners: [0, 2] }, "Fox and Frog share the win!"],
  [
    { ...snap([0]), out: [1], winners: [0] },
    "Fox wins 4 cards! Panda has no cards left. Fox wins!",
  ],
];

for (const [fields, words] of NEWS) {
  test(`the caption can say: ${words}`, () => {
    assert.equal(plain(newsOf(viewOf(fields), viewOf(), tableOf())), words);
  });
}

test("going out and coming back are told once, and not after a reload", () => {
  const [playing, out] = [viewOf(), viewOf({ out: [1] })];

  assert.equal(plain(newsOf(playing, out, tableOf())), "Panda is back in!");
  assert.equal(newsOf(out, out, tableOf()), "");
  assert.equal(newsOf(out, undefined, tableOf()), "");
});

test("leaving the bench is told, unless the game is over", () => {
  const benched = viewOf({ bench: [0, 1, 0] });

  assert.equal(plain(newsOf(viewOf(), benched, tableOf())), "Panda can snap again.");
  assert.equal(plain(newsOf(viewOf({ winners: [0] }), benched, tableOf())), "Fox wins!");
});

test("a count is explained by the table's reason, which outlasts a reload", () => {
  const reloaded = (why, more) => viewOf({ event: "pause", winners: [0], why, ...more });
  const reasons = ["host", "time", "stall", "no_match", "too_long"];
  const told = reasons.map((why) => counting(reloaded(why)));

  assert.equal(told[0], "The game was ended early, and most cards wins.");
  assert.equal(new Set(told.filter((words) => !words.includes("undefined"))).size, 5);
  assert.match(counting(reloaded("time", { pools: [["8H", 2]] })), /^Time ran.* for nobody\.$/);
  assert.equal(counting(reloaded(undefined)), "");
  assert.equal(plain(newsOf(reloaded("time"), undefined, tableOf())), "Time’s up! Fox wins!");
});

test("a bot that finished for a person wins as a bot, whoever has the seat afterwards", () => {
  const told = (stood_in, isBotNow) => {
    const table = tableOf();
    table.setup.players = PLAYERS.map((player) => ({ ...player, stood_in: isBotNow }));
    return plain(newsOf(viewOf({ winners: [1], stood_in }), undefined, table));
  };

  assert.equal(told([1], false), "Panda (bot) wins!");
  assert.equal(told([], true), "Panda wins!");
});

test("a person is told to flip only when the table waits for them", () => {
  assert.equal(whoseTurn(viewOf(), tableOf()), "Your turn. Flip!");
  assert.equal(plain(whoseTurn(viewOf({ roll: {} }), tableOf())), "Fox’s turn");
  assert.equal(plain(whoseTurn(viewOf(), tableOf({}, "television"))), "Fox’s turn");
  assert.equal(whoseTurn(viewOf({ turn: null }), tableOf()), "Everyone flips together.");
});

test("a person who is out is told whether there is a way back", () => {
  const view = viewOf({ out: [0], turn: 1 });

  assert.match(whoseTurn(view, tableOf()), /out until the next deal/);
  assert.match(whoseTurn(view, tableOf({ mercy: true })), /Win a Snap Pool to come back/);
});

test("a name keeps its direction to itself", () => {
  assert.equal(whoseTurn(viewOf({ turn: 1 }), tableOf()), "\u2068Panda\u2069’s turn");
});

test("a free false snap goes untold as a match appears, and a costly one does not", () => {
  const faults = [{ cost: "nothing" }, { cost: "bench" }];
  const told = (matches) =>
    worthTelling(viewOf({ ...verdict({ faults }), matches })).verdict.faults;

  assert.deepEqual(told([{ rank: "8" }]), [{ cost: "bench" }]);
  assert.equal(told([]).length, 2);
});

test("a call is shown in its own words, even one that names seat 0", () => {
  const aims = [{}, { say: "pool" }, { slap: "8H" }, { animal: 0 }];

  assert.deepEqual(
    aims.map((aim) => callWords(aim, PLAYERS)),
    ["Snap!", "Snap Pool!", "Slap!", "Fox!"],
  );
});

test("a game that waits for this player's first flip says so", () => {
  const after = (fields) => captionOf("News.", viewOf(fields), tableOf());

  assert.equal(after({ event: "deal", turn: 0 }), "News. Your turn. Flip!");
  assert.equal(after({ event: "deal", turn: 1 }), "News.");
  assert.equal(after({ event: "deal", turn: 0, paused: "host" }), "News.");
});
