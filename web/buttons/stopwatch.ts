/** Times calls on this device's own clock, and answers the roll. See docs/fair-races.md. */

import { catalogue } from "../net/backend.ts";
import type { Answer, Press, Roll, View } from "../net/types.ts";

export type Aim = Pick<Press, "say" | "slap" | "animal" | "noise">;

export const FRAME_MS = 16;
const LONGEST_JUDGING_MS = 2000;
const LONGEST_QUEUE_MS = 10_000;

/**
 * When a press began. WebKit takes that from a second clock, which can part from the page's, and
 * gives 0 for anything before the page opened. A time that cannot be right becomes now.
 */
export function timeOf({ timeStamp }: { timeStamp: number }) {
  const now = performance.now();
  return timeStamp > Math.max(0, now - LONGEST_QUEUE_MS) ? Math.min(timeStamp, now) : now;
}

/** Each game has its own, since rolls are numbered afresh. */
export class Stopwatch {
  /** How long after it is made a call may still come to light. */
  slackMs = 0;
  /** Makes any call that no event would bring, before a roll is answered. */
  catchUp = () => {};

  /** The frame in which each recent showing appeared. */
  #stamps = new Map<number, number>();
  /** Sounds that may yet turn out to be calls, and pictures on their way. */
  #judging = new Set<Promise<unknown>>();
  #roll?: Roll;

  constructor(private readonly send: (request: Press | Answer) => void) {}

  /** Call this in the frame that draws the view. */
  stamp(view: View, frame: number) {
    if (!this.#stamps.has(view.showing)) this.#stamps.set(view.showing, frame);

    for (const showing of this.#stamps.keys()) {
      // A call that is judged slowly is still timed from what showed when it was made.
      if (showing < view.since - catalogue.showings_kept) this.#stamps.delete(showing);
    }
  }

  /** `at` is when the press or the sound began. */
  call(seat: number, at: number, aim: Aim) {
    const times = [...this.#stamps]
      .filter(([, stamp]) => stamp <= at)
      .slice(-catalogue.showings_kept)
      .map(([showing, stamp]) => [showing, Math.round(at - stamp)]);

    if (times.length) this.send({ type: "call", seat, ms: Object.fromEntries(times), ...aim });
  }

  /** Holds every answer back, so that judging a sound or fetching a picture costs nobody a race. */
  holdFor(judgement: Promise<unknown>) {
    this.#judging.add(judgement);
    judgement.finally(() => this.#judging.delete(judgement));
  }

  /** The point on this device's clock up to which a roll asks for calls. */
  dueAt(roll: Roll) {
    const [, stamp = 0] = [...this.#stamps].find(([showing]) => showing >= roll.since) ?? [];
    return stamp + roll.ms;
  }

  async answer(roll: Roll) {
    this.#roll = roll;
    await wait(this.dueAt(roll) + this.slackMs - performance.now());

    // Input that is already waiting goes first. To ask for a frame would make the card miss one.
    await wait(FRAME_MS);
    await Promise.race([Promise.allSettled(this.#judging), wait(LONGEST_JUDGING_MS)]);

    this.catchUp();
    if (this.#roll === roll) this.send({ type: "answer", roll: roll.number });
  }

  stop() {
    this.#roll = undefined;
  }
}

function wait(ms: number) {
  return new Promise((resolve) => setTimeout(resolve, Math.ceil(ms)));
}
