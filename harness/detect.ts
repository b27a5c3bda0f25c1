/**
 * detect.ts RATE SPANS: runs the page's detector on 32-bit samples from stdin, and prints each sound
 * as a JSON line. The device is speaking during each span, of [from, until] in seconds.
 */

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { Detector } from "../web/buttons/detector.ts";

const BLOCK = 128; // What a browser hands to a worklet at a time.
const rate = Number(Deno.args[0]);
const spans: number[][] = JSON.parse(Deno.args[1]);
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
  detector.isSpeaking = spans.some(([from, until]) => from * rate <= heard && heard < until * rate);
  detector.hear(samples.subarray(heard, heard + BLOCK));
}
