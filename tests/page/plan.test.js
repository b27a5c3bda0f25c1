import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadPrefs, prefs } from "../../src/playsnap/web/client/prefs.js";
import {
  checkStoredPlan,
  littleOnesPlan,
  messagesFor,
  PlannedTable,
} from "../../src/playsnap/web/setup/plan.js";
import { settled, useFakeBackend, useFakeStorage } from "./fakes.js";

/** What the first release left in localStorage, after each kind of choice had been made. */
const STORED = readFileSync(new URL("../samples/prefs-1.json", import.meta.url), "utf8");
const SAMPLE = JSON.parse(STORED);

/** Each question to the backend waits in `asked` until the test answers it. */
async function open(snap, catalogue = { first_plan: { players: [] } }) {
  const asked = [];
  const refusals = [];
  const storage = useFakeStorage({ snap });

  await useFakeBackend(catalogue, {
    plan: (setup, edit) =>
      new Promise((answer, refuse) => asked.push({ setup, edit, answer, refuse })),
  });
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
  const players = [{ name: "Little one" }, { name: "Grown-up", handicap_ms: 1500 }];
  await open(STORED, { first_plan: {}, little_ones_plan: { players } });

  assert.deepEqual(littleOnesPlan().players, [
    { name: "Mo", animal: "owl" },
    { name: "Grown-up", animal: "lion", handicap_ms: 1500 },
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
