import assert from "node:assert/strict";
import { photoFace } from "../../web/state/photos.ts";
import { type Table, table } from "../../web/state/table.ts";
import { awaitedPhotos, doWithout } from "../../web/state/table-photos.ts";

const [GRAN, DOG, CAT] = ["a", "b", "c"].map((digit) => digit.repeat(32));

function deal(...names: string[]) {
  const faces = names.map((name) => [photoFace(name), "its word"]);
  table.value = { setup: { faces, players: [] } } as unknown as Table;
}

Deno.test("photos that a player went on without hold up no later game, but new ones do", () => {
  deal(GRAN, DOG);
  assert.deepEqual(awaitedPhotos.value, [GRAN, DOG]);

  doWithout(awaitedPhotos.value);
  assert.deepEqual(awaitedPhotos.value, []);

  deal(DOG, CAT);
  assert.deepEqual(awaitedPhotos.value, [CAT]);
});
