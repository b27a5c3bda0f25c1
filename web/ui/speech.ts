/** Speaking, with a voice on the device. Some browsers have no speech at all. */

import { signal } from "@preact/signals";
import { settings } from "../state/store.ts";
import { speaksCards } from "../state/table.ts";
import { catalogue, t } from "../words/words.ts";

/** With no language, it is in the page's own. */
export interface Phrase {
  words: string;
  language?: string;
}

/** What the device was last asked to say. */
export const lastSaid = signal<Phrase[]>([]);

const voiceChanges = signal(0);
/** A browser may drop speech with no sign, so it is trusted only once it has spoken. */
let hasSpoken = false;

/** Call this from each press. iOS drops all speech until some is asked for during one. */
export function allowSpeech() {
  if (speaksCards() && !hasSpoken && !isSpeaking()) speak({ words: "" });
}

/** Says something aloud, in place of whatever was being said. Gives whether it will be heard. */
export function speak(...phrases: Phrase[]) {
  // In another language's voice a word would be taught wrongly.
  if (!phrases.every(({ language }) => hasVoice(language))) return false;

  speechSynthesis.cancel();

  for (const { words, language } of phrases) {
    const voice = localVoice(language);
    const rate = settings.value.speechRate * (language ? 1 : 1.4);
    const utterance = new SpeechSynthesisUtterance(words);

    Object.assign(utterance, { voice, lang: voice?.lang, rate });
    utterance.onstart = utterance.onend = () => {
      hasSpoken = true;
    };
    speechSynthesis.speak(utterance);
  }

  lastSaid.value = phrases;
  return hasSpoken;
}

/** Says a line for a child who cannot read it, unless the sound is off. Gives a way to stop. */
export function narrate(words: string, language = catalogue.peek().language) {
  const { sound, spoken } = settings.value;
  if (sound || spoken) speak({ words, language });
  return () => globalThis.speechSynthesis?.cancel();
}

export function isSpeaking() {
  return Boolean(globalThis.speechSynthesis?.speaking);
}

export function hasVoice(language?: string) {
  return Boolean(localVoice(language));
}

export function noVoice(language?: string) {
  return language
    ? t(
        "This device has no voice for this deck’s language, so spoken cards go only to a screen reader.",
      )
    : t("This device has no voice for this language, so spoken cards go only to a screen reader.");
}

/** A browser may find its voices only some time after it is first asked for them. */
export function watchVoices() {
  globalThis.speechSynthesis?.addEventListener("voiceschanged", () => voiceChanges.value++);
  if (settings.value.spoken) localVoice();
}

/** Some browsers' voices are a service on the internet, and nothing may go to one. */
function localVoice(language?: string) {
  voiceChanges.value; // so that whatever shows the answer is drawn again
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const local = voices.filter(({ localService }) => localService);

  return bestVoice(local, language || catalogue.value.language, globalThis.navigator.languages);
}

/** With no region named, the listener's own is preferred, and then the language's usual one. */
export function bestVoice<Voice extends { lang: string; default?: boolean }>(
  voices: Voice[],
  language: string,
  listeners: readonly string[] = [],
) {
  const wanted = localeOf(language);
  const regions = [wanted, ...listeners.map(localeOf), wanted.maximize()]
    .filter((each) => tongueOf(each) === tongueOf(wanted) && each.region)
    .map((each) => each.region);

  const rank = (voice: Voice) => {
    const place = regions.indexOf(localeOf(voice.lang).region);
    return (place < 0 ? regions.length : place) - (voice.default ? 0.5 : 0);
  };

  return voices
    .filter(({ lang }) => tongueOf(localeOf(lang)) === tongueOf(wanted))
    .sort((one, other) => rank(one) - rank(other))[0] as Voice | undefined;
}

/** Android writes "zh_CN_#Hans". Only a tag's language, script and region are taken. */
function localeOf(tag: string) {
  const sound = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?\b/i.exec(tag.replaceAll("_", "-"));
  return new Intl.Locale(sound?.[0] ?? "und");
}

/** Voices call Cantonese "zh-HK", which no learner of Mandarin would understand. */
function tongueOf({ language, region }: Intl.Locale) {
  return language === "zh" && (region === "HK" || region === "MO") ? "yue" : language;
}
