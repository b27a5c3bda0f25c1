import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { prefs } from "../../src/playsnap/web/client/prefs.js";
import { ignoreHeldKey, listenForKeys, withHowToFlip } from "../../src/playsnap/web/input/keys.js";
import { giveKey, keyOf, keyPressed } from "../../src/playsnap/web/input/own-keys.js";
import { timeOf } from "../../src/playsnap/web/input/stopwatch.js";
import { whoseTurn } from "../../src/playsnap/web/play/commentary.js";
import { useFakeStorage, viewOf } from "./fakes.js";

const USUAL = structuredClone(prefs);

Object.assign(globalThis, {
  HTMLButtonElement: class {},
  document: { querySelector: () => null },
  matchMedia: () => ({ matches: false }),
});

beforeEach(() => {
  useFakeStorage();
  Object.assign(prefs, structuredClone(USUAL));
});

function tableOf(...animals) {
  const players = animals.map((animal) => ({ animal, name: animal, device: "here", bot: 0 }));
  return { device: "here", setup: { players, dealt: players.length, rules: { call: "shout" } } };
}

function keysAt(table) {
  return table.setup.players.map((player) => keyOf(table, player)).join(" ");
}

/** What a key does at the table. */
function press(table, event) {
  const done = [];
  const actions = { call: (seat) => done.push(`call ${seat}`), flip: () => done.push("flip") };

  globalThis.addEventListener = (_, listener) => listener({ ...event, preventDefault() {} });
  listenForKeys({ table, view: viewOf() }, actions);
  return done.join();
}

test("a key is known by what is printed on it", () => {
  for (const [layout, key, code, name] of [
    ["AZERTY", "a", "KeyQ", "A"],
    ["AZERTY", "m", "Semicolon", "M"],
    ["AZERTY", ",", "KeyM", ","],
    ["AZERTY", "&", "Digit1", "1"],
    ["QWERTZ", "z", "KeyY", "Z"],
    ["QWERTZ", "ö", "Semicolon", "Ö"],
    ["Russian", "ф", "KeyA", "A"],
    ["Caps Lock", "A", "KeyA", "A"],
    ["US", ";", "Semicolon", ";"],
    ["US", "ArrowLeft", "ArrowLeft", "Left"],
  ]) {
    assert.equal(keyPressed({ key, code }), name, layout);
  }
});

test("on AZERTY the key on the pad calls, and the one in its US place does not", () => {
  const table = tableOf("fox", "panda");

  assert.equal(press(table, { key: "a", code: "KeyQ" }), "call 0");
  assert.equal(press(table, { key: "q", code: "KeyA" }), "");
});

test("a key that the first release stored by its place still calls", () => {
  prefs.keys[1] = "Semicolon";
  const table = tableOf("fox", "panda");

  assert.equal(keysAt(table), "A ;");
  assert.equal(press(table, { key: ";", code: "Semicolon" }), "call 1");
});

test("nobody's key moves when another leaves, comes or changes animal, or on a reload", () => {
  const table = tableOf("fox", "panda", "frog");
  assert.equal(keysAt(table), "A L V");

  table.setup = tableOf("panda", "frog").setup;
  assert.equal(press(table, { key: "l", code: "KeyL" }), "call 0");
  assert.equal(press(table, { key: "a", code: "KeyA" }), "");
  assert.equal(keysAt(tableOf("panda", "frog")), "L V");

  table.setup = tableOf("panda", "frog", "owl").setup;
  assert.equal(keysAt(table), "L V A");

  table.setup = tableOf("fox", "frog", "owl").setup;
  assert.equal(keysAt(table), "L V A");
});

test("taking another's key gives them yours", () => {
  const table = tableOf("fox", "panda");
  giveKey(table, table.setup.players[1], "A");

  assert.equal(keysAt(table), "L A");
});

test("Space on a focused button presses it, and calls nothing", (t) => {
  const target = Object.assign(new HTMLButtonElement(), { click: t.mock.fn() });

  assert.equal(press(tableOf("fox"), { key: " ", code: "Space", target }), "");
  assert.equal(target.click.mock.callCount(), 1);
  assert.equal(press(tableOf("fox"), { key: " ", code: "Space" }), "call 0");
});

test("a held key works no control, but still types", () => {
  const isIgnored = (event) => {
    const held = Object.assign(new Event("keydown", { cancelable: true }), event);
    ignoreHeldKey(held);
    return held.defaultPrevented;
  };

  assert.ok(isIgnored({ key: "Escape", repeat: true }));
  assert.ok(isIgnored({ key: "Enter", repeat: true }));
  assert.ok(!isIgnored({ key: "Escape", repeat: false }));
  assert.ok(!isIgnored({ key: "Backspace", repeat: true }));
});

test("those at one keyboard are told how to flip, and nobody with one switch is told to", () => {
  const view = viewOf();
  const [alone, sharing] = [tableOf("fox"), tableOf("fox", "panda")];

  assert.equal(withHowToFlip("Ready?", { table: sharing, view }), "Ready? Enter flips.");
  assert.equal(whoseTurn(view, alone), "Your turn. Flip!");

  prefs.oneSwitch = true;
  assert.equal(withHowToFlip("Ready?", { table: sharing, view }), "Ready?");
  assert.doesNotMatch(whoseTurn(view, alone), /flip/i);
});

test("a press keeps its own time, unless that cannot be right", (t) => {
  t.mock.method(performance, "now", () => 60_000);
  const times = [59_950, 0, -5, 20_000, 1.7e12].map((timeStamp) => timeOf({ timeStamp }));

  assert.deepEqual(times, [59_950, 60_000, 60_000, 60_000, 60_000]);
});
