import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { type Backend, chooseBackend } from "../../web/net/backend.ts";
import { unpackArchive } from "../../web/state/archive.ts";
import { addFile, backupFile } from "../../web/state/backup.ts";
import { type Bytes, loadPhoto, nameOf, photoFace, photosIn } from "../../web/state/photos.ts";
import { choose, store } from "../../web/state/store.ts";
import { openStorage } from "./storage.ts";

// Every later release must open these. Never write one anew.
const DECK = new Uint8Array(readFileSync("tests/samples/deck-1.snapdeck"));
const BACKUP = new Uint8Array(readFileSync("tests/samples/device-1.snapbackup"));

await chooseBackend({
  catalogue: () => Promise.resolve({ decks: [], largest_photo: 80_000 }),
  call: (_: string, { deck }: { deck: unknown }) => Promise.resolve(deck),
} as unknown as Backend);

const add = (bytes: Bytes) => addFile(new Blob([bytes]));
const kept = () => structuredClone(Object.values(store).map(({ value }) => value));

function fileOf(contents: unknown, photos: Bytes[] = [], level: 0 | 9 = 0) {
  const written = strToU8(JSON.stringify(contents));
  const parts = Object.fromEntries(photos.map((it) => [`photos/${nameOf(it)}.jpg`, it]));
  return zipSync({ [`snap-${nameOf(written)}.json`]: written, ...parts }, { level }) as Bytes;
}

function seeded(seed: number) {
  return (below: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
}

Deno.test("a deck's file opens whole, and once however often it is opened", async () => {
  openStorage();
  await add(DECK);
  await add(DECK);

  const [deck, ...others] = store.decks.value;
  const photos = await Promise.all(photosIn(deck.groups).map(loadPhoto));
  assert.deepEqual([deck.name, deck.groups[0][1], others], ["Family", "mamie", []]);
  assert.equal(photos.filter(Boolean).length, 2);
});

Deno.test("a backup gives a cleared device all that it had, but for its token", async () => {
  openStorage();
  await add(BACKUP);
  const { settings, people, plans, decks } = store;
  assert.deepEqual(
    [settings.value.spoken, people.value[0].id, people.value[0].stars, plans.value.usual?.deck],
    [true, "fox", { 5: 3, 6: 1 }, decks.value[0].id],
  );

  const [before, file] = [kept(), await backupFile()];
  assert.ok(!(await file.text()).includes(settings.value.token));
  openStorage();
  await addFile(file);
  assert.deepEqual(kept(), before);
});

Deno.test("a backup adds to what is here, loses nothing, and adds nothing the second time", async () => {
  for (const name of ["Ada", "Ben"]) {
    openStorage();
    await add(BACKUP);
    const own = { name, best_ms: 300, stars: { 5: 1, 6: 2 } };

    choose({ speechRate: 0.7 });
    store.plans.change(() => ({ usual: undefined, little_one: undefined }));
    store.people.change(([first]) => [{ ...first, ...own }]);
    store.decks.change(([, pets]) => [{ ...pets, name: "Our pets" }]);
    await add(BACKUP);

    const people = store.people.value.map((it) => [it.name, it.best_ms, it.stars[5], it.stars[6]]);
    const apart = [
      ["Ben", 300, 1, 2],
      ["Ada", 640, 3, 1],
    ];
    assert.deepEqual(people, name === "Ada" ? [["Ada", 300, 3, 2]] : apart);
    assert.deepEqual(
      store.decks.value.map((it) => it.name),
      ["Our pets", "Family", "Pets"],
    );
    assert.equal(store.settings.value.speechRate, 0.7);

    const once = kept();
    await add(BACKUP);
    assert.deepEqual(kept(), once);
  }
});

Deno.test("a file that is newer, squeezed, incomplete or not of photos changes nothing", async () => {
  openStorage();
  const before = kept();
  const lacking = { id: "", name: "Us", groups: [[photoFace("0".repeat(32))], ["b"]] };
  const large = new Uint8Array(80_001).fill(255).fill(216, 1, 2);

  await assert.rejects(add(fileOf({ format: 2 })), /newer Snap/);
  for (const file of [
    fileOf({ format: 1, decks: [] }, [], 9),
    fileOf({ format: 1, decks: [lacking], settings: { sound: false } }),
    fileOf({ format: 1, decks: [{ name: 7 }] }),
    fileOf({ format: 1, decks: [] }, [strToU8("<svg/>") as Bytes]),
    fileOf({ format: 1, decks: [] }, [large]),
  ]) {
    await assert.rejects(add(file), /damaged/);
  }
  assert.deepEqual(kept(), before);
});

Deno.test("a file with any damage opens as it was saved, or is refused", async () => {
  const random = seeded(1);
  const outcomes = new Set();

  for (const sample of [DECK, BACKUP]) {
    openStorage();
    await add(sample);
    const whole = kept();

    for (let round = 0; round < 400; round++) {
      const file = sample.slice(0, round % 10 ? undefined : random(sample.length));
      const near = round % 2 ? file.length : 300; // its directory is at the end
      for (let left = random(3); left >= 0; left--)
        file[file.length - 1 - random(near)] = random(256);

      outcomes.add(
        await add(file).then(
          () => "opened",
          (error) => error.message,
        ),
      );
      assert.deepEqual(kept(), whole);
    }
  }
  assert.deepEqual(
    outcomes,
    new Set(["opened", "This file is damaged or cut short. Ask for it again."]),
  );
});

Deno.test("a backup with any value in any place takes nothing away", async () => {
  const random = seeded(2);
  const odd = [null, -1, 1e99, "", "__proto__", [], [[]], {}, [null], true];
  const { contents, photos } = await unpackArchive(new Blob([BACKUP]));

  for (let round = 0; round < 300; round++) {
    openStorage();
    await add(BACKUP);
    const [decks, [ada]] = [store.decks.value, store.people.value];

    let place = -random(150);
    const spoilt = JSON.stringify(contents, (_, it) => (place++ ? it : odd[random(odd.length)]));
    await add(fileOf(JSON.parse(spoilt), photos)).catch((error) =>
      assert.match(error.message, /damaged|newer/),
    );

    assert.deepEqual(store.decks.value.slice(0, decks.length), decks);
    assert.deepEqual([store.people.value[0].name, store.people.value[0].best_ms], [ada.name, 640]);
  }
});
