/** Draws and names the faces of any deck. All that shows comes from the face, never its group. */

import type { Setup } from "../net/types.ts";
import type { Look } from "../state/decks.ts";
import { addressOf, photoIn, photosIn } from "../state/photos.ts";
import { catalogue, named, t, tn } from "../words/words.ts";
import { PlayingCard, rankName } from "./cards.tsx";
import { EMOJI, isAllEmoji } from "./emoji.ts";
import { Typed } from "./icon.tsx";
import { letter } from "./lettering.ts";
import { drawingOf, FONTS, isAwaited, pictureOf, supply, widthIn } from "./supplies.ts";

export type Pack = Pick<Setup, "deck" | "faces">;

/** The room for lettering, in card widths: on a whole card, and on each end of a two-way one. */
const HEIGHT = { whole: 1.16, end: 0.58 };

const SUITS: Record<string, string> = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const PLAYING_CARD = /^([2-9AJQK]|10)([♣♦♥♠])$/;
const FRACTION = /^(?:(\d{1,3}) )?(\d{1,3})\/(\d{1,3})$/;
const MADE = /^\ufffc(?:clock|time|decimal|pie|bar|fives|twos):\S+ (.+)/;

/** These turn into something else when seen from across the table, so they stand on a line. */
const TURNABLE = /^(\p{Cased}|[\d +×÷−-]*[69][\d +×÷−-]*|[bdnpqu]+)$/u;

/** Where dots lie, as on a die: each is a column and a row. */
const DICE = ["11", "02 20", "02 11 20", "00 02 20 22", "00 02 11 20 22"];

const lettered = new Map<string, ReturnType<typeof letter>>();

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
  if (photoIn(text)) return <Photo text={text} language={language} card={card} />;

  const { words, language: lang } = spoken(text, language);
  const dots = dotsOf(text);
  const isPicture = isAllEmoji(text);
  const drawing = drawingOf(text);
  const hasEnds = twoWay && !dots && !isPicture && !drawing;

  // A card in play is shown however it can be, since it is being timed.
  const writing = <Writing text={text} room={hasEnds ? "end" : "whole"} isUrgent={Boolean(card)} />;

  return (
    <span
      class={isPicture ? "card face coloured" : "card face"}
      style={isPicture ? { "--hue": firstPictureOf(text)?.hue } : undefined}
      role="img"
      aria-label={words}
      lang={lang || undefined}
      translate={false}
      data-card={card}
      data-two-way={hasEnds || undefined}
    >
      {dots ? <Dice fives={dots} /> : drawing ? <Drawing svg={drawing} /> : writing}
      {hasEnds && writing}
    </span>
  );
}

/** In a game, one that this device lacks is told from the others by its words, or else its name. */
function Photo({ text, language = "", card }: FaceProps) {
  const { name = "", words: own } = photoIn(text) ?? {};
  const address = addressOf(name);
  const standIn = own || (card ? `📷 ${name.slice(0, 4)}` : "📷");
  if (address === "") return <Face text={standIn} language={language} card={card} />;

  const { words, language: lang } = spoken(text, language);
  return (
    <span class="card face" role="img" aria-label={words} lang={lang || undefined} data-card={card}>
      {address && <img class="photo" src={address} alt="" decoding="sync" draggable={false} />}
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
  if (!text) return { words: rankName(card), language: "" };

  // Only its English word begins with its sound.
  const sounded = pack.deck?.id.startsWith("made:first-sounds") && firstPictureOf(text);
  return sounded
    ? { words: sounded.word, language: "en" }
    : spoken(text, languageOf(text, pack.deck));
}

/** A face may be any word, such as "constructor". */
function languageOf(face: string, deck?: Look) {
  if (!deck) return "";
  return Object.hasOwn(deck.languages, face) ? deck.languages[face] : deck.language;
}

/** Settles once these faces can be drawn whole, with nothing more to fetch. */
export function supplyFaces(faces: string[]) {
  return supply(faces.flatMap(needsOf), FONTS.cards);
}

/** A component that asks is drawn again when they have come. */
export function awaitsFaces({ faces = [] }: Pack) {
  if (!photosIn(faces).every(addressOf)) return true;
  return faces
    .flat()
    .flatMap(needsOf)
    .some((text) => isAwaited(text, FONTS.cards));
}

function firstPictureOf(face: string) {
  const [, emoji] = face.split(EMOJI);
  return emoji ? pictureOf(emoji) : undefined;
}

/** The texts whose pictures and letters it takes. A face that Snap made may be in other words. */
function needsOf(face: string) {
  const isWritten = !PLAYING_CARD.test(face) && !dotsOf(face) && !photoIn(face);
  return isWritten ? [...new Set([face, writtenOn(face)])] : [];
}

function textOf([rank, suit]: string, { faces }: Pack) {
  return faces?.["A23456789TJQK".indexOf(rank)]?.["CDHS".indexOf(suit)];
}

/** A picture is not named in the deck's language, which would say the word that it matches. */
function spoken(text: string, language: string) {
  const dots = dotsOf(text)?.join("").length;
  const photo = photoIn(text);

  if (photo) return photo.words ? { ...photo, language } : { words: t("Photo"), language: "" };
  if (dots) return { words: tn("{count} dot", "{count} dots", dots), language: "" };
  if (isAllEmoji(text)) return { words: inWords(text), language: "" };
  if (MADE.test(text)) return { words: writtenOn(text), language: "" };

  // A voice would pass over the gap in "3 + ? = 10".
  if (/^[\d +×=]*\?[\d +×=]+$|= \d+ \+ \?$/.test(text)) {
    return { words: text.replace("?", t("what")), language: "" };
  }

  const isPagesOwn = catalogue.value.language.startsWith(language.slice(0, 2));
  return { words: isPagesOwn ? inWords(text) : text, language };
}

/** A face that Snap made shows its words if it has no drawing, or that has not come. */
function writtenOn(face: string) {
  const words = face.match(MADE)?.[1];
  return words ? named("drawn", words) : face;
}

function Drawing({ svg }: { svg: string }) {
  return (
    <svg
      class="drawing"
      viewBox="0 0 100 140"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}

/** Not every voice can name an emoji. But one that we cannot name in its language is left to it. */
function inWords(text: string) {
  const runs = text.split(EMOJI).map((run, place) => {
    const word = place % 2 ? pictureOf(run)?.word : undefined;
    return word ? named("picture", word, run) : run.trim();
  });
  return runs.filter(Boolean).join(" ");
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

interface WritingProps {
  text: string;
  room: keyof typeof HEIGHT;
  isUrgent: boolean;
}

function Writing({ text: face, room, isUrgent }: WritingProps) {
  if (isAwaited(face, FONTS.cards) && !isUrgent) return null;

  const text = writtenOn(face);
  const [, whole = "", above, below] = text.match(FRACTION) ?? [];

  if (above) {
    const across = [above, below].map((part) => lettering(whole + part.padEnd(2, "0"), 1).size);
    const size = Math.min(HEIGHT[room] / 2.4, ...across.map((each) => each * (whole ? 0.9 : 1)));
    return (
      <span class="writing fraction" style={{ "--size": size }}>
        {whole && <b>{whole}</b>}
        <span>{above}</span>
        <span>{below}</span>
      </span>
    );
  }

  const { size, lines } = lettering(text, HEIGHT[room]);
  return (
    <span
      class="writing"
      dir="auto"
      style={{ "--size": size }}
      data-lined={TURNABLE.test(text) || undefined}
    >
      <Typed text={lines.join("\n")} isUrgent={isUrgent} />
    </span>
  );
}

/** What was measured before its font came is not kept. */
function lettering(text: string, height: number) {
  const key = `${height} ${text}`;
  const found = lettered.get(key) ?? letter(text, height, (line) => widthIn(FONTS.cards, line));

  if (!isAwaited(text, FONTS.cards)) lettered.set(key, found);
  return found;
}

/** In ems, in the interface's font. A component that asks too early is drawn again. */
export function widthOf(text: string) {
  isAwaited(text, FONTS.interface);
  return widthIn(FONTS.interface, text);
}
