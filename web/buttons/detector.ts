/** Finds sharp sounds in a stream of samples. It knows no browser, so it also runs under Deno. */

const RATE = 16000;
const FRAME_MS = 10;
const FRAME_SAMPLES = (RATE * FRAME_MS) / 1000;

// Lengths, in frames.
const ROOM = 200; // The room's level is the median of this many.
const SETTLE = 30; // The room must be heard before anything can stand out from it.
const SUSTAIN = 3; // A click is shorter than this.
const LOOK_BACK = 8; // How far back a sound's start is sought.
const LEAD_IN = 20; // Keeps a soft first consonant.
const GAP = 30; // A longer pause than the one in "Snap Pool" ends a sound.
const LONGEST = 120;
const METER = 5;
const OWN_VOICE = 600; // The level of the device's own voice is judged from this many,
const LEARN = 120; // and from no fewer than this.

// Levels, in decibels.
const OVER_ROOM = 12; // The threshold, unless the room is very quiet.
const EDGE = -8; // A sound starts and ends this far from the threshold.
const OVER_OWN_VOICE = 12; // Measured from the level that nine tenths of its frames are under.
const SILENCE = -100; // Digital silence has no level at all.
const METER_RANGE = 60;

// The bands hear the hiss of an "s", vowels, and the hum of a soft voice. None hears rumble.
const BANDS = [
  { lag: 1, lowestThreshold: -42 },
  { lag: 8, lowestThreshold: -32 },
  { lag: 20, lowestThreshold: -24 },
];

/** A start's `age` is how many milliseconds ago the sound began. */
export type Finding =
  | { kind: "level"; level: number; threshold: number }
  | { kind: "start"; age: number }
  | { kind: "clip"; samples: Int16Array<ArrayBuffer> };

export class Detector {
  /** While the device speaks, only what is well over its voice is a sound. */
  isSpeaking = false;

  #frames: { samples: number[]; levels: number[]; excess: number }[] = [];
  #ownVoice: number[] = [];
  #samples: number[] = [];
  #phase = 0;
  #sum = 0;
  #summed = 0;
  #clock = 0;
  #loudFor = 0;
  #quietFor = 0;
  /** The frame in which the present sound began. */
  #start: number | null = null;

  /** `rate` is the input's samples a second. */
  constructor(
    private readonly rate: number,
    private readonly report: (finding: Finding) => void,
  ) {}

  /** Averages the input down to 16 kHz, and takes it a frame at a time. */
  hear(input: Float32Array) {
    for (const sample of input) {
      this.#sum += sample;
      this.#summed += 1;
      this.#phase += RATE;
      if (this.#phase < this.rate) continue;

      const mean = Math.max(-1, Math.min(1, this.#sum / this.#summed));
      this.#sum = this.#summed = 0;

      for (; this.#phase >= this.rate; this.#phase -= this.rate) {
        if (this.#samples.push(mean) === FRAME_SAMPLES) this.#take(this.#samples.splice(0));
      }
    }
  }

  #take(samples: number[]) {
    const levels = BANDS.map(({ lag }) => loudness(samples, lag));
    const overRoom = Math.max(...levels.map((level, band) => level - this.#threshold(band)));
    const excess = Math.min(overRoom, this.#overOwnVoice(Math.max(...levels)));
    if (this.#frames.push({ samples, levels, excess }) > ROOM) this.#frames.shift();

    this.#clock += 1;
    this.#loudFor = excess > 0 ? this.#loudFor + 1 : 0;
    this.#quietFor = excess > EDGE ? 0 : this.#quietFor + 1;

    if (this.#clock % METER === 0) {
      const peak = Math.max(...this.#frames.slice(-METER).map((frame) => frame.excess));
      this.report({ kind: "level", level: metered(peak), threshold: metered(0) });
    }

    if (this.#start !== null) {
      this.#follow(this.#clock - this.#start);
    } else if (this.#loudFor === SUSTAIN && this.#clock > SETTLE) {
      const lastQuiet = this.#frames.findLastIndex((frame) => frame.excess <= EDGE);
      const rise = this.#frames.length - 1 - lastQuiet;
      this.#start = this.#clock - Math.min(rise, LOOK_BACK);
      this.report({ kind: "start", age: (this.#clock - this.#start) * FRAME_MS });
    }
  }

  #threshold(band: number) {
    const levels = Float32Array.from(this.#frames, (frame) => frame.levels[band]).sort();
    const room = levels[levels.length >> 1] ?? 0;

    return Math.max(BANDS[band].lowestThreshold, room + OVER_ROOM);
  }

  #overOwnVoice(level: number) {
    if (!this.isSpeaking) return Infinity;

    if (this.#ownVoice.push(level) > OWN_VOICE) this.#ownVoice.shift();
    if (this.#ownVoice.length < LEARN) return -Infinity;

    const levels = Float32Array.from(this.#ownVoice).sort();
    return level - Math.max(levels[Math.floor(levels.length * 0.9)], SILENCE) - OVER_OWN_VOICE;
  }

  /** Cuts the clip once. A sound that outlasts it must still end before another can start. */
  #follow(length: number) {
    const ended = this.#quietFor >= GAP;

    if (length === LONGEST || (ended && length < LONGEST)) {
      const cut = this.#frames.slice(-length - LEAD_IN).flatMap((frame) => frame.samples);
      this.report({ kind: "clip", samples: Int16Array.from(cut, (sample) => sample * 0x7fff) });
    }

    if (ended) this.#start = null;
  }
}

/** The level of the differences between samples `lag` apart, which is a crude band filter. */
function loudness(samples: number[], lag: number) {
  let energy = 0;
  for (let i = lag; i < samples.length; i++) energy += (samples[i] - samples[i - lag]) ** 2;

  return 10 * Math.log10(energy / samples.length);
}

/** `excess` is in decibels over the threshold. */
function metered(excess: number) {
  return Math.max(0, Math.min(1, 0.6 + excess / METER_RANGE));
}
