import assert from "node:assert/strict";
import { type Backend, chooseBackend } from "../../web/net/backend.ts";
import { isOwn } from "../../web/net/links.ts";
import { keepDeck, ownDecks } from "../../web/state/decks.ts";
import { store } from "../../web/state/store.ts";
import STORED from "../samples/decks-1.json" with { type: "json" };
import DEVICE from "../samples/device-3.json" with { type: "json" };
import { openStorage } from "./storage.ts";

const ANIMALS = {
  id: "animals",
  name: "Animals",
  groups: [["🐘"], ["🦒"]],
  language: "",
  languages: [],
};
const PETS = { id: "", name: "Pets", groups: [["cat"], ["dog"]], language: "", languages: [] };
const MORE_PETS = { ...PETS, groups: [["cat"], ["dog"], ["fish"]] };

const catalogue = { decks: [ANIMALS], little_ones_plan: { plan: { players: [] } } };
await chooseBackend({ catalogue: () => Promise.resolve(catalogue) } as unknown as Backend);

Deno.test("decks that a released version stored open whole", () => {
  openStorage({ ...STORED });
  const stored = Object.values(STORED).map((text) => JSON.parse(text));

  assert.deepEqual(
    ownDecks().map(({ id, ...deck }) => ({ format: 1, ...deck })),
    stored.reverse().map((deck) => ({ ...deck, languages: [] })),
  );
});

Deno.test("all that the third release stored beside its decks opens whole too", () => {
  openStorage({ ...DEVICE.localStorage });
  const stored = Object.entries(DEVICE.localStorage).map(([key, it]) => [key, JSON.parse(it)]);
  const expected = Object.fromEntries(stored);
  expected["snap3:settings"].language = "";

  const opened = Object.values(store).map(({ key, value }) => [key, value]);
  assert.deepEqual(JSON.parse(JSON.stringify(Object.fromEntries(opened))), expected);
});

Deno.test("a deck never takes the place of a different one, and is not kept twice", () => {
  openStorage();
  for (const deck of [PETS, MORE_PETS, PETS, MORE_PETS, ANIMALS]) keepDeck(deck);

  assert.deepEqual(
    ownDecks().map(({ groups }) => groups),
    [PETS.groups, MORE_PETS.groups],
  );
});

Deno.test("an edit takes the place of its own deck, and an edit of one of Snap's is a copy", () => {
  openStorage();
  const edit = { ...MORE_PETS, id: keepDeck(PETS).id, name: "Ours" };

  keepDeck(edit);
  assert.deepEqual(ownDecks(), [edit]);
  assert.notEqual(keepDeck({ ...ANIMALS, language: "fr" }).id, ANIMALS.id);
});

Deno.test("an address that only this computer can reach is told from one that others can", () => {
  for (const host of ["localhost:7627", "127.0.0.1", "[::1]:80", "snap.localhost", "0.0.0.0"]) {
    assert.ok(isOwn(`http://${host}/`), host);
  }
  for (const host of ["192.168.1.5:7627", "example.org", "127.example.org", "notlocalhost"]) {
    assert.ok(!isOwn(`http://${host}/`), host);
  }
});
