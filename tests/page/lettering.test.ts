import assert from "node:assert/strict";
import { cardWords, type Pack } from "../../web/ui/faces.tsx";
import { letter, piecesOf } from "../../web/ui/lettering.ts";
import breaks from "../sheet/breaks.json" with { type: "json" };

const characters = (text: string) =>
  [...new Intl.Segmenter().segment(text)].map((it) => it.segment);

/** Letters are 0.6 of an em wide, and pictures and Chinese more. */
function measure(text: string) {
  return characters(text).reduce((sum, it) => sum + (it > "\u2600" ? 1.2 : 0.6), 0);
}

const FACES = [
  "7",
  "10 × 12",
  "le fromage",
  "hippopotamus",
  "Donaudampfschifffahrtsgesellschaft",
  "the quick brown fox jumps over a lazy do",
  "W".repeat(40),
  "1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10",
  "مستشفى الأطفال",
  "ありがとうございます",
  "आत्मविश्वासपूर्वकप्रस्तुतिकरण",
  "👨‍👩‍👧🇫🇷🇩🇪👍🏽".repeat(5),
];

for (const height of [1.16, 0.58]) {
  Deno.test(`every face fits a room ${height} high, with no character lost or split`, () => {
    for (const face of FACES) {
      const { size, lines } = letter(face, height, measure);
      const kept = (text: string) => characters(text).filter((it) => !" \u2009".includes(it));

      assert.ok(Math.max(...lines.map(measure)) * size <= 0.9, face);
      assert.ok(lines.length * size * 1.15 <= height, face);
      assert.deepEqual(lines.flatMap(kept), kept(face));
    }
  });
}

Deno.test("a face fills its card", () => {
  for (const face of FACES) {
    const { size, lines } = letter(face, 1.16, measure);
    const [wide, tall] = [Math.max(...lines.map(measure)) * size, lines.length * size * 1.15];

    assert.ok(wide > 0.7 || tall > 0.9, face);
  }
});

Deno.test("a sum keeps to one line, words wrap, and no word is cut", () => {
  const linesOf = (face: string) => letter(face, 1.16, measure).lines;

  assert.deepEqual(linesOf("10 × 12"), ["10\u2009×\u200912"]);
  assert.deepEqual(linesOf("le fromage"), ["le", "fromage"]);
  assert.deepEqual(linesOf("hippopotamus"), ["hippopotamus"]);
  assert.deepEqual(linesOf("Donaudampfschifffahrt"), ["Donaudampfschifffahrt"]);
  assert.deepEqual(linesOf("1 1/2+1"), ["1 1/2+1"]);
});

Deno.test("a line ends only where its language lets it", () => {
  for (const pieces of [...breaks, ["ภาษา", "ไทย", "ง่าย"]]) {
    assert.deepEqual(piecesOf(pieces.join("")), pieces);
  }
});

Deno.test("a card is spoken as its own face, and a picture not in the language of its answer", () => {
  const pack = {
    deck: { id: "french", language: "fr", languages: {} },
    faces: [["le chat", "🐱", "●●●●● ●", "le chat"]],
  } as Pack;

  assert.deepEqual(cardWords("AC", pack), { words: "le chat", language: "fr" });
  assert.deepEqual(cardWords("AD", pack), { words: "🐱", language: "" });
  assert.deepEqual(cardWords("AH", pack), { words: "6 dots", language: "" });
});

Deno.test("a drawing is spoken by its words, and the gap in a sum is spoken too", () => {
  const pack = {
    faces: [["\ufffcclock:3:30 half past three", "10 = 3 + ?", "? + 3 = 10"]],
  } as Pack;
  const said = ["AC", "AD", "AH"].map((card) => cardWords(card, pack).words);

  assert.deepEqual(said, ["half past three", "10 = 3 + what", "what + 3 = 10"]);
});
