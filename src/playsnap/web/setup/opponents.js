/** The ladder's characters as opponents: the one that suits, and choosing another. */

import { catalogue } from "../client/backend.js";
import { prefs } from "../client/prefs.js";
import { nextOpponent } from "../client/progress.js";
import { choice } from "../ui/controls.js";
import { avatar } from "../ui/players.js";

/** @import { Player, Setup } from "../client/types.js" */

/** @param {number} bot */
export function characterOf(bot) {
  return catalogue.ladder.find((rung) => rung.bot === bot);
}

/**
 * The bot, if one person plays against one.
 * @param {Setup} setup
 */
export function opponentIn({ players }) {
  const bots = players.filter((player) => player.bot);
  return players.length === 2 && bots.length === 1 ? bots[0] : undefined;
}

/**
 * Whether the ladder picks a plan's opponent. It leaves alone one that was chosen or named.
 * @param {Setup} plan
 */
export function followsLadder(plan) {
  const { bot = 0, name } = opponentIn(plan) ?? {};
  const wasFirstReleases = bot === 2 && name === "Panda";

  return !prefs.keepsOpponent && bot > 0 && (wasFirstReleases || name === characterOf(bot)?.name);
}

/**
 * @param {Setup} plan
 * @returns {Setup}
 */
export function withNextOpponent(plan) {
  if (!followsLadder(plan)) return plan;

  const { bot, name, animal } = suitedTo(plan);
  const players = plan.players.map((each) => (each.bot ? { ...each, bot, name, animal } : each));
  return { ...plan, players };
}

/**
 * The character for the first person at the table.
 * @param {Setup} setup
 */
function suitedTo({ players }) {
  const person = players.find((player) => !player.bot);
  const bot = person ? nextOpponent(person) : catalogue.first_opponent;

  return characterOf(bot) ?? catalogue.ladder[0];
}

/**
 * The most suited character who is not at the table yet.
 * @param {Setup} setup
 */
export function anotherBot(setup) {
  const suited = suitedTo(setup).bot;
  const free = catalogue.ladder.filter((rung) => !isSeated(rung, setup)).map(({ bot }) => bot);

  return free.sort((one, other) => Math.abs(one - suited) - Math.abs(other - suited))[0] ?? suited;
}

/**
 * @param {string} title
 * @param {Setup} setup
 * @param {Pick<Player, "id" | "bot">} player
 * @param {(bot: number) => void} choose
 */
export function characters(title, setup, { id, bot }, choose) {
  const chosen = characterOf(bot);
  const others = { players: setup.players.filter((player) => player.id !== id) };

  return choice({
    id: title.toLowerCase().replaceAll(" ", "-"),
    title,
    look: "characters",
    hint: chosen ? `${chosen.name}: ${chosen.manner}` : "From the slowest to the quickest.",
    value: bot,
    choose,
    options: catalogue.ladder.map((rung) => ({
      value: rung.bot,
      label: [avatar(rung), rung.name],
      disabled: isSeated(rung, others),
    })),
  });
}

/**
 * @param {{ animal: string }} rung
 * @param {Pick<Setup, "players">} setup
 */
function isSeated({ animal }, { players }) {
  return players.some((player) => player.animal === animal);
}
