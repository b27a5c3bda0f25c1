import assert from "node:assert/strict";
import { Stopwatch, timeOf } from "../../web/buttons/stopwatch.ts";
import { type Backend, chooseBackend } from "../../web/net/backend.ts";
import type { Answer, Press, Roll, View } from "../../web/net/types.ts";

const FRAME_MS = 16;
const ROLL: Roll = { type: "roll", number: 7, since: 1, ms: 500 };
const ANSWER = { type: "answer", roll: 7 };

await chooseBackend({ catalogue: async () => ({ showings_kept: 3 }) } as Backend);

const realTimeout = setTimeout;
const shown = (showing: number, since = 1) => ({ showing, since }) as View;

/** A stopwatch on a virtual clock, at 0. Showing 1 appeared at 100. */
function start(slackMs = 0) {
  let now = 0;
  const timers: [at: number, act: () => void][] = [];
  const after = (act: () => void, ms: number) => timers.push([now + ms, act]);

  performance.now = () => now;
  Object.assign(globalThis, {
    setTimeout: after,
    requestAnimationFrame: (draw: () => void) => after(draw, FRAME_MS),
  });

  const sent: (Press | Answer)[] = [];
  const stopwatch = Object.assign(new Stopwatch((request) => sent.push(request)), { slackMs });
  stopwatch.stamp(shown(1), 100);

  async function runTo(time: number) {
    while (now < time) {
      now += 1;
      const due = timers.filter(([at]) => at === now);
      for (const [, act] of due) act();
      if (due.length) await new Promise((resolve) => realTimeout(resolve));
    }
  }

  return { stopwatch, sent, runTo };
}

Deno.test("a call is timed from each showing that had appeared when it was made", () => {
  const { stopwatch, sent } = start();
  stopwatch.stamp(shown(2), 900);
  stopwatch.stamp(shown(3), 1300);
  stopwatch.call(4, 1250.6, { say: "pool" });

  assert.deepEqual(sent, [{ type: "call", seat: 4, ms: { 1: 1151, 2: 351 }, say: "pool" }]);
});

Deno.test("a press made before any card appeared is no call", () => {
  const { stopwatch, sent } = start();
  stopwatch.call(0, 99, {});

  assert.deepEqual(sent, []);
});

Deno.test("drawing a showing again does not restart its clock", () => {
  const { stopwatch, sent } = start();
  stopwatch.stamp(shown(1), 300);
  stopwatch.call(0, 400, {});

  assert.deepEqual((sent[0] as Press).ms, { 1: 300 });
});

Deno.test("a call names no more showings than the table takes, and the latest", () => {
  const { stopwatch, sent } = start();
  for (const showing of [2, 3, 4, 5]) stopwatch.stamp(shown(showing), showing * 100);
  stopwatch.call(0, 600, {});

  assert.deepEqual((sent[0] as Press).ms, { 3: 300, 4: 200, 5: 100 });
});

Deno.test("a roll about a showing that was missed counts from the next one seen", () => {
  const { stopwatch } = start();
  stopwatch.stamp(shown(3, 2), 900);

  assert.equal(stopwatch.dueAt({ ...ROLL, since: 2 }), 1400);
});

for (const slackMs of [0, 120]) {
  Deno.test(`a roll is answered a frame after its time and ${slackMs} ms of slack`, async () => {
    const { stopwatch, sent, runTo } = start(slackMs);
    stopwatch.answer(ROLL);

    await runTo(600 + slackMs + FRAME_MS - 1);
    assert.deepEqual(sent, []);

    await runTo(600 + slackMs + FRAME_MS);
    assert.deepEqual(sent, [ANSWER]);
  });
}

Deno.test("only the latest roll is answered", async () => {
  const { stopwatch, sent, runTo } = start();
  stopwatch.answer({ ...ROLL, number: 6 });
  stopwatch.answer(ROLL);

  await runTo(700);
  assert.deepEqual(sent, [ANSWER]);
});

Deno.test("no roll is answered once the game is left", async () => {
  const { stopwatch, sent, runTo } = start();
  stopwatch.answer(ROLL);
  stopwatch.stop();

  await runTo(700);
  assert.deepEqual(sent, []);
});

Deno.test("a shout that is judged slowly goes before the answer, with its own time", async () => {
  const { stopwatch, sent, runTo } = start();
  const judged = new Promise((resolve) => setTimeout(resolve, 900));
  stopwatch.holdFor(judged.then(() => stopwatch.call(0, 450, {})));
  stopwatch.answer(ROLL);

  await runTo(900);
  assert.deepEqual(sent, [{ type: "call", seat: 0, ms: { 1: 350 } }, ANSWER]);
});

Deno.test("a sound that is never judged holds the answer for two seconds", async () => {
  const { stopwatch, sent, runTo } = start();
  stopwatch.holdFor(new Promise(() => {}));
  stopwatch.answer(ROLL);

  await runTo(2600);
  assert.deepEqual(sent, []);

  await runTo(2600 + FRAME_MS);
  assert.deepEqual(sent, [ANSWER]);
});

Deno.test("a press keeps its own time, unless that cannot be right", () => {
  performance.now = () => 60_000;
  const times = [59_950, 0, -5, 20_000, 1.7e12].map((timeStamp) => timeOf({ timeStamp }));

  assert.deepEqual(times, [59_950, 60_000, 60_000, 60_000, 60_000]);
});
