/** Draws and names the faces of any deck. All that shows comes from the face, never its group. */

import type { Setup } from "../net/types.ts";
import type { Look } from "../state/decks.ts";
import { tn } from "../words/words.ts";
import { PlayingCard, rankName } from "./cards.tsx";
import { letter } from "./lettering.ts";

export type Pack = Pick<Setup, "deck" | "faces">;

/** The room for lettering, in card widths: on a whole card, and on each end of a two-way one. */
const HEIGHT = { whole: 1.16, end: 0.58 };

const SUITS: Record<string, string> = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const PLAYING_CARD = /^([2-9AJQK]|10)([♣♦♥♠])$/;
const PICTURE = /^(?:[\p{ExtPict}\p{RI}\p{EMod} ]|\u200d|\ufe0f|[\u{e0020}-\u{e007f}])+$/u;
const FRACTION = /^(\d{1,3})\/(\d{1,3})$/;

/** These turn into something else when seen from across the table, so they stand on a line. */
const TURNABLE = /^(\p{Cased}|[\d +×÷−-]*[69][\d +×÷−-]*|[bdnpqu]+)$/u;

/** Where dots lie, as on a die: each is a column and a row. */
const DICE = ["11", "02 20", "02 11 20", "00 02 20 22", "00 02 11 20 22"];

const lettered = new Map<string, ReturnType<typeof letter>>();
let ruler: CanvasRenderingContext2D;
let fonts: { words: string; pictures: string };

/** A card of a game, such as "8H", whatever its deck. */
export function Card({ card, pack, twoWay }: { card: string; pack: Pack; twoWay?: boolean }) {
  const text = textOf(card, pack);
  if (!text) return <PlayingCard card={card} />;
  return <Face text={text} language={languageOf(text, pack.deck)} twoWay={twoWay} card={card} />;
}

interface FaceProps {
  text: string;
  language?: string;
  /** Whether to print words at both ends, for someone sitting opposite. */
  twoWay?: boolean;
  card?: string;
}

/** Any face, as a card as wide as --card. A browser must not translate "chien" into its match. */
export function Face({ text, language = "", twoWay, card }: FaceProps) {
  const [, rank, suit] = text.match(PLAYING_CARD) ?? [];
  if (rank) return <PlayingCard card={rank.replace("10", "T") + SUITS[suit]} as={card} />;

  const { words, language: lang } = spoken(text, language);
  const dots = dotsOf(text);
  const hasEnds = twoWay && !dots && !PICTURE.test(text);

  return (
    <span
      class="card face"
      role="img"
      aria-label={words}
      lang={lang || undefined}
      translate={false}
      data-card={card}
      data-two-way={hasEnds || undefined}
    >
      {dots ? <Dice fives={dots} /> : <Writing text={text} room={hasEnds ? "end" : "whole"} />}
      {hasEnds && <Writing text={text} room="end" />}
    </span>
  );
}

/** Two faces that match. */
export function Pair({ of: deck }: { of: Look }) {
  return (
    <span class="pair" aria-hidden>
      <Face text={deck.pair[0]} language={languageOf(deck.pair[0], deck)} />
      <Face text={deck.pair[1]} language={languageOf(deck.pair[1], deck)} />
    </span>
  );
}

/** What to say for a card of a game, and in which language. With none, it is the page's own. */
export function cardWords(card: string, pack: Pack) {
  const text = textOf(card, pack);
  return text ? spoken(text, languageOf(text, pack.deck)) : { words: rankName(card), language: "" };
}

/** A face may be any word, such as "constructor". */
export function languageOf(face: string, deck?: Look) {
  if (!deck) return "";
  return Object.hasOwn(deck.languages, face) ? deck.languages[face] : deck.language;
}

function textOf([rank, suit]: string, { faces }: Pack) {
  return faces?.["A23456789TJQK".indexOf(rank)]?.["CDHS".indexOf(suit)];
}

/** A picture is not named in the deck's language, which would say the word that it matches. */
function spoken(text: string, language: string) {
  const dots = dotsOf(text)?.join("").length;

  if (dots) return { words: tn("{count} dot", "{count} dots", dots), language: "" };
  return { words: text, language: PICTURE.test(text) ? "" : language };
}

/** A face of dots, in fives. */
function dotsOf(text: string) {
  const fives = /^[●• ]+$/.test(text) ? text.match(/\S{1,5}/g) : null;
  return fives && fives.length <= 4 ? fives : null;
}

function Dice({ fives }: { fives: string[] }) {
  const across = fives.length > 2 ? 2 : 1;
  const viewBox = `0 0 ${across * 12} ${Math.ceil(fives.length / across) * 12}`;

  const dots = fives.flatMap((five, place) =>
    DICE[five.length - 1].split(" ").map(([column, row]) => {
      const cx = (place % across) * 12 + 3 + 3 * Number(column);
      const cy = Math.floor(place / across) * 12 + 3 + 3 * Number(row);
      return <circle key={`${cx} ${cy}`} cx={cx} cy={cy} r={1.7} />;
    }),
  );

  return (
    <svg class="dots" viewBox={viewBox} aria-hidden="true">
      {dots}
    </svg>
  );
}

function Writing({ text, room }: { text: string; room: keyof typeof HEIGHT }) {
  const [, above, below] = text.match(FRACTION) ?? [];

  if (above) {
    const size = Math.min(HEIGHT[room] / 2.4, lettering(above, 1).size, lettering(below, 1).size);
    return (
      <span class="writing fraction" style={{ "--size": size }}>
        <span>{above}</span>
        {below}
      </span>
    );
  }

  const { size, lines } = lettering(text, HEIGHT[room]);

  // In most typefaces a capital I is the same stroke as a small l.
  const runs = lines.join("\n").split(/(I)/);
  return (
    <span
      class={PICTURE.test(text) ? "writing emoji" : "writing"}
      dir="auto"
      style={{ "--size": size }}
      data-lined={TURNABLE.test(text) || undefined}
    >
      {runs.map((run) => (run === "I" ? <span class="barred">{run}</span> : run))}
    </span>
  );
}

function lettering(text: string, height: number) {
  const key = `${height} ${text}`;
  const found = lettered.get(key) ?? letter(text, height, widthOf);

  lettered.set(key, found);
  return found;
}

/** In ems. A canvas measures without laying the page out. */
export function widthOf(text: string) {
  ruler ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  fonts ??= fontsOf(getComputedStyle(document.body));

  // eslint-disable-next-line tscompat/tscompat -- Safari sets the weight, and only fails to say so.
  ruler.font = `700 20px ${PICTURE.test(text) ? fonts.pictures : fonts.words}`;
  return ruler.measureText(text.replaceAll("I", "E")).width / 20;
}

/** Some fonts for words hold a few pictures too, in black and white and of another width. */
function fontsOf(style: CSSStyleDeclaration) {
  return { words: style.fontFamily, pictures: style.getPropertyValue("--emoji") };
}
