import assert from "node:assert/strict";
import { type Backend, chooseBackend, Refused } from "../../web/net/backend.ts";
import type { Plan, PlanGiven } from "../../web/net/types.ts";
import { notice, notify } from "../../web/state/notice.ts";
import { Planner } from "../../web/state/plans.ts";
import { store } from "../../web/state/store.ts";

const BLANK = { groups: [["a"], ["b"]], language: "", languages: [] };
const deck = (id: string) => ({ id, name: id, ...BLANK });
const FOX = { id: 1, animal: "fox", name: "Fox", person: "fox" };
const FIRST = { players: [FOX], rules: { call: "shout" }, pace_ms: 1200, deck: "cards" };
const LITTLE = { ...FIRST, pace_ms: 2500, deck: "things" };
const REFUSED = new Refused({ type: "refusal", reason: "No room." });

/** Each question waits until the test answers it, as on a slow line or while the engine loads. */
async function open(stored?: object) {
  const asked: { given: PlanGiven; answer: (it: object) => void; refuse: (it: Error) => void }[] =
    [];
  const catalogue = {
    decks: [deck("cards"), deck("things")],
    first_plan: { plan: FIRST, advice: {} },
    little_ones_plan: { plan: LITTLE, advice: {} },
  };

  await chooseBackend({
    catalogue: () => Promise.resolve(catalogue),
    call: (_: string, given: PlanGiven) =>
      new Promise((resolve, refuse) => {
        asked.push({ given, refuse, answer: (it) => resolve({ plan: { ...given.plan, ...it } }) });
      }),
  } as unknown as Backend);

  store.plans.change(() => ({ usual: stored, little_one: undefined }));
  return { planner: new Planner("usual"), asked };
}

const settled = () => new Promise((done) => setTimeout(done));

Deno.test("edits show at once, each starts from the last one's result, and Play waits", async () => {
  const { planner, asked } = await open();
  planner.ask({ type: "configure", pace_ms: 800 });
  planner.ask({ type: "configure", rule_changes: { mercy: true } });
  const order = planner.order();

  assert.equal(planner.arrangement.pace_ms, 800);
  assert.deepEqual(planner.arrangement.rules, { call: "shout", mercy: true });
  await settled();
  assert.equal(asked.length, 1);

  asked[0].answer({ pace_ms: 800 });
  await settled();
  asked[1].answer({ rules: { mercy: true } });

  assert.deepEqual((await order).plan, { ...FIRST, pace_ms: 800, rules: { mercy: true } });
  assert.deepEqual(store.plans.value.usual, (await order).plan);
});

Deno.test("a refused edit is told, changes nothing and holds up no other", async () => {
  const { planner, asked } = await open();
  planner.ask({ type: "configure", pace_ms: 1 });
  planner.ask({ type: "configure", even_up: true });

  await settled();
  asked[0].refuse(REFUSED);
  await settled();

  assert.equal(notice.value, "No room.");
  assert.equal(planner.arrangement.pace_ms, 1200);
  assert.deepEqual(asked[1].given.plan, FIRST);
  notify("");
});

Deno.test("a stored plan that Python refuses gives way to the first, and is not wiped", async () => {
  const stored = { ...FIRST, pace_ms: -1 };
  const { planner, asked } = await open(stored);

  for (const [error, dealt] of [
    [new Error("Snap is not answering."), stored],
    [REFUSED, FIRST],
  ] as const) {
    planner.refresh();
    await settled();
    asked.pop()?.refuse(error);

    assert.deepEqual((await planner.order()).plan, dealt);
    assert.deepEqual(store.plans.value.usual, stored);
  }
});

Deno.test("a deck that has been deleted gives way to playing cards", async () => {
  const { planner } = await open({ ...FIRST, deck: "gone" });

  assert.equal(planner.arrangement.deck.id, "cards");
  assert.equal((await planner.order()).deck, null);
});

Deno.test("a little one's game is ordered whole before Python has said anything", async () => {
  await open({ ...FIRST, pace_ms: 800 });
  const order = await new Planner("little_one").order();

  assert.deepEqual([order.plan, order.deck?.id], [LITTLE, "things"]);
});

Deno.test("a table keeps only what was changed at it, and only for its kind of game", async () => {
  const { planner } = await open({ ...FIRST, pace_ms: 800 });
  const old = FIRST as Plan;

  planner.keepChanges(old, { ...old, first_to: 3 });
  new Planner("little_one").keepChanges(old, { ...old, pace_ms: 5000 });

  assert.deepEqual(store.plans.value, {
    usual: { ...FIRST, pace_ms: 800, first_to: 3 },
    little_one: { ...LITTLE, pace_ms: 5000 },
  });
});
