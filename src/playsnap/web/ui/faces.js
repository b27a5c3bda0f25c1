/** Draws and names the faces of any deck. All that shows comes from the face, never its group. */

import { face, rankName } from "./cards.js";
import { h, set, svg } from "./dom.js";
import { letter } from "./lettering.js";
import { counted } from "./players.js";

/** @import { Setup } from "../client/types.js" */

/** @typedef {Pick<Setup, "deck" | "faces">} Pack */

/** The room for lettering, in card widths: on a whole card, and on each end of a two-way one. */
const HEIGHT = { whole: 1.16, end: 0.58 };

const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const PLAYING_CARD = /^([2-9AJQK]|10)([♣♦♥♠])$/;
const PICTURE = /^(?:[\p{ExtPict}\p{RI}\p{EMod} ]|\u200d|\ufe0f|[\u{e0020}-\u{e007f}])+$/u;
const FRACTION = /^(\d{1,3})\/(\d{1,3})$/;

/** These turn into something else when seen from across the table, so they stand on a line. */
const TURNABLE = /^(\p{Cased}|[\d +×÷−-]*[69][\d +×÷−-]*|[bdnpqu]+)$/u;

/** Where dots lie, as on a die: each is a column and a row. */
const DICE = ["11", "02 20", "02 11 20", "00 02 20 22", "00 02 11 20 22"];

/** @type {Map<string, ReturnType<typeof letter>>} */
const lettered = new Map();
/** @type {CanvasRenderingContext2D | undefined} */
let ruler;
/** @type {ReturnType<typeof fontsOf> | undefined} */
let fonts;

/**
 * A card of a game, whatever its deck.
 * @param {string} card Such as "8H".
 * @param {Pack} pack
 * @param {boolean} [twoWay]
 */
export function cardFace(card, pack, twoWay) {
  const text = textOf(card, pack);
  const element = text ? textFace(text, pack.deck?.language, twoWay) : face(card);

  set(element, { "data-card": card });
  return element;
}

/**
 * Any face, as a card as wide as --card.
 * @param {string} text
 * @param {string} [language]
 * @param {boolean} [twoWay] Whether to print words at both ends, for someone sitting opposite.
 * @returns {HTMLElement | SVGElement}
 */
export function textFace(text, language = "", twoWay = false) {
  const [, rank, suit] = text.match(PLAYING_CARD) ?? [];
  if (rank) return face(rank.replace("10", "T") + SUITS[/** @type {keyof SUITS} */ (suit)]);

  const { words, language: lang } = spoken(text, language);
  const label = { role: "img", "aria-label": words, lang: lang || undefined };

  if (dotsOf(text)) return h("span.card.face", label, dice(dotsOf(text) ?? []));
  if (PICTURE.test(text)) return h("span.card.face", label, writing(text, HEIGHT.whole));

  const ends = twoWay ? [HEIGHT.end, HEIGHT.end] : [HEIGHT.whole];
  return h(
    "span.card.face",
    { ...label, "data-two-way": twoWay },
    ends.map((height) => writing(text, height)),
  );
}

/**
 * What to say for a card of a game, and in which language. With none, it is the page's own.
 * @param {string} card
 * @param {Pack} pack
 */
export function cardWords(card, pack) {
  const text = textOf(card, pack);
  return text ? spoken(text, pack.deck?.language ?? "") : { words: rankName(card), language: "" };
}

/**
 * Letters a game's faces before play, so that a flip has nothing to work out.
 * @param {Pack} pack
 * @param {boolean} twoWay
 */
export function prepareFaces({ faces = [], deck }, twoWay) {
  for (const text of new Set(faces.flat())) textFace(text, deck?.language, twoWay);
}

/**
 * @param {string} card
 * @param {Pack} pack
 */
function textOf([rank, suit], { faces }) {
  return faces?.["A23456789TJQK".indexOf(rank)]?.["CDHS".indexOf(suit)];
}

/**
 * A picture is not named in the deck's language, which would say the word that it matches.
 * @param {string} text
 * @param {string} language
 */
function spoken(text, language) {
  const dots = dotsOf(text)?.join("").length;

  if (dots) return { words: counted(dots, "dot"), language: "" };
  return { words: text, language: PICTURE.test(text) ? "" : language };
}

/**
 * A face of dots, in fives.
 * @param {string} text
 */
function dotsOf(text) {
  const fives = /^[●• ]+$/.test(text) ? text.match(/\S{1,5}/g) : null;
  return fives && fives.length <= 4 ? fives : null;
}

/** @param {string[]} fives */
function dice(fives) {
  const across = fives.length > 2 ? 2 : 1;

  const dots = fives.flatMap((five, place) =>
    DICE[five.length - 1].split(" ").map(([column, row]) => {
      const cx = (place % across) * 12 + 3 + 3 * Number(column);
      const cy = Math.floor(place / across) * 12 + 3 + 3 * Number(row);
      return svg("circle", { cx, cy, r: 1.7 });
    }),
  );

  const viewBox = `0 0 ${across * 12} ${Math.ceil(fives.length / across) * 12}`;
  return svg("svg.dots", { viewBox }, dots);
}

/**
 * @param {string} text
 * @param {number} height
 */
function writing(text, height) {
  const [, above, below] = text.match(FRACTION) ?? [];

  if (above) {
    const size = Math.min(height / 2.4, lettering(above, 1).size, lettering(below, 1).size);
    return h("span.writing.fraction", { "--size": size }, h("span", {}, above), below);
  }

  const { size, lines } = lettering(text, height);

  // In most typefaces a capital I is the same stroke as a small l.
  const runs = lines.join("\n").split(/(I)/);
  return h(
    PICTURE.test(text) ? "span.writing.emoji" : "span.writing",
    { dir: "auto", "--size": size, "data-lined": TURNABLE.test(text) },
    runs.map((run) => (run === "I" ? h("span.barred", {}, run) : run)),
  );
}

/**
 * @param {string} text
 * @param {number} height
 */
function lettering(text, height) {
  const key = `${height} ${text}`;
  const found = lettered.get(key) ?? letter(text, height, widthOf);

  lettered.set(key, found);
  return found;
}

/**
 * In ems. A canvas measures without laying the page out.
 * @param {string} text
 */
export function widthOf(text) {
  ruler ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  fonts ??= fontsOf(getComputedStyle(document.body));

  // eslint-disable-next-line tscompat/tscompat -- Safari sets the weight, and only fails to say so.
  ruler.font = `700 20px ${PICTURE.test(text) ? fonts.pictures : fonts.words}`;
  return ruler.measureText(text.replaceAll("I", "E")).width / 20;
}

/**
 * Some fonts for words hold a few pictures too, in black and white and of another width.
 * @param {CSSStyleDeclaration} style
 */
function fontsOf(style) {
  return { words: style.fontFamily, pictures: style.getPropertyValue("--emoji") };
}
