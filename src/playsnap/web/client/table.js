/** A table as this device knows it: the state that the screens draw, and what follows from it. */

import { catalogue } from "./backend.js";

/** @import { Door } from "../setup/door.js" */
/** @import { Send } from "./backend.js" */
/** @import { Player, Press, Setup, View } from "./types.js" */

/**
 * A real table, or the one being planned on the first screen. Only its maker changes it.
 * @typedef {object} Table
 * @property {Setup} setup
 * @property {string} device
 * @property {Send} send
 */

/**
 * @typedef {{ code: string, invitation: string | null, door: Door, leave: () => void }} Joined
 * @typedef {Table & Joined} JoinedTable
 * @typedef {{ table: JoinedTable, view: View }} GameState
 * @typedef {Pick<Press, "say" | "slap" | "animal" | "noise">} Aim
 */

/**
 * What a person can do in a game. `at` is when the press or the sound began.
 * @typedef {object} Presses
 * @property {(seat: number, at: number, aim: Aim) => void} call
 * @property {(seat?: number) => void} flip With no seat, for whoever's turn it is.
 */

/**
 * The host keeps the game going, and may be only standing in.
 * @param {Table} table
 */
export function isHost({ setup, device }) {
  return setup.host === device;
}

/**
 * The owner chooses the game and who is at it.
 * @param {Table} table
 */
export function isOwner({ setup: { host, owner = host }, device }) {
  return owner === device;
}

/**
 * The seats of the people who play this game at this device.
 * @param {Table} table
 */
export function seatsHere({ setup, device }) {
  return dealtIn(setup).flatMap((player, seat) =>
    player.device === device && !player.bot ? [seat] : [],
  );
}

/** @param {Setup} setup */
export function dealtIn({ players, dealt }) {
  return players.slice(0, dealt);
}

/**
 * Those who will be in the next game.
 * @param {Setup} setup
 */
export function staying({ players }) {
  return players.filter((player) => !player.leaving);
}

/**
 * Those who sat down after the deal.
 * @param {Setup} setup
 */
export function latecomers({ players, dealt }) {
  return dealt ? players.slice(dealt) : [];
}

/**
 * @param {Setup} setup
 * @param {string} device
 */
export function playersAt({ players }, device) {
  return players.filter((player) => player.device === device);
}

/**
 * @param {Table} table
 * @param {Player} player
 */
export function mayChange(table, { device }) {
  return device === table.device || isOwner(table);
}

/**
 * @param {Setup} setup
 * @param {Player} player
 */
export function isAway({ present }, { bot, device }) {
  return !bot && !present.includes(device);
}

/**
 * Whether players at other devices would be left waiting for this one, if it just went away.
 * @param {Table} table
 */
export function isMissed({ setup, device }) {
  const seated = setup.players.map((player) => player.device).filter(Boolean);
  const isMember = [setup.owner, setup.host, ...seated].includes(device);

  return isMember && seated.some((other) => other !== device);
}

/** @param {Setup} setup */
export function freeAnimals({ players }) {
  return Object.keys(catalogue.animals).filter((name) => players.every((p) => p.animal !== name));
}

/** @param {View} view */
export function isRunning({ paused, winners }) {
  return !paused && !winners.length;
}
