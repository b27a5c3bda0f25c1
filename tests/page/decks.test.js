import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, test } from "node:test";
import {
  forgetDeck,
  keepDeck,
  ownDecks,
  wholeDeck,
  willBeLost,
} from "../../src/playsnap/web/client/decks.js";
import { Errands } from "../../src/playsnap/web/client/errands.js";
import { isOwn } from "../../src/playsnap/web/client/links.js";
import { useFakeBackend, useFakeStorage } from "./fakes.js";

const STORED = JSON.parse(readFileSync(new URL("../samples/decks-1.json", import.meta.url)));
const ANIMALS = { name: "Animals", groups: [["🐘"], ["🦒"]], language: "" };
const PETS = { name: "Pets", groups: [["cat"], ["dog"]], language: "" };
const MORE_PETS = { ...PETS, groups: [["cat"], ["dog"], ["fish"]] };

await useFakeBackend({ decks: [ANIMALS], longest_face: 40 });

const names = () => ownDecks().map(({ name }) => name);

function refuse() {
  throw new Error("refused");
}

afterEach(() => names().forEach(forgetDeck));

test("decks that were stored in the first form open whole, and are stored so still", () => {
  useFakeStorage({ ...STORED, snap: "{}" });
  const decks = ownDecks();

  assert.deepEqual(decks[0], {
    name: "Les animaux",
    groups: [
      ["🐱", "le chat"],
      ["🐶", "le chien"],
    ],
    language: "fr",
  });
  assert.deepEqual(decks[1].groups[0], ["3 + 4", "7", "5 + 2"]);

  const storage = useFakeStorage();
  for (const deck of decks) keepDeck(deck);
  assert.deepEqual({ ...storage }, STORED);
});

test("a deck never takes the place of a different one, and is not kept twice", () => {
  useFakeStorage();

  for (const deck of [PETS, MORE_PETS, PETS, MORE_PETS, ANIMALS]) keepDeck(deck);
  keepDeck({ ...PETS, name: "Animals" });

  assert.deepEqual(names(), ["Animals 2", "Pets", "Pets 2"]);
  assert.deepEqual(wholeDeck({ name: "Pets" }), PETS);
  assert.deepEqual(wholeDeck({ name: "Animals" }), ANIMALS);
});

test("a number fits on the longest name", () => {
  useFakeStorage();
  const name = "🐱".repeat(40);

  keepDeck({ ...PETS, name });
  assert.equal(keepDeck({ ...MORE_PETS, name }).name, `${"🐱".repeat(36)} 2`);
});

test("an edit takes the place of its own deck, under any name", () => {
  useFakeStorage();
  keepDeck(PETS);

  keepDeck(MORE_PETS, "Pets");
  assert.deepEqual(ownDecks(), [MORE_PETS]);

  keepDeck({ ...MORE_PETS, name: "Ours" }, "Pets");
  assert.deepEqual(names(), ["Ours"]);
});

test("what another tab keeps or deletes is seen, and is not undone", () => {
  const storage = useFakeStorage({ ...STORED });
  ownDecks();

  delete storage["snap-deck:Les animaux"];
  storage["snap-deck:Theirs"] = JSON.stringify({ format: 1, ...PETS, name: "Theirs" });
  keepDeck(PETS);

  assert.deepEqual(names(), ["Pets", "Sums, week 3", "Theirs"]);
});

test("a damaged deck and a later release's are passed over, and left as they are", () => {
  const odd = {
    "snap-deck:Pets": JSON.stringify({ format: 2, ...PETS }),
    "snap-deck:Cut": '{"format":1,"gro',
    "snap-deck:Flat": '{"format":1,"groups":[1,2]}',
  };
  const storage = useFakeStorage({ ...odd });

  keepDeck(PETS);
  assert.deepEqual(names(), ["Pets 2"]);
  assert.deepEqual({ ...storage, ...odd }, { ...storage });
});

test("with storage full, an edit lasts as long as the page, and the stored deck stays", () => {
  const storage = useFakeStorage();
  keepDeck(PETS);
  const before = { ...storage };

  Object.getPrototypeOf(storage).setItem = refuse;
  const kept = keepDeck({ ...MORE_PETS, name: "Ours" }, "Pets");

  assert.ok(willBeLost(kept));
  assert.deepEqual(wholeDeck(kept), kept);
  assert.deepEqual({ ...storage }, before);
});

test("with storage blocked, a deck can still be kept, played and deleted", () => {
  Object.defineProperty(globalThis, "localStorage", { get: refuse, configurable: true });

  assert.ok(willBeLost(keepDeck(PETS)));
  assert.deepEqual(ownDecks(), [PETS]);

  forgetDeck("Pets");
  assert.equal(wholeDeck(PETS), null);
  delete globalThis.localStorage;
});

test("an address that only this computer can reach is told from one that others can", () => {
  for (const host of ["localhost:7627", "127.0.0.1", "[::1]:80", "snap.localhost", "0.0.0.0"]) {
    assert.ok(isOwn(`http://${host}/`), host);
  }
  for (const host of ["192.168.1.5:7627", "example.org", "127.example.org", "notlocalhost"]) {
    assert.ok(!isOwn(`http://${host}/`), host);
  }
});

test("after a lost connection, a deck is sent again only if the table lacks it", () => {
  for (const [deck, cover, times] of [
    [PETS, { name: "Pets", groups: 2 }, 0],
    [PETS, undefined, 1],
    [null, undefined, 0],
    [null, { name: "Pets", groups: 2 }, 1],
  ]) {
    const errands = new Errands();
    errands.add({ type: "configure", deck, first_to: 0 });
    errands.note({ type: "setup", players: [], dealt: 0, ...(cover && { deck: cover }) });

    assert.equal(errands.review().again.length, times);
  }
});
