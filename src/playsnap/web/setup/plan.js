/** The table that the first screen plans, before any exists on the server. */

import { prefs, remember } from "../client/prefs.js";
import { catalogue } from "../client/server.js";
import { freeAnimals, titled } from "../ui/players.js";

/** @typedef {import("../client/types.js").Setup} Setup */
/** @typedef {import("../client/types.js").Player} Player */

const GROWN_UP_HANDICAP_MS = 1500;

/** @type {import("../client/types.js").Table} It takes the same messages as a real table. */
export const planned = {
  device: "",
  setup: prefs.plan ?? plan([{ animal: "fox" }, { animal: "panda", bot: 2 }]),

  /** @param {any} fields */
  send(type, fields) {
    const { setup } = planned;
    const player = setup.players.find((player) => player.id === fields.id);

    if (type === "configure") {
      Object.assign(setup, fields);
    } else if (type === "unseat") {
      setup.players = setup.players.filter((other) => other !== player);
    } else if (player) {
      Object.assign(player, fields, { name: fields.name.trim() || titled(fields.animal) });
    } else {
      const id = Math.max(0, ...setup.players.map((player) => player.id)) + 1;
      setup.players.push(newPlayer({ id, animal: freeAnimals(setup)[0], ...fields }));
    }

    remember({ plan: setup });
  },
};

export function littleOnesPlan() {
  const [child, grownUp] = prefs.littleOnes;
  const players = [
    { ...child, auto_flip: true },
    { ...grownUp, auto_flip: true, handicap_ms: GROWN_UP_HANDICAP_MS },
  ];

  const rules = catalogue.presets["little-ones"];
  const pace_ms = catalogue.paces.gentle;
  return { ...plan(players), rules, pace_ms, even_up: true, short_pack: true };
}

/**
 * Keeps the names and animals that the pair have chosen, for their next game.
 * @param {Setup} setup
 */
export function rememberLittleOnes({ players }) {
  const littleOnes = prefs.littleOnes.map((last, place) => {
    const { animal, name } = players.find((player) => player.id === place + 1) ?? last;
    return { animal, name };
  });

  if (JSON.stringify(littleOnes) !== JSON.stringify(prefs.littleOnes)) remember({ littleOnes });
}

/**
 * Makes a new, empty table like the plan.
 * @param {Setup} setup
 * @param {import("../client/types.js").Send} send
 */
export function carryOut({ players, rules, pace_ms, even_up, short_pack, first_dealer }, send) {
  for (const { name, animal, bot, handicap_ms, auto_flip } of players) {
    send("sit", { name, animal, bot, handicap_ms, auto_flip });
  }

  // A new table numbers its players from 1.
  const dealer = players.findIndex((player) => player.id === first_dealer) + 1;
  send("configure", { rules, pace_ms, even_up, short_pack, first_dealer: dealer });
}

/**
 * @param {(Partial<Player> & { animal: string })[]} players
 * @returns {Setup}
 */
function plan(players) {
  return {
    players: players.map((player, place) => newPlayer({ id: place + 1, ...player })),
    rules: catalogue.presets.classic,
    pace_ms: catalogue.paces.steady,
    even_up: false,
    short_pack: false,
    first_dealer: 0,
    dealt: 0,
    dealer: null,
    host: "",
    present: [""],
    locked: false,
  };
}

/**
 * @param {Partial<Player> & { animal: string }} choices
 * @returns {Player}
 */
function newPlayer(choices) {
  const usual = { id: 0, device: "", bot: 0, handicap_ms: 0, auto_flip: false, wins: 0 };
  return { ...usual, leaving: false, name: titled(choices.animal), ...choices };
}
