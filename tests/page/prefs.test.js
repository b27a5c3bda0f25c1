import assert from "node:assert/strict";
import { test } from "node:test";
import { useFakeStorage } from "./fakes.js";

let tabs = 0;

/** Each tab has its own copy of the module. */
async function openTab() {
  const tab = await import(`../../src/playsnap/web/client/prefs.js?${tabs++}`);
  tab.loadPrefs();
  return tab;
}

function refuse() {
  throw new Error("refused");
}

for (const [state, storage] of [
  ["blocked", { getItem: refuse, setItem: refuse }],
  ["missing", null],
  ["full", { getItem: () => '{"sound":true,"spoken":false}', setItem: refuse }],
]) {
  test(`with storage ${state}, choices last as long as the page`, async () => {
    globalThis.localStorage = storage;
    const { prefs, remember } = await openTab();

    remember({ sound: false });
    remember({ spoken: true });
    assert.deepEqual([prefs.sound, prefs.spoken], [false, true]);
  });
}

test("rubbish in storage gives the usual settings and a token that lasts", async () => {
  useFakeStorage();
  const { token: _, ...usual } = (await openTab()).prefs;

  for (const snap of [
    "",
    "{",
    "null",
    "7",
    '{"token":"short","keys":["KeyA"],"guest":null,"littleOnes":[null],"sound":"no"}',
    '{"token":5,"keys":[1,2,3,4,5,6,7,8],"guest":{"name":3},"littleOnes":{},"lastTable":[]}',
  ]) {
    const storage = useFakeStorage({ snap });
    const { token, ...rest } = (await openTab()).prefs;

    assert.deepEqual(rest, usual, snap);
    assert.ok(token.length >= 16);
    assert.equal(JSON.parse(storage.snap).token, token);
  }
});

test("one bad setting costs no other, nor what a later release stored", async () => {
  const storage = useFakeStorage({ snap: '{"keys":7,"pictures":true,"later":[1]}' });
  await openTab();

  const { pictures, later } = JSON.parse(storage.snap);
  assert.deepEqual([pictures, later], [true, [1]]);
});

test("two tabs keep each other's choices, and learn of them", async () => {
  const storage = useFakeStorage();
  const [first, second] = [await openTab(), await openTab()];
  const oldValue = storage.snap;

  first.remember({ pictures: true });
  second.remember({ sound: false });
  const { pictures, sound } = JSON.parse(storage.snap);
  assert.deepEqual([pictures, sound], [true, false]);

  first.reloadPrefs({ oldValue });
  assert.equal(first.prefs.sound, false);
});

test("a tab keeps its seats when storage is cleared and another tab opens", async () => {
  useFakeStorage();
  const first = await openTab();
  const { token } = first.prefs;

  useFakeStorage();
  await openTab();
  first.reloadPrefs({ oldValue: null });
  assert.equal(first.prefs.token, token);
});
