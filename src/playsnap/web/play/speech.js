/** Speaking, with a voice on the device. Some browsers have no speech at all. */

import { prefs } from "../client/prefs.js";

export const NO_VOICE =
  "This device has no English voice of its own, so spoken cards go only to a screen reader.";

/** A browser may drop speech with no sign, so it is trusted only once it has spoken. */
let hasSpoken = false;

/** Call this from each press. iOS drops all speech until some is asked for during one. */
export function allowSpeech() {
  if (prefs.spoken && !hasSpoken && !isSpeaking()) speak("");
}

/**
 * Says something aloud, in place of whatever was being said.
 * @param {string} words
 * @returns {boolean} Whether it will be heard.
 */
export function speak(words) {
  const voice = localVoice();
  if (!voice) return false;

  const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, rate: 1.4 });
  utterance.onstart = utterance.onend = () => {
    hasSpoken = true;
  };

  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  return hasSpoken;
}

export function isSpeaking() {
  return Boolean(globalThis.speechSynthesis?.speaking);
}

export function hasVoice() {
  return Boolean(localVoice());
}

/**
 * A browser may find its voices only some time after it is first asked for them.
 * @param {() => void} listener
 */
export function watchVoices(listener) {
  globalThis.speechSynthesis?.addEventListener("voiceschanged", listener);
  if (prefs.spoken) localVoice();
}

/** Some browsers' voices are a service on the internet, and nothing may go to one. */
function localVoice() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.startsWith("en"));
}
