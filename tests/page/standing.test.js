import assert from "node:assert/strict";
import { test } from "node:test";
import { keyIn } from "../../src/playsnap/web/client/links.js";
import { isMissed, mayChange } from "../../src/playsnap/web/client/table.js";
import { codeIn } from "../../src/playsnap/web/setup/join.js";
import { changesTo } from "../../src/playsnap/web/setup/player.js";
import { standingOf, whatChanged } from "../../src/playsnap/web/setup/standing.js";
import { playerOf, useFakeBackend } from "./fakes.js";

await useFakeBackend({ most_players: 3, animals: { fox: "", panda: "", frog: "" } });

const [FOX, PANDA] = [playerOf(1, "Fox", "ann"), playerOf(2, "Panda", "bob")];
const FROG = playerOf(3, "Frog", "cat");
const BOT = { ...PANDA, bot: 2, stood_in: true };
const GONE = { ...BOT, device: "", leaving: true };

function at(device, fields = {}) {
  const setup = { players: [FOX, PANDA], dealt: 2, host: "ann", owner: "ann", ...fields };
  return { device, setup };
}

function plain(words) {
  return words.replace(/[\u2068\u2069]/g, "");
}

const STANDINGS = [
  [at("cat"), "You are watching.", "seat"],
  [at("tv", { players: [FOX, PANDA, FROG] }), "All 3 seats are taken, so you are watching."],
  [at("cat", { locked: true }), "The table is locked, so you are watching."],
  [
    at("tv", { players: [FOX, GONE, FROG] }),
    "No seat is free until the next game, so you are watching.",
  ],
  [at("cat", { players: [FOX, PANDA, FROG] }), "You are in the next game."],
  [at("bob", { players: [FOX, BOT] }), "A bot is playing for you.", "return"],
  [
    at("ann", { players: [FOX, { ...BOT, device: "ann" }] }),
    "A bot is playing for Panda.",
    "return",
  ],
];

for (const [table, words, offer] of STANDINGS) {
  test(`a device can be told: ${words}`, () => {
    assert.deepEqual([plain(standingOf(table).words), standingOf(table).offer], [words, offer]);
  });
}

test("someone who is simply playing is told nothing", () => {
  assert.equal(standingOf(at("bob")), undefined);
  assert.equal(standingOf(at("bob", { dealt: 0 })), undefined);
});

/** From one setup to the next, and what the owner, a guest and a television are told. */
const CHANGES = [
  [{}, {}, ["", "", ""]],
  [
    {},
    { host: "bob" },
    [
      "Panda is the host while you are away.",
      "You are the host while Fox is away.",
      "Panda is the host while Fox is away.",
    ],
  ],
  [
    { host: "bob" },
    {},
    ["You are the host again.", "Fox is the host again.", "Fox is the host again."],
  ],
  [
    { host: "bob" },
    { host: "bob", owner: "bob" },
    ["Panda is the host now.", "You are the host now.", "Panda is the host now."],
  ],
  [{}, { players: [FOX, PANDA, FROG] }, ["Frog is waiting for the next game.", "", ""]],
  [{}, { players: [FOX, BOT] }, ["A bot is playing for Panda.", "", "A bot is playing for Panda."]],
  [
    {},
    { players: [FOX, GONE] },
    [
      "Panda has left the table.",
      "You have no seat now, and are watching.",
      "Panda has left the table.",
    ],
  ],
];

for (const [before, after, told] of CHANGES) {
  test(`everyone hears of a change: ${told[0] || "none"}`, () => {
    const hears = (device) => plain(whatChanged(at(device, before).setup, at(device, after)));
    assert.deepEqual(["ann", "bob", "tv"].map(hears), told);
  });
}

test("only the owner may change the players at other devices", () => {
  const may = (table) => [FOX, PANDA, FROG].map((player) => mayChange(table, player));

  assert.deepEqual(may(at("ann")), [true, true, true]);
  assert.deepEqual(may(at("bob")), [false, true, false]);
  assert.deepEqual(may(at("bob", { host: "bob" })), [false, true, false]);
});

test("leaving gives something up only where other devices play", () => {
  assert.equal(isMissed(at("bob")), true);
  assert.equal(isMissed(at("ann", { players: [PANDA] })), true);
  assert.equal(isMissed(at("tv")), false);
  assert.equal(isMissed(at("ann", { players: [FOX, GONE], watchers: ["tv"] })), false);
});

test("the Player sheet sends only what was changed in it", () => {
  const changes = (fields) => changesTo(FOX, { ...FOX, ...fields });

  assert.deepEqual(changes({}), {});
  assert.deepEqual(changes({ handicap_ms: 500 }), { handicap_ms: 500 });
  assert.deepEqual(changes({ animal: "owl", name: "Owl" }), { animal: "owl" });
  assert.deepEqual(changes({ animal: "owl", name: "Mo" }), { animal: "owl", name: "Mo" });
});

const INVITATIONS = [
  " 042 917 ",
  "042-917",
  "０４２９１７",
  "The code is 042 917.",
  "http://192.168.100.200:7627/042917",
  "https://example.org/games/snap/042917/",
  "https://example.org/123456/042917.",
  "https://123456.example.org/042917?from=654321#top",
  "Play with us at 18.30! <https://example.org/042917> See you",
];

for (const text of INVITATIONS) {
  test(`the code is found in ${text}`, () => assert.equal(codeIn(text), "042917"));
}

for (const text of [
  "https://example.org/042917#key=a_B-654321",
  "Come and play: <https://example.org/042917#key=a_B-654321>.",
  "https://example.org/042917?from=mail#key%3Da_B-654321, at six",
]) {
  test(`the code and the key are found in ${text}`, () => {
    assert.deepEqual([codeIn(text), keyIn(text)], ["042917", "a_B-654321"]);
  });
}

test("what is not quite a code is left for the table to judge", () => {
  assert.equal(codeIn("o42 9l7"), "o429l7");
  assert.equal(codeIn("https://example.org/04291"), "04291");
  assert.equal(codeIn("…"), "");
});
