/** The AudioWorklet that runs the detector, and puts each start on the audio clock. */

import { Detector } from "./detector.js";

// TypeScript's libraries do not describe a worklet's globals.
const scope = /** @type {any} */ (globalThis);

class Onset extends scope.AudioWorkletProcessor {
  #detector = new Detector(scope.sampleRate, (finding) =>
    this.port.postMessage({ ...finding, at: scope.currentTime }),
  );

  /** @param {Float32Array[][]} inputs */
  process([[samples]]) {
    if (samples) this.#detector.hear(samples);
    return true;
  }
}

scope.registerProcessor("onset", Onset);
