import assert from "node:assert/strict";
import { batch, signal } from "@preact/signals";
import type { Presses } from "../../web/buttons/presses.ts";
import type { Roll, View } from "../../web/net/types.ts";
import { followInFrames } from "../../web/stage/frames.ts";
import { roll, view } from "../../web/state/table.ts";

/** A stage that has drawn showing 1 and answered a roll. `frame` gives what was done since. */
function start() {
  const done: string[] = [];
  let waiting: FrameRequestCallback[] = [];
  globalThis.requestAnimationFrame = (draw) => waiting.push(draw);
  globalThis.cancelAnimationFrame = () => {};

  const frame = (time: number) => {
    const due = waiting;
    waiting = [];
    for (const draw of due) draw(time);
    return done.splice(0);
  };

  const hear = (showing: number, event = "flip") =>
    batch(() => {
      [view.value, roll.value] = [{ showing, event } as View, undefined];
    });

  hear(1);
  roll.value = { number: 1 } as Roll;

  const faces = signal<View | undefined>(undefined);
  faces.subscribe((now) => done.push(`faces ${now?.showing}`));

  const stopwatch = {
    stamp: (now: View, at: number) => done.push(`stamp ${now.showing} at ${at}`),
  };
  const stop = followInFrames({ faces, stopwatch } as unknown as Presses, {
    uncover() {},
    miss() {},
    show: (now) => done.push(`the rest of ${now.showing}`),
    answer: ({ number }) => done.push(`answer ${number}`),
  });

  frame(0);
  return { done, frame, hear, stop };
}

Deno.test("a plain flip is laid at once, and has the frame that is stamped to itself", () => {
  const { done, frame, hear, stop } = start();
  hear(2);
  roll.value = { number: 2 } as Roll;

  assert.deepEqual(done.splice(0), ["faces 2"]);
  assert.deepEqual(frame(16), ["stamp 2 at 16"]);
  assert.deepEqual(frame(32).slice(-2), ["the rest of 2", "answer 2"]);
  stop();
});

Deno.test("of views that come within one frame only the last is drawn, whole, and stamped", () => {
  const { done, frame, hear, stop } = start();
  hear(2, "race");
  hear(3);

  assert.deepEqual(done, []);
  assert.deepEqual(frame(16).sort(), ["faces 3", "stamp 3 at 16", "the rest of 3"]);
  stop();
});
