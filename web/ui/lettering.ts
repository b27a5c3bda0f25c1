/** Breaks a face into lines, as large as will fit. Lengths are in card widths. */

const LINE_HEIGHT = 1.15;

const WIDTH = 0.86;
const LARGEST = 0.82;

/** A sum stays on one line, and a word stays whole, until it would be smaller than this. */
const SMALLEST_SUM = 0.17;
const SMALLEST_WORD = 0.1;
const PIECE_EMS = 6;

/** A character with all that is joined to it. Firefox 113 has no Intl.Segmenter. */
const CHARACTER = /\p{RI}{2}|.(?:[\u094d\u09cd\u200d].?|[\p{M}\p{EMod}\u{e0020}-\u{e007f}])*/gu;

/** A line may end after a space or a hyphen, and between any two of these. */
const UNSPACED = /[\p{ExtPict}\p{RI}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u;

/** `height` is the room that there is, and `measure` gives a text's width in ems. */
export function letter(text: string, height: number, measure: (text: string) => number) {
  const isSum = !/[\p{L}\p{ExtPict}\p{RI}]/u.test(text);
  const words = wordsOf(text).flatMap((word) => {
    const ems = measure(word.trim());
    return ems * SMALLEST_WORD > WIDTH ? breakUp(word, Math.ceil(ems / PIECE_EMS)) : word;
  });

  for (let size = LARGEST; ; size *= 0.96) {
    const fits = (line: string) => measure(line.trim()) * size <= WIDTH;

    const pieces = isSum && size > SMALLEST_SUM ? [text.replaceAll(" ", "\u2009")] : words;
    if (!pieces.every(fits)) continue;

    const lines = fillLines(pieces, fits).map((line) => line.trim());
    if (lines.length * LINE_HEIGHT * size <= height) return { size, lines };
  }
}

function wordsOf(text: string) {
  const words = [""];

  for (const character of text.match(CHARACTER) ?? []) {
    const last = words[words.length - 1];
    const mayBreak = UNSPACED.test(last) && UNSPACED.test(character);

    if (mayBreak || / $|\p{L}-$/u.test(last)) words.push(character);
    else words[words.length - 1] += character;
  }

  return words;
}

/** A word that is too long for a line, in even pieces. Only scripts with capitals take a hyphen. */
function breakUp(word: string, count: number) {
  const characters = word.match(CHARACTER) ?? [];
  const hyphen = /\p{Cased}/u.test(word) ? "‐" : "";
  const length = characters.length / count;

  return Array.from({ length: count }, (_, place) => {
    const piece = characters.slice(Math.round(place * length), Math.round((place + 1) * length));
    return piece.join("") + (place + 1 < count ? hyphen : "");
  });
}

function fillLines(pieces: string[], fits: (line: string) => boolean) {
  const lines: string[] = [];

  for (const piece of pieces) {
    const last = lines.at(-1);

    if (last && !last.endsWith("‐") && fits(last + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }

  return lines;
}
