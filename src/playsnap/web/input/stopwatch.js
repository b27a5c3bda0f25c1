/** Times calls on this device's own clock, and answers the roll. See docs/fair-races.md. */

import { catalogue } from "../client/backend.js";

/** @import { Send } from "../client/backend.js" */
/** @import { Aim } from "../client/table.js" */
/** @import { Roll, View } from "../client/types.js" */

const LONGEST_JUDGING_MS = 2000;
const LONGEST_QUEUE_MS = 10_000;

/**
 * When a press began. WebKit takes that from a second clock, which can part from the page's, and
 * gives 0 for anything before the page opened. A time that cannot be right becomes now.
 * @param {Event} event
 */
export function timeOf({ timeStamp }) {
  const now = performance.now();
  return timeStamp > Math.max(0, now - LONGEST_QUEUE_MS) ? Math.min(timeStamp, now) : now;
}

export class Stopwatch {
  /** @type {Map<number, number>} The frame in which each recent showing appeared. */
  #stamps = new Map();
  /** @type {Set<Promise<unknown>>} Sounds that may yet turn out to be calls. */
  #judging = new Set();
  /** @type {Roll | undefined} */
  #roll;
  #send;
  #slackMs;

  /**
   * @param {Send} send
   * @param {() => number} slackMs How long after it is made a call may still come to light.
   * @param {AbortSignal} gameOver Rolls are numbered afresh in each game.
   */
  constructor(send, slackMs, gameOver) {
    this.#send = send;
    this.#slackMs = slackMs;

    gameOver.addEventListener("abort", () => {
      this.#roll = undefined;
    });
  }

  /**
   * Call this in the frame that draws the view.
   * @param {View} view
   * @param {number} frame
   */
  stamp(view, frame) {
    if (!this.#stamps.has(view.showing)) this.#stamps.set(view.showing, frame);

    for (const showing of this.#stamps.keys()) {
      // A call that is judged slowly is still timed from what showed when it was made.
      if (showing < view.since - catalogue.showings_kept) this.#stamps.delete(showing);
    }
  }

  /**
   * @param {number} seat
   * @param {number} at When the press or the sound began.
   * @param {Aim} aim
   */
  call(seat, at, aim) {
    const times = [...this.#stamps]
      .filter(([, stamp]) => stamp <= at)
      .slice(-catalogue.showings_kept)
      .map(([showing, stamp]) => [showing, Math.round(at - stamp)]);

    if (times.length) this.#send({ type: "call", seat, ms: Object.fromEntries(times), ...aim });
  }

  /**
   * Holds every answer back until a sound is judged, so that judging costs the shouter nothing.
   * @param {Promise<unknown>} judgement
   */
  holdFor(judgement) {
    this.#judging.add(judgement);
    judgement.finally(() => this.#judging.delete(judgement));
  }

  /**
   * The point on this device's clock up to which a roll asks for calls.
   * @param {Roll} roll
   */
  dueAt(roll) {
    const [, stamp = 0] = [...this.#stamps].find(([showing]) => showing >= roll.since) ?? [];
    return stamp + roll.ms;
  }

  /** @param {Roll} roll */
  async answer(roll) {
    this.#roll = roll;
    await wait(this.dueAt(roll) + this.#slackMs() - performance.now());

    // A frame late, so that input which is already waiting goes first.
    await new Promise(requestAnimationFrame);
    await Promise.race([Promise.allSettled(this.#judging), wait(LONGEST_JUDGING_MS)]);

    if (this.#roll === roll) this.#send({ type: "answer", roll: roll.number });
  }
}

/** @param {number} ms */
function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, Math.ceil(ms)));
}
