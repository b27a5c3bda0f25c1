import assert from "node:assert/strict";
import { test } from "node:test";
import { Stopwatch } from "../../src/playsnap/web/input/stopwatch.js";
import { settled, useFakeBackend } from "./fakes.js";

const FRAME_MS = 16;
const ROLL = { number: 7, since: 1, ms: 500 };
const ANSWER = { type: "answer", roll: 7 };

await useFakeBackend({ showings_kept: 3 });

/** A stopwatch on a virtual clock, at 0. Showing 1 appeared at 100. */
function start(t, slackMs = 0) {
  let now = 0;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => now);
  globalThis.requestAnimationFrame = (draw) => setTimeout(draw, FRAME_MS);

  const sent = [];
  const game = new AbortController();
  const stopwatch = new Stopwatch(sent.push.bind(sent), () => slackMs, game.signal);
  stopwatch.stamp({ showing: 1, since: 1 }, 100);

  async function runTo(time) {
    while (now < time) {
      now += 1;
      t.mock.timers.tick(1);
      await settled();
    }
  }

  return { stopwatch, sent, game, runTo };
}

test("a call is timed from each showing that had appeared when it was made", (t) => {
  const { stopwatch, sent } = start(t);
  stopwatch.stamp({ showing: 2, since: 1 }, 900);
  stopwatch.stamp({ showing: 3, since: 1 }, 1300);
  stopwatch.call(4, 1250.6, { say: "pool" });

  assert.deepEqual(sent, [{ type: "call", seat: 4, ms: { 1: 1151, 2: 351 }, say: "pool" }]);
});

test("a press made before any card appeared is no call", (t) => {
  const { stopwatch, sent } = start(t);
  stopwatch.call(0, 99, {});

  assert.deepEqual(sent, []);
});

test("drawing a showing again does not restart its clock", (t) => {
  const { stopwatch, sent } = start(t);
  stopwatch.stamp({ showing: 1, since: 1 }, 300);
  stopwatch.call(0, 400, {});

  assert.deepEqual(sent[0].ms, { 1: 300 });
});

test("a call names no more showings than the table takes, and the latest", (t) => {
  const { stopwatch, sent } = start(t);
  for (const showing of [2, 3, 4, 5]) stopwatch.stamp({ showing, since: 1 }, showing * 100);
  stopwatch.call(0, 600, {});

  assert.deepEqual(sent[0].ms, { 3: 300, 4: 200, 5: 100 });
});

test("a roll about a showing that was missed counts from the next one seen", (t) => {
  const { stopwatch } = start(t);
  stopwatch.stamp({ showing: 3, since: 2 }, 900);

  assert.equal(stopwatch.dueAt({ since: 2, ms: 500 }), 1400);
});

for (const slackMs of [0, 120]) {
  test(`a roll is answered a frame after its time and ${slackMs} ms of slack`, async (t) => {
    const { stopwatch, sent, runTo } = start(t, slackMs);
    stopwatch.answer(ROLL);

    await runTo(600 + slackMs + FRAME_MS - 1);
    assert.deepEqual(sent, []);

    await runTo(600 + slackMs + FRAME_MS);
    assert.deepEqual(sent, [ANSWER]);
  });
}

test("only the latest roll is answered", async (t) => {
  const { stopwatch, sent, runTo } = start(t);
  stopwatch.answer({ ...ROLL, number: 6 });
  stopwatch.answer(ROLL);

  await runTo(700);
  assert.deepEqual(sent, [ANSWER]);
});

test("no roll is answered once the game is left", async (t) => {
  const { stopwatch, sent, game, runTo } = start(t);
  stopwatch.answer(ROLL);
  game.abort();

  await runTo(700);
  assert.deepEqual(sent, []);
});

test("a shout that is judged slowly goes before the answer, with its own time", async (t) => {
  const { stopwatch, sent, runTo } = start(t);
  const judged = new Promise((resolve) => setTimeout(resolve, 900));
  stopwatch.holdFor(judged.then(() => stopwatch.call(0, 450, {})));
  stopwatch.answer(ROLL);

  await runTo(900);
  assert.deepEqual(sent, [{ type: "call", seat: 0, ms: { 1: 350 } }, ANSWER]);
});

test("a sound that is never judged holds the answer for two seconds", async (t) => {
  const { stopwatch, sent, runTo } = start(t);
  stopwatch.holdFor(new Promise(() => {}));
  stopwatch.answer(ROLL);

  await runTo(2600);
  assert.deepEqual(sent, []);

  await runTo(2600 + FRAME_MS);
  assert.deepEqual(sent, [ANSWER]);
});
