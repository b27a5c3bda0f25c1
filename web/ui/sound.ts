/** The game's sounds, all synthesised: paper from noise, and a few tunes. */

import { settings } from "../state/store.ts";

/** Times are in seconds. */
interface Sound {
  /** A wave, a note's length, and semitones from A. */
  tune?: [OscillatorType, number, number[]];
  /** How many flicks, the time between them, and their pitch. */
  paper?: [number, number, number];
  /** A hand landing on the table, which is felt too where the device can buzz. */
  thump?: boolean;
}

const SOUNDS = {
  deal: { paper: [22, 0.045, 2600] },
  flip: { paper: [2, 0.035, 1900] },
  beat: { tune: ["sine", 0.08, [7]] },
  call: { thump: true, paper: [1, 0.04, 900] },
  taken: { thump: true, paper: [1, 0.06, 900] },
  snap: { thump: true, tune: ["triangle", 0.09, [3, 7, 10, 15]] },
  streak: { thump: true, tune: ["triangle", 0.07, [3, 7, 10, 7, 10, 15, 10, 15, 19]] },
  close: { thump: true, paper: [2, 0.09, 5200], tune: ["triangle", 0.12, [10, 9, 15]] },
  best: { thump: true, tune: ["sine", 0.07, [15, 19, 22, 27, 22, 27, 31]] },
  tie: { thump: true, tune: ["triangle", 0.13, [5, 5]] },
  oops: { thump: true, tune: ["triangle", 0.16, [-9, -14]] },
  win: { tune: ["triangle", 0.14, [3, 7, 10, 15, 10, 15, 19, 22]] },
  end: { tune: ["sine", 0.2, [-2, 3]] },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;

/** A speaker and a room go on sounding for a moment after the last note. */
const ECHO_MS = 120;
const THUMP_S = 0.14;
const BUZZ_MS = 40;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let sounding = { from: 0, until: 0 };
let quietInRaces = false;

/** Call this from each press. A browser starts no audio before one, and iOS stops it for a call. */
export function allowSound() {
  context ??= new AudioContext();
  // With no speaker it fails, and the game is none the worse.
  context.resume().catch(() => {});
}

export function play(name: SoundName) {
  const audio = context;
  if (!settings.value.sound || audio?.state !== "running") return;
  if (quietInRaces && ["flip", "beat", "call"].includes(name)) return;

  const { tune, paper, thump }: Sound = SOUNDS[name];
  const [type, length, notes] = tune ?? ["sine", 0, []];
  const [flicks, between, pitch] = paper ?? [0, 0, 0];

  for (const [place, note] of notes.entries()) {
    const tone = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (note / 12) });
    strike(tone, tone, 0.25, place * length, length * 2);
  }

  for (let flick = 0; flick < flicks; flick++) {
    const hiss = new AudioBufferSourceNode(audio, { buffer: noiseFor(audio) });
    const frequency = pitch * (0.8 + 0.4 * Math.random());
    const band = hiss.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }));
    strike(hiss, band, 0.7, flick * between, 0.07);
  }

  if (thump) {
    const drum = new OscillatorNode(audio, { frequency: 220 });
    drum.frequency.setTargetAtTime(55, audio.currentTime, THUMP_S / 4);
    strike(drum, drum, 0.8, 0, THUMP_S);
    if ("vibrate" in navigator) navigator.vibrate(BUZZ_MS);
  }

  const from = performance.now();
  const seconds = Math.max((notes.length + 1) * length, (flicks + 2) * between, THUMP_S);
  sounding = { from, until: from + seconds * 1000 + ECHO_MS };
}

/** Sounds a source suddenly, and lets it die away. */
function strike(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  loudness: number,
  after: number,
  length: number,
) {
  const { context } = source;
  const start = context.currentTime + after;
  const volume = new GainNode(context);

  volume.gain.setValueAtTime(loudness, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

function noiseFor(audio: AudioContext) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
    noise.copyToChannel(
      new Float32Array(noise.length).map(() => Math.random() * 2 - 1),
      0,
    );
  }

  return noise;
}

/** While a microphone listens, the cards are flipped in silence, so as to cover no shout. */
export function hushRaces(listening: boolean) {
  quietInRaces = listening;
}

/** `at` is when a sound began, on the page's clock. */
export function isOurOwn(at: number) {
  return sounding.from - ECHO_MS <= at && at <= sounding.until;
}
