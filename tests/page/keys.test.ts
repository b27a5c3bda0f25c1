import assert from "node:assert/strict";
import { ignoreHeldKey, listenForKeys } from "../../web/buttons/keys.ts";
import { followKeys, giveKey, keyOf, keyPressed, peopleHere } from "../../web/buttons/own-keys.ts";
import type { Presses } from "../../web/buttons/presses.ts";
import { choose, settings } from "../../web/state/store.ts";
import { type Table, table } from "../../web/state/table.ts";

class Button {
  hasFocus = true;

  blur() {
    this.hasFocus = false;
  }
}

const USUAL = settings.value;
let onKey: (event: object) => void;
let stopFollowing = () => {};

Object.defineProperty(globalThis, "localStorage", { value: undefined });
Object.assign(globalThis, {
  HTMLButtonElement: Button,
  addEventListener(_: string, listener: typeof onKey) {
    onKey = listener;
  },
});

/** Each is a person, with an animal if it matters: "ann" or "ann fox". */
function seat(...people: string[]) {
  const players = people.map((who) => {
    const [person, animal] = who.split(" ");
    return { person, animal, device: "here", bot: 0 };
  });
  const setup = { players, dealt: players.length, rules: { call: "shout" } };
  table.value = { device: "here", setup } as Table;
}

function startWith(...people: string[]) {
  stopFollowing();
  choose(USUAL);
  seat(...people);
  reload();
}

function reload() {
  stopFollowing();
  stopFollowing = followKeys();
}

const keys = () => peopleHere.value.map(keyOf).join(" ");

/** What a key does at the table. */
function press(event: object) {
  const done: string[] = [];
  const presses = {
    call: (seat: number) => done.push(`call ${seat}`),
    flip: () => done.push("flip"),
  };

  listenForKeys(presses as unknown as Presses, () => done.push("pause"));
  onKey({ ...event, preventDefault() {} });
  return done.join();
}

Deno.test("a key is known by what is printed on it", () => {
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

Deno.test("on AZERTY the key on the pad calls, and the one in its US place does not", () => {
  startWith("ann", "bob");

  assert.equal(press({ key: "a", code: "KeyQ" }), "call 0");
  assert.equal(press({ key: "q", code: "KeyA" }), "");
});

Deno.test("a key that the first release stored by its place still calls", () => {
  startWith("ann", "bob");
  choose({ keys: USUAL.keys.with(1, "Semicolon") });

  assert.equal(keys(), "A ;");
  assert.equal(press({ key: ";", code: "Semicolon" }), "call 1");
});

Deno.test("nobody's key moves when another leaves, comes or changes animal, or on a reload", () => {
  startWith("ann fox", "bob panda", "cy frog");
  assert.equal(keys(), "A L V");

  seat("bob panda", "cy frog");
  assert.equal(press({ key: "l", code: "KeyL" }), "call 0");
  assert.equal(press({ key: "a", code: "KeyA" }), "");

  seat("bob fox", "cy panda");
  assert.equal(keys(), "L V");
  reload();
  assert.equal(keys(), "L V");

  seat("bob fox", "cy panda", "di owl");
  assert.equal(keys(), "L V A");
});

Deno.test("another tab's players move nobody's key in this one", () => {
  startWith("ann", "bob");
  choose({ keyHolders: ["bob", "cy"] });

  assert.equal(keys(), "A L");
});

Deno.test("taking another's key gives them yours", () => {
  startWith("ann", "bob");
  giveKey(peopleHere.value[1], "A");

  assert.equal(keys(), "L A");
});

Deno.test("on a focused button Enter is left to work it, but Space calls, and leaves it", () => {
  startWith("ann");
  const target = new Button();

  assert.deepEqual([press({ key: "Enter", code: "Enter", target }), target.hasFocus], ["", true]);
  assert.deepEqual(
    [press({ key: " ", code: "Space", target }), target.hasFocus],
    ["call 0", false],
  );
});

Deno.test("a held key works no control, but still types", () => {
  const isIgnored = (event: object) => {
    const held = Object.assign(new Event("keydown", { cancelable: true }), event);
    ignoreHeldKey(held as KeyboardEvent);
    return held.defaultPrevented;
  };

  assert.ok(isIgnored({ key: "Escape", repeat: true }));
  assert.ok(isIgnored({ key: "Enter", repeat: true }));
  assert.ok(!isIgnored({ key: "Escape", repeat: false }));
  assert.ok(!isIgnored({ key: "Backspace", repeat: true }));
});
