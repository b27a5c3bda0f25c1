/** Finds the emoji in a text, and says how their pictures are filed. The build uses this too. */

export interface Picture {
  /** What to say for it, in English. */
  word: string;
  /** Of its card. */
  hue: number;
  /** SVG, in a square of 32. */
  body: string;
}

/** The packs are numbered: first those whose keys were chosen, and then the shards of the rest. */
export interface Packs {
  stem: string;
  chosen: string[][];
}

export const SHARDS = 64;

/** Signs such as © and ↔ stay letters unless a selector follows, and so does any before U+FE0E. */
const START = /(?![\0-\u22ff](?!\ufe0f))\p{ExtPict}(?!\ufe0e)/u.source;
const REST = /(?:\ufe0f|\p{EMod}|[\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})*/u.source;
const FLAG_OR_KEYCAP = /\p{RI}{2}|[\d#*]\ufe0f?\u20e3/u.source;

/** It captures, so a text that is split by it has its emoji at the odd places. */
export const EMOJI = new RegExp(`(${FLAG_OR_KEYCAP}|${START}${REST})`, "gu");

/** Keyboards differ in where they put a selector. */
export function keyOf(emoji: string) {
  return emoji.replaceAll("\ufe0f", "");
}

/** Neighbours in Unicode are of a kind, and so are likely to be wanted together. */
export function shardOf(key: string) {
  return ((key.codePointAt(0) ?? 0) >> 4) % SHARDS;
}

export function isAllEmoji(text: string) {
  return !text.replace(EMOJI, "").trim();
}
