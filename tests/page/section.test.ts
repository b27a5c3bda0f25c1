import assert from "node:assert/strict";
import * as v from "valibot";
import { listOf, Section } from "../../web/state/section.ts";

const add = (item: number) => (old: number[]) => [...old, item];

/** Two tabs over one storage, either of whose methods can be made to fail. */
function tabs(stored?: string) {
  const storage = { text: stored ?? null, failing: "" };
  const unless = (name: string) => assert.notEqual(storage.failing, name);
  const value = {
    getItem() {
      unless("read");
      return storage.text;
    },
    setItem(_: string, text: string) {
      unless("write");
      storage.text = text;
    },
  };

  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  const [one, other] = [0, 1].map(() => new Section("numbers", listOf(v.number())));
  return { storage, one, other };
}

Deno.test("two tabs keep each other's changes", () => {
  const { one, other } = tabs();
  one.change(add(1));
  other.change(add(2));
  one.sync();

  assert.deepEqual([one.value, other.value].map(String), ["1,2", "1,2"]);
});

for (const failing of ["read", "write"]) {
  Deno.test(`a failed ${failing} loses nothing, and what waited is saved with the next change`, () => {
    const { storage, one, other } = tabs("[1]");
    one.sync();

    storage.failing = failing;
    one.change(add(2));
    assert.deepEqual([one.value, one.isSafe, storage.text], [[1, 2], false, "[1]"]);

    storage.failing = "";
    other.change(add(3));
    one.change(add(4));
    assert.deepEqual([one.isSafe, storage.text], [true, "[1,3,2,4]"]);
  });
}

Deno.test("damage costs only what is damaged", () => {
  for (const [stored, expected] of [
    ["", ""],
    ["{", ""],
    ["null", ""],
    ['[1,"x",null,2]', "1,2"],
  ]) {
    const { one } = tabs(stored);
    one.sync();
    assert.equal(String(one.value), expected);
  }
});
