/** Runs the page's detector on 32-bit samples from stdin, and prints each sound as a JSON line. */

import { readFileSync } from "node:fs";
import { Detector } from "../src/playsnap/web/voice/detector.js";

const BLOCK = 128; // What a browser hands to a worklet at a time.
const rate = Number(process.argv[2]);
const samples = new Float32Array(new Uint8Array(readFileSync(0)).buffer);

let heard = 0;
let start = 0;

const detector = new Detector(rate, (finding) => {
  if (finding.kind === "start") start = heard / rate - finding.age / 1000;

  if (finding.kind === "clip") {
    const clip = Buffer.from(finding.samples.buffer).toString("base64");
    console.log(JSON.stringify({ start, clip }));
  }
});

for (; heard < samples.length; heard += BLOCK) {
  detector.hear(samples.subarray(heard, heard + BLOCK));
}
