/** Opens the microphone, and reports each sharp sound on the clock of `event.timeStamp`. */

/** @import { Finding } from "./detector.js" */

/** No sound is reported later than this after the start that it is given. */
export const DETECT_MS = 120;

/** @type {Record<string, string>} */
const REFUSALS = {
  NotAllowedError: "This page may not use the microphone. Allow it in the browser, and try again.",
  NotFoundError: "This device has no microphone.",
};

/**
 * Call this from a press, since a browser starts no audio before one.
 * @param {object} listeners
 * @param {(level: number, threshold: number) => void} listeners.onLevel Both are from 0 to 1.
 * @param {(start: number, clip: Promise<Int16Array>) => void} listeners.onSound The clip is
 *   16 kHz mono. It comes at most 1.2 s after the start, and is empty if `close` cuts it short.
 * @returns {Promise<{ close(): void }>} Rejects with a sentence to show to the player.
 */
export async function openMicrophone({ onLevel, onSound }) {
  const stream = await askForMicrophone();
  const [track] = stream.getAudioTracks();
  const { latency = 0 } = /** @type {{ latency?: number }} */ (track.getSettings());

  const context = new AudioContext();
  const release = () => {
    track.stop();
    context.close();
  };

  const onset = await startDetector(context, stream).catch((cause) => {
    release();
    throw new Error("This page could not start listening. Try again.", { cause });
  });

  /** @type {(samples: Int16Array) => void} */
  let deliver = () => {};

  /** @param {MessageEvent<Finding & { at: number }>} message */
  onset.port.onmessage = ({ data }) => {
    if (data.kind === "level") onLevel(data.level, data.threshold);
    if (data.kind === "clip") deliver(data.samples);

    if (data.kind === "start") {
      const age = data.age + (context.currentTime - data.at + latency) * 1000;
      const clip = new Promise((resolve) => {
        deliver = resolve;
      });

      // Roll-call answers rely on the bound, so a slow device's sound is dated late instead.
      onSound(performance.now() - Math.min(age, DETECT_MS), clip);
    }
  };

  return {
    close() {
      onset.port.onmessage = null;
      deliver(new Int16Array());
      release();
    },
  };
}

/**
 * @param {AudioContext} context
 * @param {MediaStream} stream
 */
async function startDetector(context, stream) {
  await context.audioWorklet.addModule(new URL("onset.js", import.meta.url));
  const onset = new AudioWorkletNode(context, "onset", { numberOfOutputs: 0 });
  context.createMediaStreamSource(stream).connect(onset);

  return onset;
}

async function askForMicrophone() {
  if (!isSecureContext) {
    throw new Error(
      "The microphone works only at an https address, or on the computer running Snap.",
    );
  }

  // Gain control and noise suppression would blur the start of a shout.
  const audio = { autoGainControl: false, noiseSuppression: false, echoCancellation: true };

  return navigator.mediaDevices.getUserMedia({ audio }).catch((cause) => {
    const busy = "The microphone would not start. Another program may be using it.";
    throw new Error(REFUSALS[cause.name] ?? busy, { cause });
  });
}
