import assert from "node:assert/strict";
import { type Backend, chooseBackend } from "../../web/net/backend.ts";
import { type Fault, type Player, VIEW_DEFAULTS, type View } from "../../web/net/types.ts";
import {
  callWords,
  captionOf,
  newsOf,
  whoseTurn,
  worthTelling,
} from "../../web/stage/commentary.ts";
import type { Table } from "../../web/state/table.ts";

await chooseBackend({
  catalogue: async () => ({ usual_names: { fox: "Fox" } }),
} as unknown as Backend);

const PLAYERS = [
  { name: "Fox", animal: "fox", device: "here", bot: 0 },
  { name: "Panda", animal: "panda", device: "there", bot: 0 },
  { name: "Frog", animal: "frog", device: "", bot: 2 },
] as Player[];

function tableOf(rules = {}, device = "here") {
  return { device, setup: { players: PLAYERS, dealt: 3, dealer: 2, rules } } as Table;
}

function viewOf(fields = {}) {
  return { ...VIEW_DEFAULTS, showing: 1, event: "flip", turn: 0, ...fields } as unknown as View;
}

function plain(words: string) {
  return words.replace(/[\u2068\u2069]/g, "");
}

function verdict(fields: object) {
  return { event: "race", verdict: { snaps: [], right: [], faults: [], ...fields } };
}

const snap = (seats: number[], match = {}) => verdict({ snaps: [{ seats, cards: 4, match }] });
const fault = (fields: Partial<Fault>) => verdict({ faults: [{ seat: 0, ...fields }] });

const NEWS: [object, string][] = [
  [{ event: "deal" }, "Frog deals."],
  [{ paused: "idle", event: "deal" }, "The game paused because nobody was playing."],
  [{ paused: "away" }, "The game paused while everyone was away."],
  [{ paused: "away", interrupted: true }, "Snap was interrupted. Your game is safe, and paused."],
  [{ event: "pause", winners: [0], why: "time" }, "Time’s up! Fox wins!"],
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
  Deno.test(`the caption can say: ${words}`, () => {
    assert.equal(plain(newsOf(viewOf(fields), viewOf(), tableOf())), words);
  });
}

Deno.test("going out and coming back are told once, and not after a reload", () => {
  const [playing, out] = [viewOf(), viewOf({ out: [1] })];

  assert.equal(plain(newsOf(playing, out, tableOf())), "Panda is back in!");
  assert.equal(newsOf(out, out, tableOf()), "");
  assert.equal(newsOf(out, undefined, tableOf()), "");
});

Deno.test("leaving the bench is told, unless the game is over", () => {
  const benched = viewOf({ bench: [0, 1, 0] });

  assert.equal(plain(newsOf(viewOf(), benched, tableOf())), "Panda can snap again.");
  assert.equal(plain(newsOf(viewOf({ winners: [0] }), benched, tableOf())), "Fox wins!");
});

Deno.test("a bot that finished for a person wins as a bot, whoever has the seat afterwards", () => {
  const told = (stood_in: number[], isBotNow: boolean) => {
    const table = tableOf();
    table.setup.players = PLAYERS.map((player) => ({ ...player, stood_in: isBotNow }));
    return plain(newsOf(viewOf({ winners: [1], stood_in }), undefined, table));
  };

  assert.equal(told([1], false), "Panda (bot) wins!");
  assert.equal(told([], true), "Panda wins!");
});

Deno.test("a person is told to flip only when the table waits for them", () => {
  assert.equal(whoseTurn(viewOf(), tableOf()), "Your turn. Flip!");
  assert.equal(plain(whoseTurn(viewOf({ roll: {} }), tableOf())), "Fox’s turn.");
  assert.equal(plain(whoseTurn(viewOf(), tableOf({}, "television"))), "Fox’s turn.");
  assert.equal(whoseTurn(viewOf({ turn: null }), tableOf()), "Everyone flips together.");
});

Deno.test("a person who is out is told whether there is a way back", () => {
  const view = viewOf({ out: [0], turn: 1 });

  assert.match(whoseTurn(view, tableOf()), /out until the next deal/);
  assert.match(whoseTurn(view, tableOf({ mercy: true })), /Win a Snap Pool to come back/);
});

Deno.test("a name keeps its direction to itself", () => {
  assert.equal(whoseTurn(viewOf({ turn: 1 }), tableOf()), "\u2068Panda\u2069’s turn.");
});

Deno.test("a free false snap goes untold as a match appears, and a costly one does not", () => {
  const faults = [{ cost: "nothing" }, { cost: "bench" }];
  const told = (matches: object[]) =>
    worthTelling(viewOf({ ...verdict({ faults }), matches })).verdict?.faults;

  assert.deepEqual(told([{ rank: "8" }]), [{ cost: "bench" }]);
  assert.equal(told([])?.length, 2);
});

Deno.test("a call is shown in its own words, even one that names seat 0", () => {
  const aims = [{}, { say: "pool" }, { slap: "8H" }, { animal: 0 }] as const;

  assert.deepEqual(
    aims.map((aim) => callWords(aim, PLAYERS)),
    ["Snap!", "Snap Pool!", "Slap!", "Fox!"],
  );
});

Deno.test("a game that waits for this player's first flip says so", () => {
  const after = (fields: object) => captionOf("News.", viewOf(fields), tableOf());

  assert.equal(after({ event: "deal", turn: 0 }), "News. Your turn. Flip!");
  assert.equal(after({ event: "deal", turn: 1 }), "News.");
  assert.equal(after({ event: "deal", turn: 0, paused: "host" }), "News.");
});

Deno.test("people who share a device are told how to flip", () => {
  const table = tableOf();
  table.setup.players = PLAYERS.map((player) => ({ ...player, device: "here" }));

  assert.equal(plain(captionOf("", viewOf({ turn: 1 }), table)), "Panda’s turn. Enter flips.");
  assert.equal(plain(captionOf("", viewOf({ turn: 2 }), table)), "Frog’s turn.");
  assert.equal(captionOf("Ready?", viewOf({ event: "resume" }), table), "Ready? Enter flips.");
});
