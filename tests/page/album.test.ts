import assert from "node:assert/strict";
import { type Backend, chooseBackend } from "../../web/net/backend.ts";
import { Album, regrouped } from "../../web/screens/decks/album.ts";
import { photoFace, photosIn, photosInUse } from "../../web/state/photos.ts";
import { store } from "../../web/state/store.ts";
import { openStorage } from "./storage.ts";

await chooseBackend({
  catalogue: () => Promise.resolve({ decks: [] }),
  call: (_: string, { deck }: { deck: unknown }) => Promise.resolve(deck),
} as unknown as Backend);

const [GRAN, DOG, CAT] = ["a", "b", "c"].map((digit) => photoFace(digit.repeat(32)));

const open = () => new Album(store.decks.value[0], () => {});
const add = (album: Album, ...more: string[][]) =>
  album.change(({ groups }) => ({ groups: [...groups, ...more] }));
const kept = () => store.decks.value.map(({ groups }) => groups);

Deno.test("a first photo waits through a reload for the one that makes it a deck", async () => {
  const items = {};
  openStorage(items);
  await add(open(), [GRAN, "mamie"]);

  openStorage({ ...items });
  assert.deepEqual([kept(), photosInUse()], [[], photosIn([[GRAN]])]);

  await add(open(), [DOG]);
  assert.deepEqual([kept(), store.drafts.value], [[[[GRAN, "mamie"], [DOG]]], []]);
});

Deno.test("neither a double tap nor a second tab loses a photo", async () => {
  openStorage();
  await add(open(), [GRAN], [DOG]);
  const [here, there] = [open(), open()];
  const done = () =>
    here.change(({ groups }) => ({ groups: regrouped(groups, GRAN, [`${GRAN} Gran`]) }));

  await add(there, [CAT]);
  await Promise.all([here.catchUp(), done(), done()]);
  assert.deepEqual(kept(), [[[`${GRAN} Gran`], [DOG], [CAT]]]);
});
