/** Opens the microphone, and reports each sharp sound on the clock of `event.timeStamp`. */

import { isSpeaking, lastSaid } from "../ui/speech.ts";
import { t } from "../words/words.ts";
import type { Finding } from "./detector.ts";
import worklet from "./onset.ts?worklet";

/** No sound is reported later than this after the start that it is given. */
export const DETECT_MS = 120;

/** A wireless speaker is still sounding for this long after the browser has finished speaking. */
const SPEECH_LAG_MS = 300;

/** 16 kHz mono. */
export type Clip = Int16Array<ArrayBuffer>;

interface Listeners {
  /** Both are from 0 to 1. */
  onLevel(level: number, threshold: number): void;
  /** The clip comes at most 1.2 s after the start, and is empty if closing cuts it short. */
  onSound(start: number, clip: Promise<Clip>): void;
  /** It was unplugged, or taken by a phone call or another program. */
  onStop(): void;
}

/**
 * Call this from a press, since a browser starts no audio before one. It gives the way to close the
 * microphone, or fails with a sentence to show to the player.
 */
export async function openMicrophone({ onLevel, onSound, onStop }: Listeners) {
  const stream = await askForMicrophone();
  const [track] = stream.getAudioTracks();
  const { latency = 0 } = track.getSettings() as { latency?: number };

  const context = new AudioContext();
  const release = () => {
    track.stop();
    context.close();
  };

  const onset = await startDetector(context, stream).catch((cause) => {
    release();
    throw new Error(t("This page could not start listening. Try again."), { cause });
  });

  let deliver = (_: Clip) => {};
  let spokeAt = -Infinity;

  const tellOfSpeech = () => {
    if (isSpeaking()) spokeAt = performance.now();
    onset.port.postMessage(performance.now() - spokeAt < SPEECH_LAG_MS);
  };
  const ignoreSpeech = lastSaid.subscribe(tellOfSpeech);

  onset.port.onmessage = ({ data }: MessageEvent<Finding & { at: number }>) => {
    tellOfSpeech();
    if (data.kind === "level") onLevel(data.level, data.threshold);
    if (data.kind === "clip") deliver(data.samples);

    if (data.kind === "start") {
      const age = data.age + (context.currentTime - data.at + latency) * 1000;
      const clip = new Promise<Clip>((resolve) => {
        deliver = resolve;
      });

      // Roll-call answers rely on the bound, so a slow device's sound is dated late instead.
      onSound(performance.now() - Math.min(age, DETECT_MS), clip);
    }
  };

  track.onended = track.onmute = onset.onprocessorerror = onStop;
  context.onstatechange = () => context.state === "running" || onStop();

  return () => {
    track.onended = track.onmute = context.onstatechange = onset.port.onmessage = null;
    ignoreSpeech();
    deliver(new Int16Array());
    release();
  };
}

async function startDetector(context: AudioContext, stream: MediaStream) {
  await context.audioWorklet.addModule(new URL(worklet, import.meta.url));
  const onset = new AudioWorkletNode(context, "onset", { numberOfOutputs: 0 });
  context.createMediaStreamSource(stream).connect(onset);

  return onset;
}

async function askForMicrophone() {
  if (!isSecureContext) {
    throw new Error(
      t("The microphone works only at an https address, or on the computer running Snap."),
    );
  }

  // Gain control and noise suppression would blur the start of a shout.
  const audio = { autoGainControl: false, noiseSuppression: false, echoCancellation: true };

  return navigator.mediaDevices.getUserMedia({ audio }).catch((cause) => {
    throw new Error(whyNot(cause), { cause });
  });
}

function whyNot({ name }: Error) {
  switch (name) {
    case "NotAllowedError":
      return t("This page may not use the microphone. Allow it in the browser, and try again.");
    case "NotFoundError":
      return t("This device has no microphone.");
    default:
      return t("The microphone would not start. Another program may be using it.");
  }
}
