/**
 * Breaks a face into lines, as large as will fit. Lengths are in card widths.
 * A word is never cut: a long one is drawn smaller. sheet/lettering.py has the same rules.
 */

const LINE_HEIGHT = 1.15;

const WIDTH = 0.86;
const LARGEST = 0.82;

/** A sum stays on one line until it would be smaller than this. */
const SMALLEST_SUM = 0.15;

/** A character with all that is joined to it. Firefox 113 has no Intl.Segmenter. */
const CHARACTER = /\p{RI}{2}|.(?:[\u094d\u09cd\u200d].?|[\p{M}\p{EMod}\u{e0020}-\u{e007f}])*/gu;

/** A line may end after a space, a word's hyphen or stroke, or a Tibetan syllable. */
const ENDING = / $|\p{L}\p{M}*[-/]$|\u0f0b$/u;
/** And between any two of these. */
const UNSPACED = /[\p{ExtPict}\p{RI}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]/u;
/** A shorter run of Chinese or Japanese is taken for one word. */
const LONG_RUN = /[\p{L}\p{N}]{7}/u;
/** Only a dictionary knows where the words of these end. */
const RUN_TOGETHER = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** But never within "1 1/2", "10 000" or "50 %", nor between a mark and what it belongs to. */
const NEVER_FIRST = /^[ \p{Pe}\p{Pf}!?:;,.%、。，！？・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョๆ]/u;
const NEVER_LAST = /[\p{Ps}«¿¡] ?$/u;
const ONE_NUMBER = /\p{N} \p{N}/u;

/** `height` is the room that there is, and `measure` gives a text's width in ems. */
export function letter(text: string, height: number, measure: (text: string) => number) {
  const isSum = !/[\p{L}\p{ExtPict}\p{RI}]/u.test(text);
  const sum = text.replace(/(?<!\p{N}) | (?!\p{N})/gu, "\u2009");
  const words = piecesOf(text);

  // The same lines are tried at each size, and a list may have thousands of faces.
  const widths = new Map<string, number>();
  const widthOf = (line: string) => {
    if (!widths.has(line)) widths.set(line, measure(line.trim()));
    return widths.get(line) as number;
  };

  for (let size = LARGEST; ; size *= 0.96) {
    const fits = (line: string) => widthOf(line) * size <= WIDTH;

    const pieces = isSum && size > SMALLEST_SUM ? [sum] : words;
    if (!pieces.every(fits)) continue;

    const lines = fillLines(pieces, fits).map((line) => line.trim());
    if (lines.length * LINE_HEIGHT * size <= height) return { size, lines };
  }
}

/** A line may end after each. */
export function piecesOf(text: string) {
  const starts = RUN_TOGETHER.test(text) ? wordStarts(text) : [];
  const keepsWords = !LONG_RUN.test(text);
  const pieces = [""];
  let previous = "";

  for (const { 0: next, index } of text.matchAll(CHARACTER)) {
    const piece = pieces[pieces.length - 1];
    const mayEnd =
      ENDING.test(piece) ||
      (UNSPACED.test(previous) && UNSPACED.test(next) && !(keepsWords && /\p{L}/u.test(next))) ||
      (RUN_TOGETHER.test(previous) && starts.includes(index));
    const isHeld =
      NEVER_FIRST.test(next) || NEVER_LAST.test(piece) || ONE_NUMBER.test(piece.slice(-2) + next);

    if (mayEnd && !isHeld) pieces.push(next);
    else pieces[pieces.length - 1] += next;
    previous = next;
  }

  return pieces;
}

function wordStarts(text: string) {
  // Without a segmenter, a run of Thai stays on one line.
  const words = Intl.Segmenter && new Intl.Segmenter("th", { granularity: "word" }).segment(text);
  return [...(words ?? [])].map(({ index }) => index);
}

function fillLines(pieces: string[], fits: (line: string) => boolean) {
  const lines: string[] = [];

  for (const piece of pieces) {
    const last = lines.at(-1);

    if (last && fits(last + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }

  return lines;
}
