import assert from "node:assert/strict";
import { batch } from "@preact/signals";
import { type Backend, chooseBackend } from "../../web/net/backend.ts";
import type { View } from "../../web/net/types.ts";
import { store } from "../../web/state/store.ts";
import { hangUp, type Table, table, view } from "../../web/state/table.ts";
import { forgetGoneTables, keepVisits } from "../../web/state/visits.ts";

keepVisits();

/** Ann's device has the one person. With no `winners`, the table is in its lobby. */
function visit(code: string, facts: Record<string, unknown> = { winners: [] }) {
  const { winners, device = "ann", wins = 0, first_to = 0, champions = [] } = facts;
  const players = [{ name: "Fox", goes_by: "fox", device: "ann", wins }];
  const setup = { players, first_to, dealt: winners ? 2 : 0 };

  batch(() => {
    table.value = { code, device, setup, standing: { champions } } as Table;
    view.value = winners ? ({ winners } as View) : undefined;
  });
  hangUp();
}

function unfinished() {
  return store.tables.value.filter((it) => it.isUnfinished).map(({ code }) => code);
}

Deno.test("a game can be gone back to until it ends or is thrown away", () => {
  store.tables.change(() => []);
  for (const code of ["1", "2", "2", "3"]) visit(code);
  visit("4", { winners: [], device: "television" });
  assert.deepEqual(unfinished(), ["3", "2", "1"]);

  visit("2", { winners: [0] });
  visit("3", {});
  assert.deepEqual(unfinished(), ["1"]);
});

Deno.test("a series is unfinished between its games, until it has a champion", () => {
  store.tables.change(() => []);
  visit("1", { first_to: 3, wins: 1, winners: [0] });
  visit("2", { first_to: 3, wins: 2 });
  visit("3", { first_to: 3, wins: 3, winners: [0], champions: [1] });
  visit("4", { first_to: 3 });

  assert.deepEqual(unfinished(), ["2", "1"]);
});

Deno.test("a table is forgotten when the backend has lost it, not when it cannot say", async () => {
  store.tables.change(() => []);
  for (const code of ["1", "2"]) visit(code);

  for (const [existing, left] of [
    [() => Promise.reject(new Error("Snap is not answering.")), ["2", "1"]],
    [() => Promise.resolve(["1"]), ["1"]],
  ]) {
    await chooseBackend({ catalogue() {}, existing } as unknown as Backend);
    await forgetGoneTables();
    assert.deepEqual(unfinished(), left);
  }
});
