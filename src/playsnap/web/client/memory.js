/** What a device keeps of its tables: the way back to each, and what was chosen there. */

import { titled } from "../ui/players.js";
import { catalogue } from "./backend.js";
import { prefs, remember } from "./prefs.js";
import { dealtIn, staying } from "./table.js";

/** @import { JoinedTable } from "./table.js" */
/** @import { Player, Setup } from "./types.js" */

const UNFINISHED_KEPT = 10;
const CHOICES = /** @type {const} */ ([
  "rules",
  "pace_ms",
  "even_up",
  "short_pack",
  "first_to",
  "deck",
]);

/**
 * @param {JoinedTable} table
 * @param {boolean} isUnderWay
 */
export function rememberGame({ code, setup, device }, isUnderWay) {
  const players = dealtIn(setup);
  const isUnfinished = isUnderWay && players.some((player) => player.device === device);
  if (isUnfinished === prefs.unfinished.some((game) => game.code === code)) return;

  const game = { code, names: players.map((player) => player.name), at: Date.now() };
  const unfinished = isUnfinished ? [game, ...prefs.unfinished] : gamesBut(code);
  remember({ unfinished: unfinished.slice(0, UNFINISHED_KEPT) });
}

/** @param {string} code */
export function forgetTable(code) {
  remember({
    lastTable: prefs.lastTable === code ? "" : prefs.lastTable,
    unfinished: gamesBut(code),
  });
}

/** @param {string} code */
export function gamesBut(code) {
  return prefs.unfinished.filter((game) => game.code !== code);
}

/**
 * Keeps what the owner has just changed, for their next table. Only changes count, so that a
 * visit to an old table does not undo what has been chosen since.
 * @param {Setup} before
 * @param {JoinedTable} table
 */
export function rememberChoices(before, { code, setup, device }) {
  if ([before.owner, before.host, setup.owner].some((each) => each !== device)) return;

  const changed = CHOICES.filter((key) => differ(before[key], setup[key]));
  const chosen = Object.fromEntries(changed.map((key) => [key, setup[key]]));

  if (prefs.littleTable === code) {
    const littleChoices = { ...prefs.littleChoices, ...chosen };
    if (differ(littleChoices, prefs.littleChoices)) remember({ littleChoices });
    return;
  }

  const old = { ...catalogue.first_plan, ...prefs.plan };
  const players = replanned(old.players, ownPlayers(before, device), ownPlayers(setup, device));
  const plan = { ...old, ...chosen, players };

  if (before.first_dealer !== setup.first_dealer) {
    const dealer = setup.players.find(({ id }) => id === setup.first_dealer);
    plan.first_dealer = players.find(({ animal }) => animal === dealer?.animal)?.id ?? 0;
  }

  // The first screen has the backend fill in what is left out.
  if (differ(plan, old)) remember({ plan: { ...plan, first_to_deal: undefined } });
}

/**
 * The people at this device and the bots, as they would sit down to a new table.
 * @param {Setup} setup
 * @param {string} device
 * @returns {Player[]}
 */
function ownPlayers(setup, device) {
  return staying(setup)
    .filter((player) => player.device === device || !player.device)
    .map((player) => ({
      ...player,
      device: "",
      wins: 0,
      bot: player.stood_in ? 0 : player.bot,
      stood_in: false,
      handicap_ms: player.handicap_ms - player.evened_ms,
      evened_ms: 0,
    }));
}

/**
 * A plan and a table number their players differently, so each is known by their animal.
 * @param {Player[]} planned
 * @param {Player[]} before
 * @param {Player[]} after
 */
function replanned(planned, before, after) {
  let players = planned;

  for (const player of after) {
    const old = before.find(({ id }) => id === player.id);
    if (differ(old, player)) players = withPlayer(players, player, (old ?? player).animal);
  }

  const gone = before.filter((old) => !after.some(({ id }) => id === old.id));
  const rest = players.filter(({ animal }) => !gone.some((old) => old.animal === animal));

  // Play must still have a game to deal.
  return rest.length > 1 ? rest : players;
}

/**
 * @param {Player[]} players
 * @param {Player} player
 * @param {string} animal The one that they had. It goes to anyone who has their new one.
 */
function withPlayer(players, player, animal) {
  if (!players.some((each) => each.animal === animal)) {
    const id = Math.max(0, ...players.map((each) => each.id)) + 1;
    const others = players.filter((each) => each.animal !== player.animal);
    return [...others, { ...player, id }].slice(0, catalogue.most_players);
  }

  return players.map((each) => {
    if (each.animal === animal) return { ...player, id: each.id };
    if (each.animal !== player.animal) return each;

    return {
      ...each,
      animal,
      name: each.name === titled(each.animal) ? titled(animal) : each.name,
    };
  });
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function differ(one, other) {
  return JSON.stringify(one) !== JSON.stringify(other);
}
