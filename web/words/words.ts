/**
 * Everything that a player reads or hears goes through here, as whole sentences with named blanks.
 * `scripts/words` gathers the English from the source, so `t` and `tn` are given only literals.
 */

import { signal } from "@preact/signals";

export interface Catalogue {
  language: string;
  /** By the English. Python's sentences are under "code|", and its names under "key|English". */
  texts: Record<string, string>;
  /** By the English singular. */
  plurals: Record<string, Partial<Record<Intl.LDMLPluralRule, string>>>;
}

/** English is in the source, so its catalogue is empty. */
export const IN_ENGLISH: Catalogue = { language: "en-GB", texts: {}, plurals: {} };

export const catalogue = signal(IN_ENGLISH);

type Values = Record<string, string | number>;
type Blanks<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Blanks<Rest>
  : never;
type Filling<Names extends string> = [Names] extends [never]
  ? []
  : [values: Record<Names, string | number>];

export function t<Text extends string>(english: Text, ...[values]: Filling<Blanks<Text>>): string {
  return fill(catalogue.value.texts[english] ?? english, values);
}

/** A sentence that changes with a number, which fills its `{count}`. */
export function tn<One extends string, Other extends string>(
  one: One,
  other: Other,
  count: number,
  ...[values]: Filling<Exclude<Blanks<One | Other>, "count">>
): string {
  const { language, plurals } = catalogue.value;
  const translated = plurals[one]?.[new Intl.PluralRules(language).select(count)];
  return fill(translated ?? (count === 1 ? one : other), { ...values, count });
}

/** A sentence of Python's, such as a refusal. */
export function said(sentence: { code?: string; values?: Values; reason: string }): string {
  const translated = catalogue.value.texts[`${sentence.code}|`];
  if (translated) return fill(translated, sentence.values);

  // One with no code is meant for a programmer, and is only in English.
  const isReadable = sentence.code || catalogue.value === IN_ENGLISH;
  return isReadable ? sentence.reason : t("Snap could not do that.");
}

/** What Python calls a player, an animal or a deck. A number that tells two apart is kept. */
export function named(key: string, english: string, otherwise?: string): string {
  if (catalogue.value === IN_ENGLISH) return english;

  const find = (name: string) => catalogue.value.texts[`${key}|${name}`];
  return (
    find(english) ?? otherwise ?? english.replace(/^.+(?= \d+$)/, (name) => find(name) ?? name)
  );
}

/** "Ada, Ben and Cleo". */
export function list(items: string[]): string {
  return new Intl.ListFormat(catalogue.value.language).format(items);
}

/** "French", for "fr". */
export function languageName(code: string): string {
  return new Intl.DisplayNames(catalogue.value.language, { type: "language" }).of(code) ?? code;
}

/** "0.42 s". */
export function seconds(ms: number, decimals = 2): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return t("{seconds} s", { seconds: number(ms / 1000, digits) });
}

function number(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(withCardsDigits(), options);
}

export function dateOf(ms: number): string {
  return new Date(ms).toLocaleString(withCardsDigits(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** Whatever digits the language has of its own. */
function withCardsDigits() {
  return `${catalogue.value.language}-u-nu-latn`;
}

function fill(text: string, values: Values = {}): string {
  return text.replace(/{(\w+)}/g, (blank, name) => {
    const value = values[name] ?? blank;
    return typeof value === "number" ? number(value) : value;
  });
}
