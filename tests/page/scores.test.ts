import assert from "node:assert/strict";
import { type Backend, chooseBackend } from "../../web/net/backend.ts";
import type { Score, ShelveGiven, View } from "../../web/net/types.ts";
import { chooseBack } from "../../web/state/people.ts";
import { forget, shelve, shelveMissed } from "../../web/state/scores.ts";
import { store } from "../../web/state/store.ts";
import type { Table } from "../../web/state/table.ts";
import SAMPLE from "../samples/progress-1.json" with { type: "json" };
import { openStorage } from "./storage.ts";

const catalogue = { most_people: 2, usual_names: {}, little_ones_plan: { plan: { players: [] } } };

/** Like Python's, but it knows only times and whom they beat. */
function call(_: string, { scores, people }: ShelveGiven) {
  const played = scores.flatMap(({ person, best_ms, beaten }, seat) => {
    const before = people.find(({ id }) => id === person);
    const firsts = beaten.filter((bot) => !before?.beaten.includes(bot));
    return before
      ? [
          [
            { ...before, best_ms, beaten },
            { seat, beaten: firsts },
          ],
        ]
      : [];
  });
  return Promise.resolve({ people: played.map((it) => it[0]), feats: played.map((it) => it[1]) });
}
await chooseBackend({ catalogue: () => Promise.resolve(catalogue), call } as unknown as Backend);

/** Zoë wins. The other seat is another device's, whose person has the same id. */
function play({ showing = 88, best_ms = 500 as number | null, person = "zoë" } = {}) {
  const players = ["here", "there"].map((device) => ({ name: "Zoë", animal: "fox", device }));
  const table = { code: "042917", device: "here", setup: { players, dealt: 2 } };
  const scores = [
    { person, best_ms, held: [26, 52], beaten: [8] },
    { person, best_ms: 1, held: [26, 0], beaten: [] },
  ];
  return shelve(table as Table, { showing } as View, scores as Score[]);
}

const times = () => store.people.value.map(({ id, best_ms }) => [id, best_ms]);
const feats = () => store.games.value.map((game) => game.feats);

Deno.test("a game counts once, for this device's people, and a late hand's time is added", async () => {
  openStorage();
  await play({ best_ms: null });
  await play({ best_ms: null });
  assert.deepEqual(times(), [["zoë", null]]);

  await play();
  assert.deepEqual(times(), [["zoë", 500]]);
  assert.deepEqual(feats(), [[{ seat: 0, beaten: [8] }]]);
});

Deno.test("a game whose end was missed counts once, and not again if it was seen", async () => {
  const missed = (showing: number, best_ms: number) => {
    const score = { person: "zoë", best_ms, beaten: [8] };
    const unfetched = [{ round: 1, game: [showing, 78, 26], player: { name: "Zoë" }, score }];
    return shelveMissed({ code: "042917", standing: { unfetched } } as unknown as Table);
  };

  openStorage();
  await play();
  await missed(88, 300);
  assert.deepEqual(times(), [["zoë", 500]]);

  await missed(99, 400);
  await missed(99, 300);
  assert.deepEqual(times(), [["zoë", 400]]);
});

Deno.test("a game that a released version shelved does not count again", async () => {
  openStorage({ "snap-progress": JSON.stringify(SAMPLE) });
  await play();

  assert.deepEqual(times()[0], ["zoë", 612]);
  assert.deepEqual(feats(), [[{ seat: 0, best_ms: 612, beaten: [8] }]]);
});

Deno.test("a released shelf gives a star for each character, and a chosen back outlasts a game", async () => {
  openStorage({ "snap-progress": JSON.stringify(SAMPLE) });
  const [{ beaten }] = store.people.value;
  chooseBack("zoë", "duck");
  await play({ showing: 90 });

  const [{ stars, back }] = store.people.value;
  assert.ok(beaten.length);
  assert.deepEqual([stars, back], [Object.fromEntries(beaten.map((bot) => [bot, 1])), "duck"]);
});

Deno.test("a game that did not count does not once the table has changed", async () => {
  openStorage();
  await play({ person: "" });
  await play();

  assert.deepEqual(times(), []);
});

Deno.test("someone who is forgotten is not brought back by their last game", async () => {
  openStorage();
  await play();
  forget(store.people.value);
  await play({ best_ms: 400 });

  assert.deepEqual([times(), feats()], [[], [[]]]);
});

Deno.test("a full shelf loses whoever played longest ago", async () => {
  openStorage();
  for (const [showing, person] of [..."abac"].entries()) await play({ showing, person });

  assert.deepEqual(
    times().map(([id]) => id),
    ["c", "a"],
  );
});
