/** Compiles each catalogue in locales/ twice: what the page says as JSON, and what Python prints. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { type GetTextTranslation, type GetTextTranslations, mo, po } from "gettext-parser";
import type { Language } from "../web/words/languages.ts";
import type { Catalogue } from "../web/words/words.ts";

/** Where the template found a message tells who needs it. Of the names, Python prints these. */
const FOR_PAGE = /^(web|src\/playsnap(?!\/sheet))/m;
const FOR_PYTHON = /^(appbuild|src\/playsnap\/sheet)/m;
const PRINTED = ["deck", "drawn", "first word", "own name"];

const template = read("snap.pot").translations;

export const catalogues = readdirSync("locales")
  .filter((name) => name.endsWith(".po"))
  .sort()
  .map((name) => compile(name.slice(0, -3).replace("_", "-"), read(name)));

function compile(code: string, { headers, translations }: GetTextTranslations) {
  const messages = Object.values(translations).flatMap(Object.values).filter(isDone);

  const page = forPage(
    code,
    headers["Plural-Forms"],
    messages.filter((it) => FOR_PAGE.test(placesOf(it))),
  );
  const json = Buffer.from(JSON.stringify(page));
  const hash = createHash("sha256").update(json).digest("hex").slice(0, 8);
  const language: Language = {
    code,
    name: page.texts["own name|English"] ?? code,
    shout: page.texts["Snap!"] ?? "Snap!",
    file: `words-${code}-${hash}.json`,
  };

  const printed: GetTextTranslations["translations"] = {};
  for (const it of messages.filter(isPrinted)) {
    printed[it.msgctxt ?? ""] ??= {};
    printed[it.msgctxt ?? ""][it.msgid] = it;
  }

  const gettext = mo.compile({ charset: "utf-8", headers, translations: printed });
  return { language, texts: page.texts, json, gettext };
}

function forPage(language: string, pluralForms: string, messages: GetTextTranslation[]) {
  const page: Catalogue = { language, texts: {}, plurals: {} };

  // The page has names for plural forms, where gettext has a formula in C.
  const formFor = new Function("n", `return Number(${pluralForms.match(/plural=([^;]+)/)?.[1]})`);
  const rules = new Intl.PluralRules(language);
  const forms = [...Array(200).keys(), 1e6].map((n) => [rules.select(n), formFor(n)]);

  for (const { msgctxt, msgid, msgid_plural, msgstr } of messages) {
    const isCoded = template[msgctxt ?? ""][msgid].comments?.extracted?.startsWith("Python's");
    const key = msgctxt ? `${msgctxt}|${isCoded ? "" : msgid}` : msgid;

    if (!msgid_plural) page.texts[key] = msgstr[0];
    else page.plurals[key] = Object.fromEntries(forms.map(([name, at]) => [name, msgstr[at]]));
  }
  return page;
}

function isPrinted(message: GetTextTranslation) {
  return FOR_PYTHON.test(placesOf(message)) || PRINTED.includes(message.msgctxt ?? "");
}

/** Until it is, the English shows. */
function isDone({ msgstr, comments }: GetTextTranslation) {
  return msgstr.every(Boolean) && !comments?.flag?.includes("fuzzy");
}

function placesOf({ msgctxt = "", msgid }: GetTextTranslation) {
  return template[msgctxt]?.[msgid]?.comments?.reference?.replaceAll(" ", "\n") ?? "";
}

function read(name: string) {
  return po.parse(readFileSync(`locales/${name}`));
}
