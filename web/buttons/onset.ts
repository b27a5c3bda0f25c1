/** The AudioWorklet that runs the detector, and puts each start on the audio clock. */

import { Detector } from "./detector.ts";

// TypeScript's libraries do not describe a worklet's globals.
declare const sampleRate: number;
declare const currentTime: number;
declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

class Onset extends AudioWorkletProcessor {
  #detector = new Detector(sampleRate, (finding) =>
    this.port.postMessage({ ...finding, at: currentTime }),
  );

  constructor() {
    super();
    this.port.onmessage = ({ data }) => {
      this.#detector.isSpeaking = data;
    };
  }

  process([[samples]]: Float32Array[][]) {
    if (samples) this.#detector.hear(samples);
    return true;
  }
}

registerProcessor("onset", Onset);
