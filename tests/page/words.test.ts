import assert from "node:assert/strict";
import { computed } from "@preact/signals";
import { languageFor } from "../../web/words/languages.ts";
import { catalogue, list, named, said, seconds, t, tn } from "../../web/words/words.ts";

const POLISH = {
  language: "pl",
  texts: {
    "{name} wins!": "Wygrywa {name}!",
    "too_few|": "Potrzeba co najmniej {least} graczy.",
    "Snap could not do that.": "Nie udało się.",
    "fox|Fox": "Lis",
  },
  plurals: {
    "{count} card": { one: "{count} karta", few: "{count} karty", many: "{count} kart" },
  },
};
const TOO_FEW = { code: "too_few", values: { least: 2 }, reason: "Snap needs 2 players." };

const cards = (count: number) => tn("{count} card", "{count} cards", count);

function inPolish(test: () => void) {
  const english = catalogue.value;
  catalogue.value = POLISH;
  try {
    test();
  } finally {
    catalogue.value = english;
  }
}

Deno.test("English needs no catalogue", () => {
  assert.deepEqual([0, 1, 1200].map(cards), ["0 cards", "1 card", "1,200 cards"]);
  assert.equal(said(TOO_FEW), TOO_FEW.reason);
  assert.equal(named("fox", "Fox 2"), "Fox 2");
  assert.equal(list(["Ada", "Ben", "Cleo"]), "Ada, Ben and Cleo");
  assert.deepEqual([seconds(420), seconds(1500), seconds(1500, 1)], ["0.42 s", "1.50 s", "1.5 s"]);
});

Deno.test("what fills a blank stays as it was typed", () => {
  assert.equal(t("{a} beats {b}", { a: "{b}", b: "$&" }), "{b} beats $&");
});

Deno.test("another language has its own plurals, numbers, lists and names", () => {
  inPolish(() => {
    assert.deepEqual([1, 22, 5].map(cards), ["1 karta", "22 karty", "5 kart"]);
    assert.equal(said(TOO_FEW), "Potrzeba co najmniej 2 graczy.");
    assert.deepEqual([named("fox", "Fox"), named("fox", "Fox 2")], ["Lis", "Lis 2"]);
    assert.equal(list(["Ada", "Ben"]), "Ada i Ben");
    assert.equal(seconds(420), "0,42 s");
  });
});

Deno.test("what a catalogue lacks is said in English", () => {
  inPolish(() => {
    assert.equal(said({ code: "new", reason: "No." }), "No.");
    assert.equal(named("fox", "Foxes of ours"), "Foxes of ours");
    assert.equal(tn("{count} game", "{count} games", 2), "2 games");
  });
});

Deno.test("words follow a change of language", () => {
  const cheer = computed(() => t("{name} wins!", { name: "Ada" }));

  assert.equal(cheer.value, "Ada wins!");
  inPolish(() => assert.equal(cheer.value, "Wygrywa Ada!"));
});

// @ts-expect-error: a blank must be filled
t("{name} wins!");
// @ts-expect-error: by its own name
tn("{name} has a card", "{name} has {count} cards", 2, { who: "Ada" });

Deno.test("a picture that has no word in the language is left to the voice", () => {
  assert.equal(named("picture", "cherries", "🍒"), "cherries");
  inPolish(() => assert.equal(named("picture", "cherries", "🍒"), "🍒"));
});

Deno.test("a refusal that has no code is not shown in English among other words", () => {
  const odd = { reason: "That plan makes no sense." };

  assert.equal(said(odd), odd.reason);
  inPolish(() => assert.equal(said(odd), "Nie udało się."));
});

Deno.test("a device gets the first of its languages that Snap has", () => {
  const codeFor = (...tags: string[]) => languageFor(tags).code;

  assert.equal(codeFor("", "cy", "pt-BR", "en"), "pt");
  assert.equal(codeFor("zh-Hans-CN"), "zh");
  assert.equal(codeFor("EN-us", "de"), "en");
  assert.equal(codeFor("ja", "fr"), "ja");
  assert.equal(codeFor("cy"), "en");
});
