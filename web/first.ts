/** Runs from within index.html, so its sentence is in the right language even if nothing else comes. */

import { languageFor, markPage } from "./words/languages.ts";

/** By language, the words of each element of that sentence. */
declare const UNSTARTED: Record<string, string[]>;

const language = languageFor([chosen(), ...navigator.languages]);
markPage(language);

if (language.file) {
  document.querySelectorAll(".unstarted *").forEach((element, at) => {
    element.textContent = UNSTARTED[language.code][at];
  });

  const styles = document.querySelector("link[as=style]") as HTMLLinkElement;
  const href = new URL(language.file, styles.href).href;
  const preload = { rel: "preload", as: "fetch", crossOrigin: "", href };
  document.head.append(Object.assign(document.createElement("link"), preload));
}

/** In the store, whose own code is too large to put here. */
function chosen() {
  try {
    return String(JSON.parse(localStorage["snap3:settings"]).language);
  } catch {
    return "";
  }
}
