/** The game's sounds, all synthesised. */

import { prefs } from "../client/prefs.js";

/** Each is a wave, the seconds that a note lasts, and notes in semitones from concert A. */
const TUNES = /** @type {const} */ ({
  deal: ["triangle", 0.07, [-9, -5, -2, -9, -5, -2, 3]],
  flip: ["triangle", 0.05, [-7]],
  beat: ["sine", 0.08, [7]],
  call: ["square", 0.05, [3]],
  snap: ["triangle", 0.09, [3, 7, 10, 15]],
  tie: ["triangle", 0.13, [5, 5]],
  oops: ["sawtooth", 0.16, [-14, -19]],
  win: ["triangle", 0.14, [3, 7, 10, 15, 10, 15, 19, 22]],
  end: ["sine", 0.2, [-2, 3]],
});

/** A speaker and a room go on sounding for a moment after the last note. */
const ECHO_MS = 120;

/** @type {AudioContext | undefined} */
let context;
let sounding = { from: 0, until: 0 };
let quietInRaces = false;

/** Call this from each press. A browser starts no audio before one, and iOS stops it for a call. */
export function allowSound() {
  context ??= new AudioContext();
  // With no speaker it fails, and the game is none the worse.
  context.resume().catch(() => {});
}

/** @param {keyof typeof TUNES} name */
export function play(name) {
  if (!prefs.sound || context?.state !== "running") return;
  if (quietInRaces && ["flip", "beat", "call"].includes(name)) return;

  const [type, length, notes] = TUNES[name];

  for (const [place, note] of notes.entries()) {
    const start = context.currentTime + place * length;
    const tone = new OscillatorNode(context, { type, frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(context);

    volume.gain.setValueAtTime(type === "square" || type === "sawtooth" ? 0.07 : 0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length * 2);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length * 2);
  }

  const from = performance.now();
  sounding = { from, until: from + (notes.length + 1) * length * 1000 + ECHO_MS };
}

/**
 * While a microphone listens, the cards are flipped in silence, so as to cover no shout.
 * @param {boolean} listening
 */
export function hushRaces(listening) {
  quietInRaces = listening;
}

/** @param {number} at When a sound began, on the page's clock. */
export function isOurOwn(at) {
  return sounding.from - ECHO_MS <= at && at <= sounding.until;
}
