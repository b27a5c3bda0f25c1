/** Speaking, with a voice on the device. Some browsers have no speech at all. */

import { prefs } from "../client/prefs.js";

/** @typedef {{ words: string, language?: string }} Phrase With no language, it is English. */

export const NO_VOICE = noVoice();

/** A browser may drop speech with no sign, so it is trusted only once it has spoken. */
let hasSpoken = false;

/** Call this from each press. iOS drops all speech until some is asked for during one. */
export function allowSpeech() {
  if (prefs.spoken && !hasSpoken && !isSpeaking()) speak({ words: "" });
}

/**
 * Says something aloud, in place of whatever was being said.
 * @param {Phrase[]} phrases
 * @returns {boolean} Whether it will be heard.
 */
export function speak(...phrases) {
  // In another language's voice a word would be taught wrongly.
  if (!phrases.every(({ language }) => hasVoice(language))) return false;

  speechSynthesis.cancel();

  for (const { words, language } of phrases) {
    const voice = localVoice(language);
    const utterance = new SpeechSynthesisUtterance(words);

    Object.assign(utterance, { voice, lang: voice?.lang, rate: language ? 1 : 1.4 });
    utterance.onstart = utterance.onend = () => {
      hasSpoken = true;
    };
    speechSynthesis.speak(utterance);
  }

  return hasSpoken;
}

export function isSpeaking() {
  return Boolean(globalThis.speechSynthesis?.speaking);
}

/** @param {string} [language] */
export function hasVoice(language) {
  return Boolean(localVoice(language));
}

/** @param {string} [language] */
export function noVoice(language) {
  const which = language ? "voice for this deck’s language" : "English voice of its own";
  return `This device has no ${which}, so spoken cards go only to a screen reader.`;
}

/**
 * A browser may find its voices only some time after it is first asked for them.
 * @param {() => void} listener
 */
export function watchVoices(listener) {
  globalThis.speechSynthesis?.addEventListener("voiceschanged", listener);
  if (prefs.spoken) localVoice();
}

/**
 * Some browsers' voices are a service on the internet, and nothing may go to one.
 * @param {string} [language]
 */
function localVoice(language) {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const [wanted] = (language || "en").toLowerCase().split("-");

  return voices.find(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === wanted);
}
