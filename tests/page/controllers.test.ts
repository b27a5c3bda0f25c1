import assert from "node:assert/strict";
import { pollControllers } from "../../web/buttons/controllers.ts";
import {
  followControllers,
  hasController,
  listenForControllers,
} from "../../web/buttons/own-controllers.ts";
import { peopleHere } from "../../web/buttons/own-keys.ts";
import { Presses } from "../../web/buttons/presses.ts";
import { type Backend, chooseBackend } from "../../web/net/backend.ts";
import type { Roll, View } from "../../web/net/types.ts";
import { notice } from "../../web/state/notice.ts";
import { session, type Table, table } from "../../web/state/table.ts";

const [A, B, START, UP] = [0, 1, 9, 12];
const catalogue = { showings_kept: 4 };
await chooseBackend({ catalogue: () => Promise.resolve(catalogue) } as unknown as Backend);

let pads: (object | null)[] = [];
let [now, tests] = [0, 0];
let done: string[] = [];
let stop = () => {};

// Polls happen when a test says, and the stopwatch's waits pass at once.
Object.assign(navigator, { getGamepads: () => pads });
Object.assign(performance, { now: () => now });
Object.assign(globalThis, {
  setTimeout: (then: () => void) => then === pollControllers || then.length !== 1 || then(),
});
followControllers();

function hold(index: number, down: number[], timestamp = now, axes = [0, 0]) {
  const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: down.includes(number) }));
  pads[index] = { index, id: `Pad ${tests}`, buttons, axes, timestamp };
}

function poll(after = 4) {
  now += after;
  pollControllers();
  return done.splice(0).join();
}

function tap(index: number, button: number) {
  hold(index, [button]);
  const deeds = poll();
  hold(index, []);
  return (deeds + poll()).replace(/ at \d+/, "");
}

/** Ann and Bob are at this device, and `taken` of them have pressed a controller. */
function deal(taken = 2) {
  stop();
  [pads, done, tests] = [[], [], tests + 1];
  const players = ["Ann", "Bob"].map((name, id) => ({ id, name, person: name + tests }));
  const setup = { players: players.map((it) => ({ ...it, device: "here" })), dealt: 2 };
  table.value = { device: "here", setup, standing: { rights: { hosts: true } } } as Table;
  session.value = { send: ({ type }: Roll) => done.push(type) } as never;

  const presses = new Presses({ turn: null } as View);
  presses.call = (seat, at) => void done.push(`call ${seat} at ${at}`);
  presses.flip = () => void done.push("flip");
  stop = listenForControllers(presses, () => done.push("pause"));

  for (let index = 0; index < taken; index++) assert.equal(tap(index, A), "");
  now = 1000;
  poll(0);
  done = [];
  return presses;
}

Deno.test("a first press takes a person, then any button snaps for them, and Start pauses", () => {
  deal();
  assert.match(notice.value, /Bob/);

  assert.deepEqual([tap(1, A), tap(0, B), tap(1, UP)], ["call 1", "call 0", "call 1"]);
  assert.equal(tap(0, START), "pause");
  assert.equal(tap(2, A), "", "a third has nobody");
});

Deno.test("a held button snaps once, and a stick never", () => {
  deal();
  hold(0, [A]);
  assert.deepEqual([poll(), poll()], ["call 0 at 1000", ""]);

  hold(1, [], now, [1, 0]);
  assert.equal(poll(), "");
});

Deno.test("two presses that a busy page sees at once keep their own times", () => {
  deal();
  hold(0, [A], 1060);
  hold(1, [A], 1020);

  assert.equal(poll(100), "call 0 at 1060,call 1 at 1020");
});

Deno.test("a time from another clock gives way to that of the poll", () => {
  for (const timestamp of [0, 512.3, 86_400.5, Date.now(), NaN]) {
    deal();
    hold(0, [A], timestamp);
    assert.equal(poll(), "call 0 at 1004");
  }
});

Deno.test("a press that no poll has seen goes before the answer to a roll", async () => {
  const { stopwatch } = deal();
  hold(0, [A]);
  await stopwatch.answer({ number: 1, since: 0, ms: 0 } as Roll);

  assert.deepEqual(done, ["call 0 at 1000", "answer"]);
});

Deno.test("only a person with a controller is flipped for", () => {
  const { shown } = deal(1);
  shown.value = { turn: 1 } as View;
  assert.deepEqual(done, []);

  shown.value = { turn: 0 } as View;
  assert.deepEqual(done, ["flip"]);
});

Deno.test("unplugging pauses, and the controller is theirs again under any number", () => {
  deal();
  pads[0] = null;
  assert.equal(poll(), "pause");
  assert.deepEqual(peopleHere.value.map(hasController), [false, true]);

  assert.equal(tap(0, A), "call 0");
  pads[0] = null;
  poll();
  assert.deepEqual([tap(3, A), tap(3, A), tap(1, A)], ["", "call 0", "call 1"]);
});
