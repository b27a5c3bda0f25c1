/** Times calls on this device's own clock, and answers the roll. See docs/fair-races.md. */

import { catalogue } from "../client/server.js";

const LONGEST_HOLD_MS = 2000;

export class Stopwatch {
  /** @type {Map<number, number>} The frame in which each recent showing appeared. */
  #stamps = new Map();
  /** @type {Set<Promise<unknown>>} Sounds that may yet turn out to be calls. */
  #judging = new Set();
  /** @type {import("../client/types.js").Roll | undefined} */
  #roll;

  /** How long after it is made a call may still come to light. A microphone needs some. */
  slackMs = () => 0;

  /**
   * @param {import("../client/types.js").Send} send
   * @param {AbortSignal} gameOver Rolls are numbered afresh in each game.
   */
  constructor(send, gameOver) {
    this.send = send;
    gameOver.addEventListener("abort", () => {
      this.#roll = undefined;
    });
  }

  /**
   * Call this in the frame that draws the view.
   * @param {import("../client/types.js").View} view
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
   * @param {import("../client/types.js").Aim} aim
   */
  call(seat, at, aim) {
    const times = [...this.#stamps]
      .filter(([, stamp]) => stamp <= at)
      .slice(-catalogue.showings_kept)
      .map(([showing, stamp]) => [showing, Math.round(at - stamp)]);

    if (times.length) this.send("call", { seat, ms: Object.fromEntries(times), ...aim });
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
   * @param {import("../client/types.js").Roll} roll
   */
  dueAt(roll) {
    const [, stamp = 0] = [...this.#stamps].find(([showing]) => showing >= roll.since) ?? [];
    return stamp + roll.ms;
  }

  /** @param {import("../client/types.js").Roll} roll */
  async answer(roll) {
    this.#roll = roll;
    await wait(this.dueAt(roll) + this.slackMs() - performance.now());

    // A frame late, so that input which is already waiting goes first.
    await new Promise(requestAnimationFrame);
    await Promise.race([Promise.allSettled(this.#judging), wait(LONGEST_HOLD_MS)]);

    if (this.#roll === roll) this.send("answer", { roll: roll.number });
  }
}

/** @param {number} ms */
function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, Math.ceil(ms)));
}
