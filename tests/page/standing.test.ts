import assert from "node:assert/strict";
import type { Player, Rights, Setup } from "../../web/net/types.ts";
import { standingOf, whatChanged } from "../../web/screens/lobby/news.ts";
import type { Table } from "../../web/state/table.ts";

const FOX = { id: 1, name: "Fox", device: "ann" } as Player;
const PANDA = { id: 2, name: "Panda", device: "bob" } as Player;
const FROG = { id: 3, name: "Frog", device: "cat" } as Player;
const BOT = { ...PANDA, bot: 2, stood_in: true };
const GONE = { ...BOT, device: "", leaving: true };

function at(device: string, fields: Partial<Setup> = {}, rights: Partial<Rights> = {}) {
  const setup = { players: [FOX, PANDA], dealt: 2, host: "ann", owner: "ann", ...fields };
  return { device, setup, standing: { rights: { reclaims: [], ...rights } } } as Table;
}

function plain(words = "") {
  return words.replace(/[\u2068\u2069]/g, "");
}

const LOCKED = { no_seat: { type: "refusal", reason: "It is locked." } } as const;
const RECLAIMS = { reclaims: [PANDA.id] };

const STANDINGS: [Table, string, string?][] = [
  [at("bob"), ""],
  [at("bob", { dealt: 0 }), ""],
  [at("cat"), "You are watching.", "seat"],
  [at("cat", {}, LOCKED), "You are watching. It is locked."],
  [at("cat", { players: [FOX, PANDA, FROG] }), "You are in the next game."],
  [at("bob", { players: [FOX, BOT] }, RECLAIMS), "A bot is playing for you.", "return"],
  [
    at("ann", { players: [FOX, { ...BOT, device: "ann" }] }, RECLAIMS),
    "A bot is playing for Panda.",
    "return",
  ],
];

Deno.test("a device that is not simply playing is told why, and offered the way in", () => {
  for (const [table, words, offer] of STANDINGS) {
    assert.deepEqual([plain(standingOf(table)?.words), standingOf(table)?.offer], [words, offer]);
  }
});

/** From one setup to the next, and what the owner, a guest and a television are told. */
const CHANGES: [Partial<Setup>, Partial<Setup>, string[]][] = [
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
    { host: "bob", players: [PANDA] },
    { players: [PANDA] },
    ["You are the host again.", "The host is back.", "The host is back."],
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

Deno.test("everyone hears of a change of host or of seats", () => {
  for (const [before, after, told] of CHANGES) {
    const hears = (device: string) => plain(whatChanged(at(device, before), at(device, after)));
    assert.deepEqual(["ann", "bob", "tv"].map(hears), told);
  }
});
