/** The languages that Snap has, and which of them a device should get. */

export interface Language {
  code: string;
  /** Its own name for itself. */
  name: string;
  shout: string;
  /** Its catalogue. */
  file?: string;
}

/** From pagebuild/catalogues.ts. */
declare const TRANSLATED: Language[];

export const ENGLISH: Language = { code: "en", name: "English", shout: "Snap!" };
export const LANGUAGES = [ENGLISH, ...TRANSLATED];

/** The first that Snap has of these tags, such as "pt-BR". */
export function languageFor(tags: readonly string[]) {
  const wanted = tags.flatMap((tag) => [tag, tag.split("-")[0]]).map((tag) => tag.toLowerCase());
  const found = wanted.map((tag) => LANGUAGES.find(({ code }) => code.toLowerCase() === tag));
  return found.find(Boolean) ?? ENGLISH;
}

export function markPage({ code, name }: Language) {
  document.documentElement.lang = code;
  document.documentElement.dir = /[\u0590-\u08ff]/.test(name) ? "rtl" : "ltr";
}
