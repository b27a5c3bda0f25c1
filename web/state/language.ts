/** This device's language: the one chosen, or else the browser's. Only that one is fetched. */

import { computed, signal } from "@preact/signals";
import { ENGLISH, type Language, languageFor, markPage } from "../words/languages.ts";
import { catalogue, IN_ENGLISH, t } from "../words/words.ts";
import { notify } from "./notice.ts";
import { choose, settings } from "./store.ts";

const browsers = signal(navigator.languages);
const wanted = computed(() => languageFor([settings.value.language, ...browsers.value]));

/** The one that the page is in, which follows once its catalogue has come. */
export const language = signal(ENGLISH);

/** Settles once the page can be drawn in it. Another tab or a backup may change it later. */
export function followLanguage() {
  settings.sync();
  addEventListener("languagechange", () => (browsers.value = navigator.languages));
  return new Promise((resolve) => wanted.subscribe((it) => turnTo(it).then(resolve)));
}

export function chooseLanguage(chosen: Language) {
  const hasFailed = chosen === wanted.value && chosen !== language.value;
  choose({ language: chosen.code });
  if (hasFailed) turnTo(chosen);
}

async function turnTo(next: Language) {
  const words = await wordsOf(next).catch(() => undefined);
  if (next !== wanted.value) return;

  if (words) [catalogue.value, language.value] = [words, next];
  else notify(t("That language did not load. Check that you are online."));

  markPage(language.value);
  document.title = t("Snap");
}

async function wordsOf({ file }: Language) {
  return file ? (await fetch(new URL(file, import.meta.url))).json() : IN_ENGLISH;
}
