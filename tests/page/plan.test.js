import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadPrefs, prefs } from "../../src/playsnap/web/client/prefs.js";
import { openLink } from "../../src/playsnap/web/setup/link.js";
import { littleOnesPlan, lookAfterLittleOne } from "../../src/playsnap/web/setup/little-one.js";
import { checkStoredPlan, messagesFor, PlannedTable } from "../../src/playsnap/web/setup/plan.js";
import { playerOf, settled, useFakeBackend, useFakeStorage } from "./fakes.js";

/** What the first release left in localStorage, after each kind of choice had been made. */
const STORED = readFileSync(new URL("../samples/prefs-1.json", import.meta.url), "utf8");
const SAMPLE = JSON.parse(STORED);

const THINGS = { name: "Everyday things", groups: [["🍎"], ["⚽"]], language: "" };
const FOX = playerOf(1, "Fox", "");
const PLOD = playerOf(2, "Plod", "", { animal: "tortoise", bot: 7 });

const CATALOGUE = {
  first_plan: { players: [] },
  little_ones_plan: {
    deck: { name: THINGS.name },
    players: [
      { id: 1, name: "Little one", handicap_ms: 0, auto_flip: true },
      { id: 2, name: "Grown-up", handicap_ms: 1500, auto_flip: true },
    ],
  },
  decks: [THINGS],
  ladder: [
    { bot: 7, name: "Plod", animal: "tortoise" },
    { bot: 8, name: "Dabble", animal: "duck" },
  ],
  first_opponent: 7,
  longest_face: 40,
};

const FRESH = { ...prefs };

/** Each question to the backend waits in `asked` until the test answers it. */
async function open(snap, catalogue = {}, methods = {}) {
  const asked = [];
  const refusals = [];
  const storage = useFakeStorage({ snap });

  await useFakeBackend(
    { ...CATALOGUE, ...catalogue },
    {
      ...methods,
      plan: (setup, edit) =>
        new Promise((answer, refuse) => asked.push({ setup, edit, answer, refuse })),
    },
  );
  Object.assign(prefs, FRESH);
  loadPrefs();

  const planned = new PlannedTable({
    beforeChange: async () => {},
    onRefusal: (error) => refusals.push(error),
  });
  return { planned, asked, refusals, stored: () => JSON.parse(storage.snap) };
}

test("all that the first release stored opens whole, and stays stored", async () => {
  const { planned, stored } = await open(STORED);

  for (const [key, value] of Object.entries(SAMPLE)) {
    assert.deepEqual(prefs[key], value, key);
    assert.deepEqual(stored()[key], value, key);
  }
  assert.deepEqual(planned.setup, SAMPLE.plan);
});

test("the backend fills in what a stored plan lacks", async () => {
  const { planned, asked } = await open(STORED, { first_plan: { first_to_deal: 2 } });
  const checked = checkStoredPlan();
  assert.deepEqual(asked[0].setup, { ...SAMPLE.plan, first_to_deal: 2 });

  asked[0].answer({ ...SAMPLE.plan, first_to_deal: 3 });
  await checked;
  assert.equal(planned.setup.first_to_deal, 3);
});

test("a stored plan that the backend refuses gives way to the first, and is not wiped", async () => {
  const { planned, asked, stored } = await open(STORED);
  const checked = checkStoredPlan();

  asked[0].refuse(new Error("That plan makes no sense"));
  await checked;
  assert.deepEqual(planned.setup, { players: [] });
  assert.deepEqual(stored().plan, SAMPLE.plan);
});

test("the little ones keep the names and animals that they chose", async () => {
  await open(STORED);

  assert.deepEqual(littleOnesPlan().players, [
    { id: 1, name: "Mo", animal: "owl", handicap_ms: 0, auto_flip: true },
    { id: 2, name: "Grown-up", animal: "lion", handicap_ms: 1500, auto_flip: true },
  ]);
});

test("each edit waits for the one before, and starts from its result", async () => {
  const { planned, asked, stored } = await open(STORED);
  planned.send({ type: "sit" });
  planned.send({ type: "unseat", id: 1 });

  await settled();
  assert.equal(asked.length, 1);

  asked[0].answer({ players: ["first"] });
  await settled();
  assert.deepEqual(asked[1].setup, { players: ["first"] });
  assert.deepEqual(asked[1].edit, { type: "unseat", id: 1 });

  asked[1].answer({ players: ["second"] });
  await planned.edited;
  assert.deepEqual(stored().plan, { players: ["second"] });
});

test("a refused edit is told, changes nothing and holds up no other", async () => {
  const { planned, asked, refusals } = await open(STORED);
  planned.send({ type: "sit" });
  planned.send({ type: "configure", even_up: false });

  await settled();
  asked[0].refuse("full");
  await settled();

  assert.deepEqual(refusals, ["full"]);
  assert.deepEqual(asked[1].setup, SAMPLE.plan);
});

test("a new table gets the plan's players, and its dealer under their new number", () => {
  const messages = messagesFor(SAMPLE.plan);
  const configure = messages.pop();

  assert.equal(SAMPLE.plan.first_dealer, 3);
  assert.equal(messages[configure.first_dealer - 1].name, "Zoë");
  assert.deepEqual(
    messages.map(({ bot, handicap_ms }) => [bot, handicap_ms]),
    [
      [0, 0],
      [0, 500],
      [2, 0],
    ],
  );
  assert.deepEqual(configure.rules, SAMPLE.plan.rules);
});

for (const plan of [SAMPLE.plan, null]) {
  test(`a device that had chosen pictures is dealt them, ${plan ? "with its" : "with no"} plan`, async () => {
    const { planned, asked, stored } = await open(
      JSON.stringify({ ...SAMPLE, plan, pictures: true }),
    );
    const checked = checkStoredPlan();
    asked[0].answer(asked[0].setup);
    await checked;

    assert.deepEqual(messagesFor(planned.setup).at(-1).deck, THINGS);
    assert.deepEqual(stored().plan, { players: [], ...plan, deck: { name: THINGS.name } });
    assert.equal(stored().pictures, false, "or it could never choose another deck");
  });
}

test("a deck that has been deleted gives way to playing cards", async () => {
  const { planned } = await open(JSON.stringify({ plan: { players: [], deck: { name: "Gone" } } }));

  assert.equal(planned.setup.deck, undefined);
  assert.equal(messagesFor(planned.setup).at(-1).deck, null);
});

/** A device whose Fox is ready for Dabble. */
async function openDuel(opponent) {
  const opened = await open(JSON.stringify({ plan: { players: [FOX, opponent] } }));
  const people = [{ name: "Fox", bestMs: 700, streak: 2, beaten: [7], next: 8 }];

  localStorage.setItem("snap-progress", JSON.stringify({ version: 1, people }));
  return { ...opened, opponent: () => opened.planned.setup.players[1].name };
}

test("the ladder picks the opponent, unless one was chosen or named", async () => {
  for (const [bot, name, dealt] of [
    [7, "Plod", "Dabble"],
    [2, "Panda", "Dabble"], // as the first release began
    [3, "Panda", "Panda"],
    [7, "Grandpa", "Grandpa"],
    [0, "Plod", "Plod"],
  ]) {
    assert.equal((await openDuel({ ...PLOD, bot, name })).opponent(), dealt);
  }
});

test("a chosen opponent stays until the ladder is asked for again", async () => {
  const { planned, asked, opponent } = await openDuel(PLOD);

  for (const [choose, dealt] of [
    [() => planned.send({ type: "sit", id: 2, bot: 7 }), "Plod"],
    [() => planned.send({ type: "configure", pace_ms: 800 }), "Plod"],
    [() => planned.followLadder(PLOD), "Dabble"],
  ]) {
    choose();
    await settled();
    asked.pop().answer({ players: [FOX, PLOD] });
    await planned.edited;

    assert.equal(opponent(), dealt);
  }
});

test("a link sets all that it carries, keeps its deck, and can be undone", async () => {
  const deck = { name: "Pets", groups: [["cat"], ["dog"]], language: "" };
  const unpack = async () => ({ deck, pace_ms: 2500 });
  const { planned, asked } = await open(STORED, {}, { unpack });

  const opening = openLink("1abc", planned);
  await settled();

  const [{ setup, edit, answer }] = asked;
  const classic = { rules: {}, short_pack: false, even_up: false };
  assert.deepEqual(setup, SAMPLE.plan);
  assert.deepEqual(edit, { type: "configure", deck, pace_ms: 2500, ...classic });

  answer({ ...setup, deck: { name: "Pets" } });
  const { rules, pace_ms, short_pack, even_up } = SAMPLE.plan;

  assert.deepEqual(await opening, {
    type: "configure",
    deck: null,
    rules,
    pace_ms,
    short_pack,
    even_up,
  });
  assert.deepEqual(messagesFor(planned.setup).at(-1).deck, deck);
});

for (const [away, here, name, handicap_ms] of [
  ["grown-up", "Mo", "Grown-up", 1500],
  ["child", "Grown-up", "Mo", 0],
]) {
  test(`a ${away} who joins from far away is given their part, once`, async () => {
    await open(JSON.stringify({ ...SAMPLE, littleAway: away }));
    assert.deepEqual(
      littleOnesPlan(away).players.map((player) => player.name),
      [here],
    );

    const sent = [];
    const players = [
      playerOf(1, here, "me"),
      playerOf(2, "Fox", "far"),
      playerOf(3, "Pig", "late"),
    ];
    const table = { code: SAMPLE.littleTable, device: "me", send: (sit) => sent.push(sit) };

    lookAfterLittleOne({ ...table, code: "000001", setup: { owner: "me", players } });
    lookAfterLittleOne({ ...table, setup: { owner: "far", players } });
    assert.deepEqual(sent, []);

    for (const count of [1, 2, 2, 3]) {
      lookAfterLittleOne({ ...table, setup: { owner: "me", players: players.slice(0, count) } });
    }

    assert.deepEqual(sent, [
      { type: "sit", id: 2, handicap_ms, auto_flip: true, name },
      { type: "sit", id: 3, handicap_ms, auto_flip: true },
    ]);
  });
}
